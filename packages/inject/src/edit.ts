import { decimalsOf, type StatementSet } from "@fvb/taxonomy";
import type { Change } from "./error-type.js";

/** The statements with some figures changed. What is not changed is shared, not copied. */
export function withChanges(set: StatementSet, changes: readonly Change[]): StatementSet {
  const statements = [...set.statements];
  for (const { figure, value } of changes) {
    const { ref, cell } = figure;
    const statement = statements[ref.statement];
    const row = statement?.rows[ref.row];
    if (!statement || !row) continue;
    const places = decimalsOf(value);
    const cells = [...row.cells];
    cells[ref.column] = { ...cell, value, decimals: places > Math.max(cell.decimals, 0) ? places : cell.decimals };
    const rows = [...statement.rows];
    rows[ref.row] = { ...row, cells };
    statements[ref.statement] = { ...statement, rows };
  }
  // Last, and from the bottom up, since it renumbers the rows below.
  const removed = changes.filter(({ removesLine }) => removesLine).map(({ figure }) => figure.ref);
  for (const { statement: index, row } of removed.sort((a, b) => b.row - a.row)) {
    const statement = statements[index];
    if (statement) statements[index] = { ...statement, rows: statement.rows.toSpliced(row, 1) };
  }
  return { ...set, statements };
}
