import { type Cell, measureOf, type Row } from "./statement.js";

/** Fewer figures, or fewer digits, could end in three zeros by being round rather than by being rounded. */
const MIN_FIGURES = 3;
const MIN_SIGNIFICANT = 1000;

/**
 * Sets the precision of figures that were rounded to thousands or millions and then written out in full, as vendors
 * and models do: where all of a column's amounts end in 000,000, each stands for anything within half a million.
 */
export function inferPrecision(rows: readonly Row[]): void {
  const width = rows[0]?.cells.length ?? 0;
  for (let column = 0; column < width; column++) {
    const amounts = rows
      .map((row) => row.cells[column])
      .filter((cell): cell is Cell => !!cell && measureOf(cell.unit) === "money" && !cell.exact);
    const sizes = amounts.map((cell) => Math.abs(cell.value)).filter((size) => size > 0);
    const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
    const zeros = [6, 3].find(
      (power) => largest >= MIN_SIGNIFICANT * 10 ** power && sizes.every((size) => size % 10 ** power === 0),
    );
    if (zeros === undefined || sizes.length < MIN_FIGURES) continue;
    for (const cell of amounts) cell.decimals = Math.min(cell.decimals, -zeros);
  }
}
