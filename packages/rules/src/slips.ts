import { formatFigure, roundTo, shiftPoint } from "@fvb/taxonomy";
import type { Figure } from "./ledger.js";
import { type Equality, evaluate } from "./relation.js";

/** A slip of typing or extraction, which a chance difference seldom imitates. */
export interface Slip {
  kind: "sign" | "scale" | "digits";
  reason: string;
}

/** The slip that would turn `right` into the printed `value`. */
export function slipOf(value: number, right: number, decimals: number): Slip | undefined {
  if (value === 0 || right === 0) return undefined;
  if (value === -right) return { kind: "sign", reason: "its sign looks flipped" };
  const power = Math.round(Math.log10(value / right));
  if (power && shiftPoint(right, power) === value) {
    const reason = `it looks ${formatFigure(10 ** Math.abs(power))} times too ${power > 0 ? "large" : "small"}`;
    return { kind: "scale", reason };
  }
  const digitsOf = (each: number): string => String(shiftPoint(each, Math.max(decimals, 0)));
  return areSwapped(digitsOf(value), digitsOf(right))
    ? { kind: "digits", reason: "two of its digits look swapped" }
    : undefined;
}

function areSwapped(a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  const [first, second, ...more] = [...a].flatMap((digit, index) => (digit === b[index] ? [] : [index]));
  const adjacent = first !== undefined && second === first + 1 && more.length === 0;
  return adjacent && a[first] === b[second] && a[second] === b[first];
}

/** A figure as it would be printed with `change` units added. */
export function mendedValue({ amount, cell }: Figure, change: number): number {
  return roundTo(shiftPoint(amount + change, -(cell.scale ?? 0)), cell.decimals);
}

/** The slip that adding `change` units to a figure would undo. */
function slipIn(figure: Figure, change: number): Slip | undefined {
  return slipOf(figure.cell.value, mendedValue(figure, change), figure.cell.decimals);
}

/** A difference imitates a slip in a figure of fewer printed units than this by chance. */
const LEAST_TELLING = 100;

/** Whether a slip of one of these kinds, in one figure, would account for all of a sum's gap. */
export function isSlip(relation: Equality, ...kinds: Slip["kind"][]): boolean {
  const { gap } = evaluate(relation);
  return [{ figure: relation.total, weight: -1 }, ...relation.terms].some(({ figure, weight }) => {
    const size = Math.min(Math.abs(figure.amount), Math.abs(figure.amount + gap / weight));
    const slip = size >= 2 * LEAST_TELLING * figure.slack ? slipIn(figure, gap / weight) : undefined;
    return slip !== undefined && kinds.includes(slip.kind);
  });
}
