import { type Check, exactSum } from "@fvb/taxonomy";
import type { Figure, Ledger } from "./ledger.js";

export interface Term {
  figure: Figure;
  /** Applies to the printed value. */
  weight: number;
}

/** A claim that some figures come to another. Rules derive relations; one checker evaluates them all. */
export interface Relation {
  kind: Check["kind"];
  basis: Check["basis"];
  total: Figure;
  terms: Term[];
  /** Makes the relation a quotient: the terms, added, over this figure's amount times its weight. */
  divisor?: Term;
  /**
   * What it means if the relation fails; `error` if absent. `unchecked` is for one that may lack a line: it vouches
   * for its figures when it holds, and says nothing when it does not.
   */
  ifBroken?: "error" | "warning" | "unchecked";
  /**
   * What a failure means instead if intact relations vouch for every figure in it. No single number is then wrong,
   * so the two sides more likely measure different things.
   */
  ifVouched?: "warning" | "unchecked";
  /** What else could explain a failure, as a sentence to add to the finding. */
  caveat?: string;
  /** A fault to report as a warning although the figures agree, such as a linkbase that declares another sum. */
  remark?: string;
}

export interface Rule {
  /** Names the rule in findings, and to drop it. */
  name: string;
  description: string;
  relations(ledger: Ledger): Iterable<Relation>;
}

export interface Evaluation {
  holds: boolean;
  /** The total less what the terms come to, in units. */
  gap: number;
  /** The gap that rounding can explain, in units. */
  tolerance: number;
}

/** Past 15 digits a number no longer holds what was written. */
const NUMBER_PRECISION = 1e-15;

function slackOf(figure: Figure): number {
  return Math.max(figure.slack, Math.abs(figure.amount) * NUMBER_PRECISION);
}

/** XBRL Calculations 1.1, round-to-nearest: a relation holds if the intervals of its two sides overlap or touch. */
export function evaluate({ total, terms, divisor }: Pick<Relation, "total" | "terms" | "divisor">): Evaluation {
  const amounts = terms.map(({ figure, weight }) => -weight * figure.amount);
  let slack = 0;
  for (const { figure, weight } of terms) slack += Math.abs(weight) * slackOf(figure);
  if (divisor) return evaluateQuotient(total, -exactSum(amounts), slack, divisor);
  amounts.push(total.amount);
  const gap = exactSum(amounts);
  const tolerance = slack + slackOf(total);
  // Halves of a cent do not add exactly in binary, and intervals that only touch must still count.
  return { holds: Math.abs(gap) <= tolerance * (1 + 1e-9), gap, tolerance };
}

function evaluateQuotient(total: Figure, dividend: number, slack: number, { figure, weight }: Term): Evaluation {
  const quotient = dividend / (weight * figure.amount);
  const spread = slack / Math.abs(weight) + Math.abs(quotient) * slackOf(figure);
  const tolerance = slackOf(total) + spread / Math.max(Math.abs(figure.amount) - slackOf(figure), Number.MIN_VALUE);
  return { holds: Math.abs(total.amount - quotient) <= tolerance, gap: total.amount - quotient, tolerance };
}

/** Two figures that must be equal, or opposite if `weight` is -1. */
export function tie(total: Figure, figure: Figure, weight: number = 1): Relation {
  return { kind: "tie", basis: "accounting", total, terms: [{ figure, weight }] };
}

export function holds(relation: Pick<Relation, "total" | "terms" | "divisor">): boolean {
  return evaluate(relation).holds;
}
