import type { Grid, RawRow } from "../../grid.js";
import { alignedIn, widthOf } from "./measure.js";
import type { HtmlCell } from "./table-builder.js";

/** Of the type, in points. Only the proportion to the page's width matters. */
const SIZE = 9;
const AMOUNT = /^[^\p{L}]*\d[^\p{L}]*$/u;

/** Some programs write a table for each row. Such tables, one straight after another, are made one grid. */
export function unstack(grids: readonly Grid[]): Grid[] {
  const stacks: Grid[][] = [];
  for (const grid of grids) {
    const stack = stacks.at(-1);
    if (stack && !grid.above?.length && isOneRow(grid) && isOneRow(stack[0] as Grid)) stack.push(grid);
    else stacks.push([grid]);
  }
  return stacks.flatMap((stack) => {
    const rows = stack.length > 2 ? stack.flatMap((grid) => grid.rows) : [];
    const reporting = rows.filter(({ cells }) => cells.length > 1 && AMOUNT.test(cells.at(-1)?.text ?? ""));
    if (reporting.length < 2) return stack;
    const above = stack[0]?.above;
    const measured = reporting.every(({ cells }) => cells.every((cell: HtmlCell) => cell.room));
    return measured ? { rows: rows.map(asPrinted), layout: "page", above } : { rows, layout: "table", above };
  });
}

function isOneRow({ rows, layout }: Grid): boolean {
  return layout === "table" && rows.filter(({ cells }) => cells.length > 0).length < 2;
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
