import type { Grid, RawCell } from "../grid.js";
import type { Block } from "./blocks.js";
import { headingsOf } from "./headings.js";
import { joinWrapped, labeller, withoutLeaders } from "./labels.js";
import { type Lane, overlap, toLanes } from "./lanes.js";
import { type Figure, type Line, textOf } from "./lines.js";
import { isReference } from "./references.js";
import { hasFigures, type Table, type TableRow } from "./table.js";
import { isFurniture } from "./titles.js";
import { markTotals } from "./totals.js";

/** In a lattice, a label that starts a column further right is deeper than any indent. */
const COLUMN_INDENT = 1000;

export function toTable(block: Block, { layout, name, unaligned }: Grid): Table | undefined {
  const all = toLanes(block.body, block.header, layout);
  const allHeadings = headingsOf(all, block.header, layout);
  const kept = all.map((lane, index) => !isReference(lane, allHeadings[index] ?? [], index === 0 && all.length > 1));
  const lanes = all.filter((_, index) => kept[index]);
  if (lanes.length === 0 || isStray(lanes, block)) return undefined;
  const lines = block.body.filter(
    ({ cells, figures }) => figures.length > 0 || (cells.length > 0 && !isFurniture(textOf(cells))),
  );
  const labelOf = labeller(lines, lanes[0]?.start ?? 0);
  const figures = lines.map((line) => lanes.map((lane) => lane.figures.get(line)));
  const rows = lines.map((line, index) => toRow(line, labelOf(line), figures[index] ?? [], layout));
  markTotals(rows, lines, figures);
  return {
    above: block.above,
    corner: block.corner,
    caption: textOf(block.header.flatMap((cells) => (cells.length === 1 ? cells : []))),
    headings: allHeadings.filter((_, index) => kept[index]),
    rows: joinWrapped(rows, layout).filter((row) => row.label !== "" || hasFigures(row)),
    resumes: block.resumes,
    ...(unaligned && rows.some((row) => hasFigures(row) && row.cells.includes(null)) && { complete: false }),
    unread: firstUnread(lines, lanes),
    layout,
    name,
    place: lines[0]?.place,
  };
}

function firstUnread(lines: readonly Line[], lanes: readonly Lane[]): string | undefined {
  for (const line of lines) {
    if (line.cells.length <= line.figures.length + 1) continue;
    const read = new Set(line.figures.map(({ raw }) => raw));
    const cell = line.cells.find(
      (each, index) =>
        index > 0 &&
        !read.has(each) &&
        each.text.length < 24 &&
        /[\d\ufffd]|^#(?!n\/a)[a-z]/i.test(each.text) &&
        lanes.some((lane) => !lane.figures.has(line) && overlap(lane, each) > 0),
    );
    const place = cell?.place ?? line.place;
    if (cell)
      return `"${cell.text}" in the row "${line.cells[0]?.text}"${place ? ` (${place})` : ""} is not a figure and was read as a blank.`;
  }
  return undefined;
}

/** One untagged figure with no heading is a page number or a part of a form. */
function isStray([lane, other]: readonly Lane[], { header }: Block): boolean {
  return (
    !other &&
    lane?.figures.size === 1 &&
    header.length === 0 &&
    [...lane.figures.values()].every(({ cell }) => !cell.fact)
  );
}

function toRow(
  line: Line,
  label: readonly RawCell[],
  figures: readonly (Figure | undefined)[],
  layout: Grid["layout"],
): TableRow {
  const [first] = label;
  const cells = figures.map((figure) => {
    const place = figure?.raw.place ?? line.place;
    if (figure && place) figure.cell.place = place;
    return figure?.cell ?? null;
  });
  const signed = figures.map((figure) => figure !== undefined && /\p{Sc}/u.test(figure.raw.text));
  const row = { label: withoutLeaders(textOf(label)), cells, signed, indent: 0 };
  if (first) row.indent = first.start * (layout === "page" ? 1 : COLUMN_INDENT) + (first.indent ?? 0);
  return row;
}
