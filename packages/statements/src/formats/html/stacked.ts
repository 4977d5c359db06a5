import type { Grid, RawCell, RawRow } from "../../grid.js";
import { alignedIn, widthOf } from "./measure.js";
import type { HtmlCell, HtmlRow } from "./table-builder.js";

/** Of the type, in points. Only the proportion to the page's width matters. */
const SIZE = 9;
const NUMBER = /^[^\p{L}]*\d[^\p{L}]*$/u;
const POSTCODE = /^\d{5}(?:-\d+)?$/;
const YEAR = /(?:^|\D)(?:19|20)\d\d$/;

/**
 * Some programs write a table for each row, or one for the headings and one for each section. Such tables, one
 * straight after another, are made one grid.
 */
export function unstack(grids: readonly Grid[]): Grid[] {
  const stacks: Grid[][] = [];
  for (const grid of grids) {
    const stack = stacks.at(-1);
    if (stack && follows(stack.at(-1) as Grid, grid)) stack.push(grid);
    else stacks.push([grid]);
  }
  return stacks.flatMap((stack) => {
    const rows = stack.length > 1 ? stack.flatMap((grid) => grid.rows) : [];
    const reporting = rows.filter(({ cells }) => cells.length > 1 && NUMBER.test(cells.at(-1)?.text ?? ""));
    if (reporting.length < 2) return stack;
    const [first] = stack as [Grid];
    if (new Set(stack.filter(hasColumns).map(latticeOf)).size < 2) return { ...first, rows };
    if (reporting.every(({ cells }) => cells.every((cell: HtmlCell) => cell.room)))
      return { ...first, rows: rows.map(asPrinted), layout: "page" };
    return stack.every(isOneRow) ? { ...first, rows: fromTheRight(rows) } : stack;
  });
}

function follows(previous: Grid, grid: Grid): boolean {
  if (grid.above?.length || grid.layout !== "table" || previous.layout !== "table") return false;
  if (isOneRow(grid) && isOneRow(previous)) return true;
  const first = grid.rows.findIndex(({ cells }) => cells.length > 1);
  const isHeaded = grid.rows.slice(0, first).some(({ cells: [only] }) => only && YEAR.test(only.text));
  return hasColumns(previous) && !isHeaded && isAmount(grid.rows[first]?.cells.at(-1));
}

function isAmount(cell: RawCell | undefined): boolean {
  return (
    cell !== undefined &&
    (cell.figure !== undefined || (NUMBER.test(cell.text) && !YEAR.test(cell.text) && !POSTCODE.test(cell.text)))
  );
}

function hasColumns({ rows }: Grid): boolean {
  return rows.some(({ cells }) => cells.length > 1);
}

function isOneRow({ rows }: Grid): boolean {
  return rows.filter(({ cells }) => cells.length > 0).length < 2;
}

/** The same for tables whose columns stand one under another. */
function latticeOf({ rows }: Grid): string {
  const widest: HtmlRow = rows.reduce((a, b) => (columnsOf(b) > columnsOf(a) ? b : a));
  return `${widest.columns} ${widest.widths}`;
}

/** With no widths, only the last columns are known to stand one under another. */
function fromTheRight(rows: readonly RawRow[]): RawRow[] {
  const width = rows.reduce((most, row) => Math.max(most, columnsOf(row)), 0);
  return rows.map((row) => {
    const shift = width - columnsOf(row);
    const moved = (cell: RawCell): RawCell => ({ ...cell, start: cell.start + shift, end: cell.end + shift });
    return {
      ...row,
      cells: row.cells.map((cell) => (cell.start === 0 && !NUMBER.test(cell.text) ? cell : moved(cell))),
    };
  });
}

function columnsOf({ columns = 0 }: HtmlRow): number {
  return columns;
}

/** Each row has columns of its own, so only their widths show what stands under what. */
function asPrinted(row: RawRow): RawRow {
  const cells = row.cells.map((cell: HtmlCell) => {
    const { room, text, align, indent = 0 } = cell;
    const width = widthOf(text, SIZE);
    if (!room) return { ...cell, start: 0, end: width };
    return {
      ...cell,
      ...alignedIn({ ...room, start: room.start + indent }, Math.min(width, room.end - room.start), align),
      indent: 0,
    };
  });
  return { ...row, cells };
}
