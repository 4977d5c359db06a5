import type { Cell } from "@fvb/taxonomy";
import { hasFigures, type TableRow } from "./table.js";

/** A sum is looked for among this many lines on either side. */
const REACH = 20;
/** Smaller figures add up by chance. */
const LEAST = 100;

type Units = (string | undefined)[];

/** Takes back each unit that the words suggested for a row or a column which the table adds to its amounts. */
export function withoutAddedUnits(rows: readonly TableRow[], rowUnits: Units, columnUnits: Units): void {
  if (!rowUnits.some(Boolean) && !columnUnits.includes("shares")) return;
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
  if (!cells[at]?.value || cells[at]?.unit) return false;
  for (let start = at; start >= Math.max(at - REACH, 0); start--) {
    let [sum, count, amounts] = [0, 0, 0];
    for (let end = start; end < Math.min(at + REACH, cells.length); end++) {
      const value = cells[end]?.value ?? 0;
      const isTotal = end > at && !units[end] && Math.abs(value) >= LEAST && Math.abs(value - sum) < 1e-4;
      if (isTotal && count > 2 && amounts > 0) return true;
      sum += value;
      if (value !== 0) [count, amounts] = [count + 1, amounts + Number(!units[end])];
    }
  }
  return false;
}
