import { isRatio, wholeOf } from "../derived/formula.js";
import type { Figure } from "../ledger.js";

/**
 * What one unit of a line's figure is in the units of a sentence's, which gives `amount` of that line. "$2,314" may be
 * in the tables' thousands, and a table that gives no scale may be in the sentence's.
 */
export function timesOf(quoted: Figure, figure: Figure, amount: number): number {
  if (isRatio(figure)) return wholeOf(quoted) / wholeOf(figure);
  const { scale = 0, fact } = figure.cell;
  if (quoted.measure === "per-share") return scale ? 10 ** -scale : 1;
  const written = quoted.cell.scale;
  if (written !== undefined && (scale || fact || figure.measure !== "money")) return 1;
  const power = Math.round(Math.log10(quoted.amount / Math.abs(amount)) / 3) * 3;
  return (written === undefined ? power === -scale : power > 0 && power <= written) ? 10 ** power : 1;
}
