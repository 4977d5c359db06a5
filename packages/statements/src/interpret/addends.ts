import { type Cell, exactSum } from "@fvb/taxonomy";
import { hasFigures, type TableRow } from "./table.js";

/** A sum is looked for among this many lines on either side. */
const REACH = 20;
/** Smaller figures add up by chance. */
const LEAST = 100;

type Units = (string | undefined)[];

/** Takes back each unit that the words suggested for a row or a column which the table adds to its amounts. */
export function withoutAddedUnits(rows: readonly TableRow[], rowUnits: Units, columnUnits: Units): void {
  const reporting = rows.flatMap((row, index) => (hasFigures(row) ? [index] : []));
  if (reporting.length > 200 || columnUnits.length > 2 * REACH) return;
  const across = rows.map(({ cells }) => cells);
  const down = columnUnits.map((_, column) => reporting.map((index) => rows[index]?.cells[column] ?? null));
  const stated = reporting.map((index) => rowUnits[index]);
  reporting.forEach((index, order) => {
    if (stated[order] && down.some((cells) => isAdded(cells, order, stated))) rowUnits[index] = undefined;
  });
  const headed = [...columnUnits];
  headed.forEach((unit, column) => {
    if (unit === "shares" && across.filter((cells) => isAdded(cells, column, headed)).length > 1)
      columnUnits[column] = undefined;
  });
}

/** Whether a figure, with an amount among its neighbours, comes exactly to an amount after them. */
function isAdded(cells: readonly (Cell | null)[], at: number, units: Units): boolean {
  const values = cells.map((cell) => cell?.value ?? 0);
  if (!values[at] || cells[at]?.unit) return false;
  for (let end = at + 1; end < Math.min(at + REACH, cells.length); end++) {
    const total = values[end] as number;
    if (units[end] || Math.abs(total) < LEAST) continue;
    for (let start = at; start >= Math.max(at - REACH, 0); start--) {
      const parts = values.slice(start, end);
      if (
        exactSum(parts) === total &&
        parts.some((part, index) => part !== 0 && !units[start + index]) &&
        parts.filter(Boolean).length > 2
      )
        return true;
    }
  }
  return false;
}
