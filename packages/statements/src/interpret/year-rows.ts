import type { RawCell } from "../grid.js";
import { hasFigures, type Table, type TableRow } from "./table.js";

/** The cell that gives a row's year, just before its first amount. */
export function yearBefore(cells: readonly RawCell[], first: RawCell | undefined): RawCell | undefined {
  const cell = first && cells[cells.indexOf(first) - 1];
  return cell && /^(?:FY ?\d\d|(?:FY ?)?(?:19|20)\d\d)$/.test(cell.text) ? cell : undefined;
}

/**
 * Where each line has a row for this year and one for last year, as in a table of directors' pay, the totals add
 * every other row. This makes one row of each line, with a set of columns for each year.
 */
export function withYearsAcross(table: Table): Table {
  const reporting = table.rows.filter(hasFigures);
  const years = [...new Set(reporting.map(({ year }) => year))];
  const turns = reporting.filter(({ year }, index) => year === years[1] && reporting[index - 1]?.year === years[0]);
  if (years.includes(undefined) || years.length > 3 || turns.length < Math.max(2, reporting.length / 6)) return table;
  const width = table.headings.length;
  const rows: TableRow[] = [];
  let last = Infinity;
  for (const [index, row] of table.rows.entries()) {
    // A label may stand halfway between its two rows.
    const next = table.rows[index + 1];
    if (!hasFigures(row) && next && hasFigures(next) && years.indexOf(next.year) > last) {
      (rows.at(-1) as TableRow).label += row.label;
      continue;
    }
    const order = hasFigures(row) ? years.indexOf(row.year) : Infinity;
    const label = row.year ? row.label.replace(row.year, "").trim() : row.label;
    const isNamedAbove = label === "" && last === Infinity && rows.length > 0;
    if ((order <= last && !isNamedAbove) || order === Infinity)
      rows.push({ label: "", indent: row.indent, cells: Array(width * years.length).fill(null) });
    const line = rows.at(-1) as TableRow;
    if (line.label === "") line.indent = row.indent;
    line.label = `${line.label} ${label === line.label ? "" : label}`.trim();
    if (order !== Infinity) line.cells.splice(order * width, width, ...row.cells);
    for (const unread of row.unread ?? [])
      line.unread = [
        ...(line.unread ?? []),
        { ...unread, column: unread.column + (order % years.length || 0) * width },
      ];
    last = order;
  }
  return { ...table, rows, headings: years.flatMap((year) => table.headings.map((texts) => [year ?? "", ...texts])) };
}
