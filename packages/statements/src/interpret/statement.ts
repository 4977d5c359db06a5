import { type Cell, inferPrecision, type Row, type Statement, type StatementKind } from "@fvb/taxonomy";
import { markBalances } from "./balances.js";
import { nestByCode } from "./codes.js";
import type { TitledTable } from "./join.js";
import { columnsOf } from "./periods.js";
import { type Scales, scalesOf } from "./scale-note.js";
import type { Table, TableRow } from "./table.js";
import { assignUnits } from "./units.js";

const NAMES: Partial<Record<StatementKind, string>> = {
  "balance-sheet": "Balance sheet",
  "income-statement": "Income statement",
  "cash-flow": "Cash flow statement",
  equity: "Statement of equity",
};

/** The scale that a table's own header or the lines just above it state. */
export function statedScales({ corner, caption, above }: Table): Scales | undefined {
  for (const text of [corner, caption, ...above.slice(-5).reverse()]) {
    const scales = scalesOf(text.slice(-300));
    if (scales) return scales;
  }
  return undefined;
}

export function toStatement(
  table: TitledTable,
  kind: StatementKind,
  scales: Scales | undefined,
  number: number,
  dayFirst?: true,
): Statement {
  assignUnits(table, scales);
  const title = table.title.text || (NAMES[kind] ?? `Table ${number}`);
  const columns = columnsOf(table, title, kind, dayFirst);
  nestByCode(table.rows);
  const depths = depthsOf(table);
  const rows = table.rows.map(({ label, cells, indent, total, notes, unread }) => {
    const row: Row = { label, cells };
    if (depths.size > 1) row.depth = depths.get(indent) ?? 0;
    if (total) row.total = true;
    if (notes) row.notes = notes;
    if (unread) row.unread = unread;
    return row;
  });
  markBalances(rows, columns, dayFirst);
  if (!scales?.money) inferPrecision(rows);
  for (const column of columns.keys()) sharpenZeros(table.rows, column);
  return {
    title,
    kind,
    columns,
    rows,
    sums: [],
    ...(table.complete !== undefined && { complete: table.complete }),
    ...(table.place && { place: table.place }),
  };
}

/** From each indent to its rank. In print, indents that differ by a hair are the same. */
function depthsOf({ rows, layout }: Table): Map<number, number> {
  const indents = [...new Set(rows.filter((row) => row.label !== "").map((row) => row.indent))].sort((a, b) => a - b);
  const hair = layout === "page" ? 0.6 : 0;
  let depth = 0;
  return new Map(
    indents.map((indent, index) => [indent, indent - (indents[index - 1] ?? indent) > hair ? ++depth : depth]),
  );
}

/** A dash shows no decimal places, but is as precise as the figures around it. */
function sharpenZeros(rows: readonly TableRow[], column: number): void {
  if (!rows.some(({ cells }) => cells[column]?.value === 0)) return;
  const coarsest = new Map<string | undefined, number>();
  const zeros: Cell[] = [];
  for (const { cells } of rows) {
    const cell = cells[column];
    if (cell?.value === 0) zeros.push(cell);
    else if (cell) coarsest.set(cell.unit, Math.min(cell.decimals, coarsest.get(cell.unit) ?? cell.decimals));
  }
  for (const cell of zeros) cell.decimals = Math.max(cell.decimals, coarsest.get(cell.unit) ?? cell.decimals);
}
