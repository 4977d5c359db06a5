import type { Figure, Ledger } from "./ledger.js";
import { type Evaluation, evaluate, type Relation, type Rule } from "./relation.js";

export interface Outcome extends Evaluation {
  rule: string;
  relation: Relation;
}

export function figuresIn({ total, terms, divisor }: Relation): Figure[] {
  const figures = terms.map((term) => term.figure);
  figures.push(total);
  if (divisor) figures.push(divisor.figure);
  return figures;
}

/** Whether a failure of this relation is something to report. */
export function isBinding(outcome: Outcome): boolean {
  return outcome.relation.ifBroken !== "unchecked";
}

/** Evaluates every relation that the rules derive. Where two rules derive the same one, it counts once. */
export function checkLedger(ledger: Ledger, rules: readonly Rule[]): Outcome[] {
  const outcomes = new Map<string, Outcome>();
  for (const rule of rules) {
    const totals: Figure[] = [];
    for (const relation of rule.relations(ledger)) {
      const occurrences = figuresIn(relation).map((figure) => figure.occurrence);
      if (occurrences.every((occurrence) => occurrence === occurrences[0])) continue;
      const outcome = { rule: rule.name, relation, ...evaluate(relation) };
      if (relation.kind === "foot" && (outcome.holds || isBinding(outcome))) totals.push(relation.total);
      const key = occurrences.sort((a, b) => a - b).join();
      const earlier = outcomes.get(key);
      if (!earlier || firmness(outcome) > firmness(earlier)) outcomes.set(key, outcome);
    }
    for (const total of totals) ledger.footed.add(total);
  }
  return [...outcomes.values()];
}

/** Of two claims on the same figures, the one that the source declares stands, then one that holds, then the surer. */
function firmness({ holds, relation }: Outcome): number {
  const { ifBroken = "error", ifVouched, basis, kind } = relation;
  if (!holds && ifBroken === "unchecked") return 0;
  if (basis === "declared" && kind === "foot") return 5;
  if (holds) return 4;
  if (ifBroken === "warning") return 1;
  return ifVouched ? 2 : 3;
}
