import { type Finding, groupBy } from "@fvb/taxonomy";
import { figuresIn, isBinding, type Outcome } from "../check.js";
import type { Ledger } from "../ledger.js";
import type { Relation } from "../relation.js";
import { mendedValue, slipIn } from "../slips.js";
import { type Candidate, type Cause, causesOf, RelationGraph } from "./causes.js";
import { withoutMisreadings } from "./misreadings.js";
import { SuspectRanker, suspectOf } from "./suspects.js";
import { describeBreak, describeRevisions, describeSuspects } from "./wording.js";

/** A finding whose relations have no place in the report yet. */
export type Draft = Omit<Finding, "checks"> & { outcomes: readonly Outcome[] };

export function warning(rule: string, message: string, outcomes: readonly Outcome[] = []): Draft {
  return { rule, severity: "warning", message, suspects: [], outcomes };
}

/** Turns a ledger's outcomes into findings: one for each wrong figure, and one for each other fault. */
export function findingsOf(ledger: Ledger, outcomes: readonly Outcome[]): Draft[] {
  const remarks = outcomes.flatMap((outcome) =>
    outcome.holds && outcome.relation.remark ? [warning(outcome.rule, outcome.relation.remark, [outcome])] : [],
  );
  const broken = withoutMisreadings(outcomes.filter((outcome) => !outcome.holds && isBinding(outcome)));
  if (broken.length === 0) return remarks;

  const graph = new RelationGraph(outcomes, broken);
  const severities = broken.map((outcome) => severityOf(outcome, graph));
  const errors = broken.filter((_, index) => severities[index] === "error");
  const warnings = broken.filter((_, index) => severities[index] === "warning");
  const ranker = new SuspectRanker(errors.length > 0 ? ledger.figures : []);
  const found = causesOf(errors, graph).map((cause) => errorOf(cause, ranker));
  // A doubt that the suspect of an error accounts for says nothing new.
  const blamed = new Set(found.map(({ suspects }) => suspects[0]?.cell));
  const doubts = warnings.filter(
    ({ relation }) => !figuresIn(relation).some(({ ref }) => blamed.has(ref)) || isRevision(relation, ledger),
  );
  return [...found.sort((a, b) => position(a) - position(b)), ...warningsOf(doubts, ledger), ...remarks];
}

function severityOf(outcome: Outcome, graph: RelationGraph): "error" | "warning" | "unchecked" {
  const { ifBroken = "error", ifVouched } = outcome.relation;
  return ifVouched && graph.candidates(outcome, new Set()).every(isCleared) ? ifVouched : ifBroken;
}

/** Nothing can vouch for a figure in prose, and its tag is more often at fault than its digits, unless those slipped. */
function isCleared({ figure, change, vouched }: Candidate): boolean {
  return vouched || (figure.table.statement.kind === "narrative" && !slipIn(figure, change));
}

function position({ outcomes }: Draft): number {
  return outcomes[0]?.relation.total.ref.statement ?? 0;
}

function errorOf({ outcomes, candidates }: Cause, ranker: SuspectRanker): Draft {
  const suspects = ranker.rank(candidates);
  // A sum in the suspect's own table is the easiest to check by hand.
  const lead = outcomes.find(({ relation }) => relation.kind === "foot") ?? outcomes[0];
  const others = outcomes.filter((outcome) => outcome !== lead);
  const first = candidates.find(({ figure }) => figure.ref === suspects[0]?.cell)?.figure;
  const message = describeBreak(lead) + (first ? describeSuspects(suspects, first, lead.relation) : "");
  return { rule: lead.rule, severity: "error", message, suspects, outcomes: [lead, ...others] };
}

/** One reclassification moves many figures, so the differences from an earlier filing are one warning to a table. */
function warningsOf(outcomes: readonly Outcome[], ledger: Ledger): Draft[] {
  const revisions = outcomes.filter(({ relation }) => isRevision(relation, ledger));
  const others = outcomes.filter(({ relation }) => !isRevision(relation, ledger));
  const byTable = groupBy(revisions, ({ relation }) => relation.total.table);
  return [...others.map(warningOf), ...[...byTable.values()].map(revisionOf)];
}

function isRevision({ terms }: Relation, { prior }: Ledger): boolean {
  return terms.some(({ figure }) => prior.includes(figure.table));
}

function revisionOf(outcomes: [Outcome, ...Outcome[]]): Draft {
  return {
    ...warning(outcomes[0].rule, describeRevisions(outcomes), outcomes),
    suspects: outcomes.map(({ relation: { total }, gap }) =>
      suspectOf(total, mendedValue(total, -gap), "the earlier filing has this value"),
    ),
  };
}

function warningOf(outcome: Outcome): Draft {
  const { relation } = outcome;
  const blamesLinkbase = relation.kind === "foot" && relation.basis === "declared";
  const figures = blamesLinkbase ? [] : figuresIn(relation).reverse();
  return {
    ...warning(outcome.rule, describeBreak(outcome), [outcome]),
    suspects: figures.map((each) => suspectOf(each)),
  };
}
