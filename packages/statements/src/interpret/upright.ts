import { parsePeriod, parsePeriods, says } from "@fvb/taxonomy";
import { withSpaces } from "./run-together.js";
import { hasFigures, type Table, type TableRow } from "./table.js";

/** Turns an export with a period on each row and a line item in each column the usual way round. */
export function upright(table: Table): Table {
  const rows = table.rows.filter(hasFigures);
  const labels = table.headings.map((headings) => headings.join(" "));
  if (table.layout !== "sheet" || labels.length < 3 || labels.some((label) => label === "" || parsePeriod(label)))
    return table;
  const isBare = ({ label }: TableRow): boolean => label.length <= 32 && !says(label, "balanceAt");
  if (!rows.every(isBare)) return table;
  const undated = parsePeriods(rows.map((row) => row.label)).filter((period) => !period).length;
  if (undated > rows.length / 5) return table;
  return {
    ...table,
    headings: rows.map((row) => [row.label]),
    rows: labels.map((label, column) => {
      const unread = rows.flatMap((row, index) =>
        (row.unread ?? []).filter((each) => each.column === column).map((each) => ({ ...each, column: index })),
      );
      const cells = rows.map((row) => row.cells[column] ?? null);
      return { label: withSpaces(label), indent: 0, cells, ...(unread.length > 0 && { unread }) };
    }),
  };
}
