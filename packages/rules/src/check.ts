import type { Figure, Ledger } from "./ledger.js";
import { evaluate, type Outcome, type Relation, type Rule, sideOf } from "./relation.js";
import { allowForHabits } from "./rounding.js";

/** Evaluates every relation that the rules derive. */
export function checkLedger(ledger: Ledger, rules: readonly Rule[]): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const rule of rules) {
    const totals: Figure[] = [];
    for (const relation of rule.relations(ledger)) {
      if (isTrivial(relation)) continue;
      const { holds, gap, tolerance } = evaluate(relation);
      outcomes.push({ rule: rule.name, relation, holds, gap, tolerance, key: keyOf(relation) });
      if (holds && relation.kind === "foot" && sideOf(relation) !== "beside") totals.push(relation.total);
    }
    for (const total of totals) ledger.footed.add(total);
  }
  allowForHabits(outcomes);
  return outcomes;
}

function isTrivial({ total, terms }: Relation): boolean {
  return terms.every(({ figure }) => figure.occurrence === total.occurrence);
}

/** Two hashes of the figures in any order, joined in 53 bits, so that different figures never share one in practice. */
function keyOf({ total, terms }: Relation): number {
  let low = mixed(total, 0x9e3779b1);
  let high = mixed(total, 0x85ebca77);
  for (const { figure } of terms) {
    low = (low + mixed(figure, 0x9e3779b1)) | 0;
    high = (high + mixed(figure, 0x85ebca77)) | 0;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function mixed({ occurrence }: Figure, factor: number): number {
  const product = Math.imul(occurrence, factor);
  const folded = Math.imul(product ^ (product >>> 15), 0x2c1b3c6d);
  return folded ^ (folded >>> 13);
}

/** The first of the outcomes on each set of figures. */
export function distinct<Each extends Outcome>(outcomes: readonly Each[]): Each[] {
  const seen = new Set<number>();
  return outcomes.filter(({ key }) => !seen.has(key) && seen.add(key));
}
