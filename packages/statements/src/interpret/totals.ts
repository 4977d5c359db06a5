import { says } from "@fvb/taxonomy";
import type { RawCell } from "../grid.js";
import { figureIn, type Lane } from "./lanes.js";
import type { Line } from "./lines.js";
import { hasFigures, type TableRow } from "./table.js";

/** A mark on more of the rows than this is the table's style, and sets no row apart. */
const MAX_MARKED = 0.7;

type Mark = (cell: RawCell) => boolean | undefined;
const ruleAbove: Mark = (cell) => cell.ruleAbove;
const ruleBelow: Mark = (cell) => cell.ruleBelow;
const doubleRule: Mark = (cell) => cell.doubleRule;
const summed: Mark = (cell) => cell.summed;

/** Marks the rows that a rule, a formula or bold type shows to be totals. */
export function markTotals(rows: readonly TableRow[], lines: readonly Line[], lanes: readonly Lane[]): void {
  const most = (index: number, has: Mark): boolean => {
    let balance = 0;
    for (const lane of lanes) {
      const figure = figureIn(lane, lines[index] as Line);
      if (figure) balance += has(figure.raw) ? 1 : -1;
    }
    return balance > 0;
  };
  const reporting = rows.map((_, index) => index).filter((index) => hasFigures(rows[index] as TableRow));
  const telling = (indexes: number[]): Set<number> =>
    new Set(reporting.length > 3 && indexes.length > reporting.length * MAX_MARKED ? [] : indexes);
  const later = reporting.slice(1);
  const ruled = telling(later.filter((index) => most(index, ruleAbove) || most(index - 1, ruleBelow)));
  const bold = telling(later.filter((index) => lines[index]?.words[0]?.bold));

  // A rule under a table's first line sets that apart, unless the next repeats it.
  const [first = 0, second] = reporting;
  const followsOneLine = (index: number): boolean =>
    index === second && !rows[first]?.cells.every((cell, column) => cell?.value === rows[index]?.cells[column]?.value);

  for (const index of reporting) {
    const [row, previous] = [rows[index] as TableRow, rows[index - 1]];
    // The rule under a total is also the rule over the next row, and the rule under a heading is neither's.
    const closesPrevious = !previous || previous.total || !hasFigures(previous);
    const boxed = ruled.has(index) && !followsOneLine(index) && (!closesPrevious || most(index, doubleRule));
    if (boxed || bold.has(index) || most(index, summed)) row.total = true;
    else if (ruled.has(index) && (says(row.label, "totalFirst") || says(row.label, "net")) && most(index, ruleBelow))
      row.total = true;
  }
}
