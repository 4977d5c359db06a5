import type { Grid, RawCell } from "../grid.js";
import type { Block } from "./blocks.js";
import { headingsOf } from "./headings.js";
import { joinWrapped, labeller, withoutLeaders } from "./labels.js";
import { type Lane, toLanes } from "./lanes.js";
import { type Figure, type Line, textOf } from "./lines.js";
import { isBareNotes, isReference, notesOf } from "./references.js";
import { withSpaces } from "./run-together.js";
import { hasFigures, type Table, type TableRow } from "./table.js";
import { isFurniture } from "./titles.js";
import { markTotals } from "./totals.js";
import { unreadIn } from "./unread.js";

/** In a lattice, a label that starts a column further right is deeper than any indent. */
const COLUMN_INDENT = 1000;

export function toTable(block: Block, { layout, name, unaligned }: Grid, order: number): Table | undefined {
  const all = toLanes(block.body, block.header, layout);
  const allHeadings = headingsOf(all, block.header, layout);
  const kept = all.map((lane, index) => !isReference(lane, allHeadings[index] ?? [], index === 0 && all.length > 1));
  if (layout === "page" && isBareNotes(all, block.header)) kept[0] = false;
  const lanes = all.filter((_, index) => kept[index]);
  if (lanes.length === 0 || isStray(lanes, block)) return undefined;
  const lines = block.body.filter(
    ({ cells, figures }) => figures.length > 0 || (cells.length > 0 && !isFurniture(textOf(cells))),
  );
  const labelOf = labeller(lines, lanes[0]?.start ?? 0);
  const figures = lines.map((line) => lanes.map((lane) => lane.figures.get(line)));
  const rows = lines.map((line, index) => {
    const row = toRow(line, labelOf(line), figures[index] ?? [], layout);
    const [notes, unread] = [notesOf(line, row.label, lanes), unreadIn(line, lanes)];
    if (unaligned && row.cells.includes(null)) for (const cell of row.cells) if (cell) cell.doubt ??= "column";
    if (notes.length > 0) row.notes = notes;
    if (unread.length > 0) row.unread = unread;
    return row;
  });
  markTotals(rows, lines, figures);
  return {
    above: block.above,
    corner: block.corner,
    caption: textOf(block.header.flatMap((cells) => (cells.length === 1 ? cells : []))),
    headings: allHeadings.filter((_, index) => kept[index]),
    rows: joinWrapped(rows, layout).filter((row) => row.label !== "" || hasFigures(row)),
    resumes: block.resumes,
    ...(unaligned && rows.some((row) => hasFigures(row) && row.cells.includes(null)) && { complete: false }),
    order,
    layout,
    name,
    place: lines[0]?.place,
  };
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
    if (!figure) return null;
    const { cell, raw } = figure;
    const place = raw.place ?? line.place;
    if (place) cell.place = place;
    if (raw.at) cell.at = raw.at;
    if (raw.doubt) cell.doubt = raw.doubt;
    if (raw.formula) cell.formula = raw.formula;
    return cell;
  });
  const signed = figures.map((figure) => figure !== undefined && /\p{Sc}/u.test(figure.raw.text));
  const row: TableRow = { label: withSpaces(withoutLeaders(textOf(label))), cells, signed, indent: 0 };
  if (first?.bold && line.figures.length === 0) row.bold = true;
  if (first) row.indent = first.start * (layout === "page" ? 1 : COLUMN_INDENT) + (first.indent ?? 0);
  return row;
}
