import { addTo } from "@fvb/taxonomy";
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
  const outcomes: Outcome[] = [];
  const positions = new Map<number, number[]>();
  for (const rule of rules) {
    const totals: Figure[] = [];
    for (const relation of rule.relations(ledger)) {
      if (relation.terms.every(({ figure }) => figure.occurrence === relation.total.occurrence)) continue;
      const { holds, gap, tolerance } = evaluate(relation);
      const outcome = { rule: rule.name, relation, holds, gap, tolerance };
      if (relation.kind === "foot" && (holds || isBinding(outcome))) totals.push(relation.total);
      const hash = hashOf(relation);
      const twin = positions.get(hash)?.find((position) => sameFigures(outcomes[position]?.relation, relation));
      if (twin === undefined) addTo(positions, hash, outcomes.push(outcome) - 1);
      else if (firmness(outcome) > firmness(outcomes[twin] ?? outcome)) outcomes[twin] = outcome;
    }
    for (const total of totals) ledger.footed.add(total);
  }
  return outcomes;
}

/** The same for the same figures, in any order. */
function hashOf({ total, terms }: Relation): number {
  const mixed = ({ occurrence }: Figure): number => Math.imul(occurrence, occurrence ^ 0x2545f491);
  return terms.reduce((hash, { figure }) => (hash + mixed(figure)) | 0, mixed(total)) >> 1;
}

function sameFigures(a: Relation | undefined, b: Relation): boolean {
  if (a?.terms.length !== b.terms.length) return false;
  const occurrences = new Set(figuresIn(a).map((figure) => figure.occurrence));
  return figuresIn(b).every((figure) => occurrences.has(figure.occurrence));
}

/**
 * Of two claims on the same figures, the one that the source declares stands, then one that holds, then the surer.
 * A sum that was only inferred may hold by taking a flipped sign for a subtraction, so it yields to an identity.
 */
function firmness({ holds, relation }: Outcome): number {
  const { ifBroken = "error", ifVouched, basis, kind } = relation;
  if (!holds && ifBroken === "unchecked") return 0;
  if (basis === "declared" && kind === "foot") return 5;
  if (holds) return basis === "inferred" ? 3.5 : 4;
  if (basis === "accounting" && ifBroken === "error" && !ifVouched) return 3.75;
  if (ifBroken === "warning") return 1;
  return ifVouched ? 2 : 3;
}
