import { parsePeriod } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import type { Block } from "./blocks.js";
import { withSumsBelow } from "./carried.js";
import { headingsOf } from "./headings.js";
import { fullLabels, joinWrapped, labeller, withoutLeaders } from "./labels.js";
import { figureIn, type Lane, toLanes } from "./lanes.js";
import { type Figure, type Line, textOf } from "./lines.js";
import { isBareNotes, isReference, noteCells, notesOf } from "./references.js";
import { withSpaces } from "./run-together.js";
import { hasFigures, type Table, type TableRow } from "./table.js";
import { isFurniture } from "./titles.js";
import { markTotals } from "./totals.js";
import { unreadIn } from "./unread.js";
import { yearBefore } from "./year-rows.js";

/** In a lattice, a label that starts a column further right is deeper than any indent. */
const COLUMN_INDENT = 1000;
const CURRENCY_SIGN = /\p{Sc}/u;

export function toTable(given: Block, { layout, name, unaligned }: Grid, order: number): Table | undefined {
  const printed = toLanes(given.body, given.header, layout);
  const body = withSumsBelow(given.body, printed, given.header.at(-1) ?? []);
  const block = body ? { ...given, body } : given;
  const all = body ? toLanes(body, block.header, layout) : printed;
  const allHeadings = headingsOf(all, block.header, layout);
  const kept = all.map((lane, index) => !isReference(lane, allHeadings[index] ?? [], index === 0 && all.length > 1));
  if (layout === "page" && isBareNotes(all, block.header)) kept[0] = false;
  const lanes = all.filter((_, index) => kept[index]);
  if (lanes.length === 0 || isStray(lanes, block, layout)) return undefined;
  const lines = block.body.filter(
    ({ cells, figures }) => figures.length > 0 || (cells.length > 0 && !isFurniture(textOf(cells))),
  );
  const labelOf = labeller(lines, lanes[0]?.start ?? 0);
  const rows = lines.map((line) => {
    const own = lanes.map((lane) => figureIn(lane, line));
    const words = labelOf(line);
    const beside = noteCells(line, lanes);
    const label = beside.length > 0 ? words.filter((cell, order) => order === 0 || !beside.includes(cell)) : words;
    const row = toRow(line, label, own, layout);
    const notes = notesOf(beside, row.label);
    const unread = unreadIn(line, lanes);
    const year = yearBefore(line.cells, own.find(Boolean)?.raw);
    if (year) row.year = year.text;
    if (unaligned && row.cells.includes(null)) for (const cell of row.cells) if (cell) cell.doubt ??= "column";
    if (notes.length > 0) row.notes = notes;
    if (unread.length > 0) row.unread = unread;
    return row;
  });
  markTotals(rows, lines, lanes);
  if (layout === "page") for (const index of fullLabels(lines.map(labelOf))) (rows[index] as TableRow).full = true;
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

/** Around a figure or two, more letters than this are prose. */
const LONGEST_LABELS = 600;

/** Print has lone numbers all over: on a page's foot, in an address, in large type beside the text. */
function isStray(lanes: readonly Lane[], { header, body }: Block, layout: Grid["layout"]): boolean {
  if (lanes.length > 2 || lanes.some(({ lines }) => lines.length > 2)) return false;
  const figures = lanes.flatMap((lane) =>
    lane.lines.map((line): [Line, Figure] => [line, figureIn(lane, line) as Figure]),
  );
  if (figures.some(([, { cell }]) => cell.fact)) return false;
  if (figures.length === 1 && header.length === 0) return true;
  if (layout !== "page") return false;
  if (body.reduce((length, { words }) => length + textOf(words).length, 0) > LONGEST_LABELS) return true;
  if (figures.length > 2) return false;
  const isEntry = ([{ words }, { raw }]: [Line, Figure]): boolean =>
    /\p{L}{3}/u.test(textOf(words)) && !/^(?:19|20)\d\d$/.test(raw.text);
  const isDated = header.flat().some(({ text }) => text.length < 40 && parsePeriod(text));
  return !isDated && (!figures.some(isEntry) || (figures.length === 1 && textOf(header.flat()).length > 30));
}

function isSigned(figure: Figure | undefined): boolean {
  return figure !== undefined && CURRENCY_SIGN.test(figure.raw.text);
}

function toRow(
  line: Line,
  label: readonly RawCell[],
  figures: readonly (Figure | undefined)[],
  layout: Grid["layout"],
): TableRow {
  const first = label[0];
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
  const signed = figures.some(isSigned) ? figures.map(isSigned) : undefined;
  const row: TableRow = { label: withSpaces(withoutLeaders(textOf(label))), cells, signed, indent: 0 };
  if (first?.bold && line.figures.length === 0) row.bold = true;
  if (first) row.indent = first.start * (layout === "page" ? 1 : COLUMN_INDENT) + (first.indent ?? 0);
  return row;
}
