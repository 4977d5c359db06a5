import type { Cell } from "@fvb/taxonomy";
import type { TableRow } from "./table.js";

function hasPercent(rows: readonly TableRow[], column: number): boolean {
  return rows.some(({ cells }) => cells[column]?.unit === "percent");
}

/** A `%` beside amounts belongs to its column, unless the column has amounts of its own. */
export function isPercentColumn(rows: readonly TableRow[], column: number): boolean {
  const isAmount = (cell: Cell | null | undefined): boolean =>
    !!cell && cell.unit !== "percent" && Math.abs(cell.value) >= 1000;
  if (rows.some(({ cells, signed }) => signed?.[column] || isAmount(cells[column]))) return false;
  return rows.some(
    ({ cells, signed }) => cells[column]?.unit === "percent" && (signed?.includes(true) || cells.some(isAmount)),
  );
}

/** Print puts `%` on the first and last figure of a column only, as it does `$`. */
export function carryPercent(
  rows: readonly TableRow[],
  column: number,
  rowUnits: readonly (string | undefined)[],
): void {
  if (!hasPercent(rows, column)) return;
  let between: Cell[] | undefined;
  let first = true;
  for (const [index, row] of rows.entries()) {
    const cell = row.cells[column];
    if (!cell) {
      first ||= row.label.endsWith(":");
      continue;
    }
    if (cell.unit === "percent") {
      for (const each of between ?? []) each.unit ??= "percent";
      between = first || between ? [] : undefined;
    } else if (row.signed?.[column] || rowUnits[index] || Math.abs(cell.value) >= 1000) between = undefined;
    else between?.push(cell);
    first = false;
  }
}
