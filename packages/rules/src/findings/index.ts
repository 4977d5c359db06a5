import { groupBy } from "@fvb/taxonomy";
import type { Judgement } from "../judge/judge.js";
import type { Outcome } from "../relation.js";
import { figuresIn } from "../relation.js";
import { mendedValue } from "../slips.js";
import { type Mistake, mistakesOf } from "./causes.js";
import { type Draft, describeDoubt, evidenceOf, warning } from "./draft.js";
import { rankLines, suspectOf } from "./suspects.js";
import { describeBreak, describeFurther, describeRevisions, describeSuspects } from "./wording.js";

/** Turns a ledger's rulings into findings: one for each mistake, and one for each other fault. */
export function findingsOf(judgements: readonly Judgement[], held: readonly Outcome[]): Draft[] {
  const remarks = held.flatMap(({ rule, relation }, index) =>
    relation.remark ? [warning(rule, relation.remark, held.slice(index, index + 1), [relation.total])] : [],
  );
  // The columns of a claim are one mistake, so a doubtful one goes with a sure one.
  const sure = new Set(judgements.flatMap(({ ruling, relation }) => (ruling === "error" && relation.claim) || []));
  const reported = judgements.filter(({ ruling }) => ruling !== "unresolved");
  const isError = ({ ruling, relation }: Judgement): boolean =>
    ruling === "error" || (!!relation.claim && sure.has(relation.claim));
  const errorsIn = (failures: Judgement[]): Draft[] => mistakesOf(failures).map((each) => draftOf(each, "error"));
  const exact = errorsIn(reported.filter((each) => isError(each) && !each.relation.partial));
  const errors = [
    ...exact,
    ...errorsIn(reported.filter((each) => isError(each) && each.relation.partial).filter(isUnexplainedBy(exact))),
  ];
  const isNew = isUnexplainedBy(errors);
  const doubts = reported.filter((each) => !isError(each) && !isRevision(each) && isNew(each));
  const revisions = groupBy(reported.filter(isRevision), ({ relation }) => relation.total.table);
  return [
    ...errors.sort((a, b) => position(a) - position(b)),
    ...mistakesOf(doubts).map((mistake) => draftOf(mistake, "warning")),
    ...[...revisions.values()].map(revisionOf),
    ...remarks,
  ];
}

/** A failure says nothing new if a finding has its total, or blames one of its figures. */
export function isUnexplainedBy(findings: readonly Draft[]): (failure: Judgement) => boolean {
  const outcomes = findings.flatMap((finding) => finding.outcomes).filter(({ holds }) => !holds);
  const totals = new Set(outcomes.map(({ relation }) => relation.total));
  const relations = new Set(outcomes.map(({ relation }) => relation));
  const blamed = new Set(findings.map(({ suspects }) => suspects[0]?.cell));
  return ({ relation, candidates }) =>
    !totals.has(relation.total) &&
    !figuresIn(relation).some(({ ref }) => blamed.has(ref)) &&
    !candidates.some(({ mends, breaks }) => breaks === 0 && mends.some((other) => relations.has(other.relation)));
}

function position({ outcomes }: Draft): number {
  return outcomes[0]?.relation.total.ref.statement ?? 0;
}

function draftOf(unordered: Mistake, severity: Draft["severity"]): Draft {
  // A sum in the suspect's own table is the easiest to check by hand.
  const leadOf = ({ failures }: Mistake[0]): Judgement =>
    failures.find(({ relation }) => relation.kind === "foot") ?? failures[0];
  const placeOf = (cause: Mistake[0]): number => {
    const { row, column } = leadOf(cause).relation.total.ref;
    return column + row / 2 ** 24;
  };
  const mistake = unordered.toSorted((a, b) => placeOf(a) - placeOf(b)) as Mistake;
  const [lead, ...further] = mistake.map(leadOf) as [Judgement, ...Judgement[]];
  const failures = mistake.flatMap((cause) => cause.failures);
  const surest = failures.reduce((best, next) => (next.bits > best.bits ? next : best));
  const lines = rankLines(mistake);
  const closing = severity === "error" ? describeSuspects(lines, lead.relation) : describeDoubt(surest);
  return {
    rule: lead.rule,
    severity,
    message: describeBreak(lead) + describeFurther(further) + closing,
    suspects: lines.flat().map(({ figure, suggested, reason }) => suspectOf(figure, suggested, reason)),
    ...(surest.relation.claim && { evidence: evidenceOf(surest) }),
    outcomes: [lead, ...failures.filter((failure) => failure !== lead)],
  };
}

function isRevision({ relation, ledger }: Judgement): boolean {
  return relation.terms.some(({ figure }) => ledger.prior.includes(figure.table));
}

/** One reclassification moves many figures, so the differences from an earlier filing are one warning to a table. */
function revisionOf(outcomes: [Outcome, ...Outcome[]]): Draft {
  return {
    ...warning(outcomes[0].rule, describeRevisions(outcomes), outcomes),
    suspects: outcomes.map(({ relation: { total }, gap }) =>
      suspectOf(total, mendedValue(total, -gap), "the earlier filing has this value"),
    ),
  };
}
