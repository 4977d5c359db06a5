import { groupBy, says, type Unresolved } from "@fvb/taxonomy";
import type { Judgement } from "../judge/judge.js";
import type { Outcome } from "../relation.js";
import { sideOf } from "../relation.js";
import { type Draft, describeDoubt, evidenceOf, warning } from "./draft.js";
import { isUnexplainedBy } from "./index.js";
import { suspectOf } from "./suspects.js";
import { describeBreak, describeFurther, labelOf } from "./wording.js";

interface OpenTotals {
  unresolved: Unresolved[];
  /** Every named total of the statements foots, or is an error, or is in a source that is known to lack lines. */
  settled: boolean;
  /** The findings that are such totals. */
  blockers: Draft[];
  /** Why not, unless a finding says so already. */
  warnings: Draft[];
}

/** More totals than this are counted in the warning. */
const MOST_NAMED = 4;

/** The named totals that neither foot nor are in a finding. */
export function unresolvedOf(judgements: readonly Judgement[], findings: readonly Draft[]): OpenTotals {
  const failing = judgements.filter(({ relation, footsOtherwise }) => relation.claim?.named && !footsOtherwise);
  const isNew = isUnexplainedBy(findings);
  const open = failing.filter((failure) => failure.ruling === "unresolved" && isNew(failure));
  // Several rules may try one total. The likeliest reading speaks for it.
  const byTotal = new Map(open.toSorted((a, b) => a.bits - b.bits).map((each) => [each.relation.total, each]));
  const shown = open.filter((each) => byTotal.get(each.relation.total) === each);
  const claims = [...groupBy(shown, ({ relation }) => relation.claim).values()];
  const blocking = claims.filter(([first]) => blocksVerdict(first));
  const doubted = new Set<Outcome>(failing.filter((each) => each.ruling === "warning" && blocksVerdict(each)));
  return {
    unresolved: claims.map(([first, ...further]) => ({
      rule: first.rule,
      message: describeBreak(first) + describeFurther(further) + describeDoubt(first),
      totals: [first, ...further].map(({ relation }) => suspectOf(relation.total)),
      evidence: evidenceOf(first),
    })),
    settled: blocking.length === 0 && doubted.size === 0,
    blockers: findings.filter(
      ({ severity, outcomes }) => severity === "warning" && outcomes.some((each) => doubted.has(each)),
    ),
    warnings: blocking.length > 0 ? [blockedBy(blocking.map(([first]) => first))] : [],
  };
}

/** Evidence that the total does foot, and that it is the reading which is at fault. */
const MISREAD: readonly string[] = ["otherUnit", "asPrinted", "continued"];

function blocksVerdict({ relation, ledger, evidence }: Judgement): boolean {
  const { total, basis } = relation;
  if (evidence.some(({ name }) => MISREAD.includes(name))) return false;
  // A total column that foots down takes in amounts which no other column shows.
  if (sideOf(relation) === "beside" && ledger.footed.has(total)) return false;
  const { complete, title } = total.table.statement;
  return (total.table.primary || basis === "accounting") && complete !== false && !says(title, "selection");
}

function blockedBy(failures: readonly Judgement[]): Draft {
  const [first, ...others] = failures as [Judgement, ...Judgement[]];
  const totals = failures.map(({ relation }) => relation.total);
  const names = others.slice(0, MOST_NAMED).map(({ relation }) => `"${labelOf(relation.total)}"`);
  if (others.length > names.length) names.push(`${others.length - names.length} more`);
  const also = names.length > 0 ? ` Nor do these totals foot: ${names.join(", ")}.` : "";
  const message = `${describeBreak(first)}${describeDoubt(first)}${also} Until that is cleared up, the statements cannot be called consistent.`;
  return { ...warning("unresolved", message, [], totals), evidence: evidenceOf(first), blocks: true };
}
