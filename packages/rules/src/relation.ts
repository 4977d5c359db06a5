import { type Check, exactSum } from "@fvb/taxonomy";
import type { Figure, Ledger } from "./ledger.js";

export interface Term {
  figure: Figure;
  /** Applies to the printed value. */
  weight: number;
}

/** What a rule says of some lines, in every column. Each relation that shares it is one of those columns. */
export interface Claim {
  /** A `ClaimKind` of the judge, which `claimOf` pairs with its subject. */
  readonly kind: { readonly name: string; readonly caution?: number };
  /** What the kind's clues look at. */
  readonly subject: unknown;
  /** Its total is named as one, so a failure is in the report whatever the judge makes of it. */
  readonly named: boolean;
}

/** A claim that some figures come to another. Rules derive relations; one checker evaluates them all. */
export interface Relation {
  kind: Check["kind"];
  basis: Check["basis"];
  total: Figure;
  terms: Term[];
  /** Makes the relation a quotient: the terms, added, over this figure's amount times its weight. */
  divisor?: Term;
  /** Its sides are one quantity, which rounding cannot set apart. */
  exact?: boolean;
  /** The terms are only some of the total's parts, so nothing says what the right figure is. */
  partial?: boolean;
  /** What it is one column of. The judge weighs the claim's evidence if the relation fails. */
  claim?: Claim;
  /**
   * What a failure means if there is no claim; `error` if absent. `unchecked` is for a relation that may lack a line:
   * it vouches for its figures when it holds, and says nothing when it does not.
   */
  ifBroken?: "error" | "warning" | "unchecked";
  /** What it means instead if intact relations vouch for every figure in it, so that no single one is wrong. */
  ifVouched?: "warning" | "unchecked";
  /** States a failure in words of its own, given what the terms come to in units. */
  describe?: (computed: number) => string;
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

export interface Outcome extends Evaluation {
  rule: string;
  relation: Relation;
  /** The same for relations on the same figures, which several rules may derive. */
  key: number;
}

/** Past 15 digits a number no longer holds what was written. */
const NUMBER_PRECISION = 1e-15;

function slackOf(figure: Figure): number {
  return Math.max(figure.slack, Math.abs(figure.amount) * NUMBER_PRECISION);
}

/** Rounding errors are independent, and their sum passes this many standard deviations once in 15,000 times. */
const DEVIATIONS = 4;

/**
 * The gap that rounding plausibly gives, from the sum of the figures' slacks and of their squares. Up to five figures
 * it is the worst case, as in XBRL Calculations 1.1. Beyond that it grows with the square root of their number.
 */
export function toleranceOf(slack: number, squares: number): number {
  // Halves of a cent do not add exactly in binary, and intervals that only touch must still count.
  return Math.min(slack, DEVIATIONS * Math.sqrt(squares / 3)) * (1 + 1e-9);
}

export type Equality = Pick<Relation, "total" | "terms" | "divisor" | "exact">;

export function evaluate({ total, terms, divisor, exact }: Equality): Evaluation {
  const amounts = new Array<number>(terms.length + 1);
  let slack = 0;
  let squares = slackOf(total) ** 2;
  for (let at = 0; at < terms.length; at++) {
    const { figure, weight } = terms[at] as Term;
    const own = weight * slackOf(figure);
    amounts[at] = -weight * figure.amount;
    slack += Math.abs(own);
    squares += own * own;
  }
  amounts[terms.length] = divisor ? 0 : total.amount;
  const gap = exactSum(amounts);
  if (divisor) return evaluateQuotient(total, -gap, slack, divisor);
  const unrounded = exact || (total.cell.exact && terms.every(({ figure }) => figure.cell.exact));
  const tolerance = unrounded ? coarsestSlack({ total, terms }) : toleranceOf(slack + slackOf(total), squares);
  return { holds: Math.abs(gap) <= tolerance, gap, tolerance };
}

/** Half the last place of the roundest figure. A smaller gap does not show in print. */
export function coarsestSlack({ total, terms }: Equality): number {
  return terms.reduce((most, { figure }) => Math.max(most, slackOf(figure)), slackOf(total)) * (1 + 1e-9);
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

export function holds(relation: Equality): boolean {
  return evaluate(relation).holds;
}

export function figuresIn({ total, terms, divisor }: Equality): Figure[] {
  const figures = terms.map((term) => term.figure);
  figures.push(total);
  if (divisor) figures.push(divisor.figure);
  return figures;
}

/** Where a sum's terms stand, seen from its total. */
export function sideOf({ total, terms }: Equality): "above" | "below" | "beside" | "elsewhere" {
  const { statement, row } = terms[0]?.figure.ref ?? total.ref;
  if (statement !== total.ref.statement) return "elsewhere";
  if (row === total.ref.row) return "beside";
  return row < total.ref.row ? "above" : "below";
}
