import { formatFigure, roundTo, shiftPoint } from "@fvb/taxonomy";
import { labelOf, printed, whenOf } from "../findings/wording.js";
import type { ClaimKind } from "../judge/claim.js";
import type { Figure } from "../ledger.js";
import type { Relation } from "../relation.js";

/** How a figure follows from others: `(of - less) / over`. A level, a change, a share and a rate of change all fit. */
export interface Working {
  of: Figure;
  less?: Figure | undefined;
  over?: Figure | undefined;
  /** What one of its units is in the units of the figure that states it: 100 for a quotient given in percent. */
  times: number;
}

export function isRatio({ measure }: Figure): boolean {
  return measure === "ratio";
}

/** The amount that stands for 100%. Tags give a percentage as a fraction. */
export function wholeOf({ cell }: Figure): number {
  return cell.unit === "pure" ? 1 : 100 * 10 ** Math.max(cell.scale ?? 0, 0);
}

export function resultOf({ of, less, over, times }: Working): number {
  return (times * (of.amount - (less?.amount ?? 0))) / (over?.amount ?? 1);
}

/** How far rounding may set a figure apart from its formula. */
export function marginOf(total: Figure, formula: Working): number {
  const { of, less, over, times } = formula;
  const slack = times * (of.slack + (less?.slack ?? 0));
  if (!over) return (total.slack + slack) * (1 + 1e-9);
  const spread = slack + Math.abs(resultOf(formula)) * over.slack;
  return total.slack + spread / Math.max(Math.abs(over.amount) - over.slack, Number.MIN_VALUE);
}

/** Whether a figure is its formula's result, with either sign. A search asks this, as it is quicker than a relation. */
export function agrees(total: Figure, formula: Working): boolean {
  if (formula.over?.amount === 0) return false;
  return Math.abs(Math.abs(total.amount) - Math.abs(resultOf(formula))) <= marginOf(total, formula);
}

/** How unlikely it is that a figure agrees with its formula by chance, in bits. */
export function agreementOf(total: Figure, formula: Working): number {
  return Math.max(0, Math.log2(Math.abs(total.amount) / marginOf(total, formula)));
}

/** Without a `sign`, the result takes that of the figure. */
export function relationOf(total: Figure, formula: Working, sign?: number): Relation {
  const { of, less, over, times } = formula;
  const turn = sign ?? (total.amount * resultOf(formula) < 0 ? -1 : 1);
  const weight = over ? turn : turn * times;
  const terms = [{ figure: of, weight }];
  if (less) terms.push({ figure: less, weight: -weight });
  return {
    kind: "tie",
    basis: "inferred",
    total,
    terms,
    ...(over && { divisor: { figure: over, weight: 1 / times } }),
  };
}

/** An amount in units, in the scale of a figure and with one more place. */
export function inTermsOf({ cell }: Figure, amount: number): string {
  const value = shiftPoint(amount, -(cell.scale ?? 0));
  const places = Math.max(cell.decimals, 0);
  const finer = roundTo(value, places + 1) !== roundTo(value, places);
  return formatFigure(roundTo(value, places + Number(finer)), places + Number(finer));
}

/** "Net sales went from 58,730 for 2024 to 64,219 for 2025". */
export function describeFormula({ of, less, over }: Working): string {
  const told = (figure: Figure): string => `${printed(figure)}${isRatio(figure) ? "%" : ""}`;
  if (less) return `${labelOf(of)} went from ${told(less)}${whenOf(less)} to ${told(of)}${whenOf(of)}`;
  const level = `${labelOf(of)}${whenOf(of)} is ${told(of)}`;
  return over ? `${level} and ${labelOf(over)} is ${told(over)}` : level;
}

/** First weights for these pieces of the common evidence, and none for the rest, which speak of sums. */
export function onlyCommon(weights: Readonly<Record<string, number>>): Pick<ClaimKind, "only" | "common"> {
  return { only: Object.keys(weights), common: weights };
}
