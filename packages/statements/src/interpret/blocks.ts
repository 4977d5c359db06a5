import { parsePeriod, says } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import { headerAround, headsColumns, overFigures, type Zones, zonesOf } from "./header-rows.js";
import { awaitsFigures, isCorner, type Line, textOf } from "./lines.js";
import { isScaleNote } from "./scale-note.js";
import { isNoteHeading, isStatementTitle } from "./titles.js";

/** One table's share of a grid. */
export interface Block {
  /** The lines of text before it, nearest last. */
  above: string[];
  /** The rows of column headings. */
  header: RawCell[][];
  /** The text left of the column headings. */
  corner: string;
  body: Line[];
  /** Its first line, where that is not the first of `body`. */
  top?: Line;
  /** It follows another block with nothing but new column headings between them. */
  resumes: boolean;
}

/** How many rows of figures show where the zones are. */
const NEARBY = 12;
/** More lines than this with no figure are not headings within a table. */
const MAX_HEADINGS = 7;

/** Cuts a grid into tables: a title, new column headings or prose ends one. Gives the text after the last, too. */
export function toBlocks(
  lines: readonly Line[],
  layout: Grid["layout"],
  above: string[],
): { blocks: Block[]; rest: string[] } {
  const reporting = lines.filter((line) => line.figures.length > 0);
  const blocks: Block[] = [];
  let gap: Line[] = [];
  let seen = 0;
  for (const line of lines) {
    if (line.figures.length === 0) {
      gap.push(line);
      // With no figures below it, such a row would be taken for text after the table.
      if (blocks.length > 0 && gap.length <= MAX_HEADINGS && awaitsFigures(line) && gap.every(isInBody))
        blocks.at(-1)?.body.push(...gap.splice(0));
      else if (layout === "page" && gap.length === 1 && endsLabel(blocks.at(-1)?.body.at(-1), line))
        blocks.at(-1)?.body.push(...gap.splice(0));
      continue;
    }
    const current = blocks.at(-1);
    const next = gap.length > 0 || !current ? reporting.slice(seen, seen + NEARBY) : undefined;
    const moved = layout === "page" && next && current && changesColumns(current.body, gap, next);
    const opened = next && open(gap, zonesOf(next), layout, current, moved);
    if (opened && current) blocks.push(underSameHeader(opened, current, layout));
    else if (opened) blocks.push({ ...opened, above: [...above, ...opened.above] });
    else for (const each of gap) current?.body.push(each);
    blocks.at(-1)?.body.push(line);
    gap = [];
    seen++;
  }
  return { blocks, rest: [...(blocks.length > 0 ? [] : above), ...texts(gap)] };
}

/** Whether a line has the rest of the label above it, which may be a table's last. */
function endsLabel(above: Line | undefined, { cells: [cell, other], apart }: Line): boolean {
  const [label, figure] = [above?.words[0], above?.figures[0]];
  if (!cell || other || apart || !label || !figure || cell.end > figure.raw.start) return false;
  return /^\p{Ll}{2}/u.test(cell.text) && cell.start >= label.start - 1 && !/[.:]$/.test(cell.text);
}

function isInBody(line: Line): boolean {
  return awaitsFigures(line) || (line.cells.length < 2 && !isStatementTitle(textOf(line.cells)));
}

/** Whether the figures after a few lines of text stand in none of the columns of those before. */
function changesColumns(before: readonly Line[], gap: readonly Line[], after: readonly Line[]): boolean {
  if (gap.filter(({ cells }) => cells.length > 0).length < 2) return false;
  const amounts = (lines: readonly Line[]): RawCell[] =>
    lines.flatMap(({ figures }) => figures.flatMap(({ raw }) => (raw.text.length > 2 ? raw : [])));
  const [earlier, later] = [amounts(before.slice(-3 * NEARBY)), amounts(after.slice(0, 3))];
  const inLine = (a: RawCell, b: RawCell): boolean => {
    const slack = (2 * (a.end - a.start)) / a.text.length;
    return Math.abs(a.end - b.end) <= slack || Math.abs(a.start - b.start) <= slack / 4;
  };
  return earlier.length > 3 && later.length > 1 && !later.some((cell) => earlier.some((other) => inLine(cell, other)));
}

/** One row of periods often heads all the statements on a model's sheet, or all the notes on a page. */
function underSameHeader(block: Block, previous: Block, layout: Grid["layout"]): Block {
  const shares =
    block.header.length === 0 &&
    block.above.some((text) => (layout === "page" ? isNoteHeading : isStatementTitle)(text));
  return shares ? { ...block, header: previous.header } : block;
}

/** The block that the lines between two rows of figures open, or nothing if they only head a section. */
function open(
  lines: readonly Line[],
  zones: Zones,
  layout: Grid["layout"],
  current: Block | undefined,
  moved?: boolean,
): Block | undefined {
  const first = !current;
  // What stands well beyond the figures is a chart's legend, or the rest of a remark.
  const isAside = ({ cells: [cell] }: Line): boolean => cell !== undefined && cell.start > zones.right;
  const gap = layout === "page" && !first ? lines.filter((line) => !isAside(line)) : lines;
  const headingsIn = (line: Line): RawCell[] => overFigures(line, zones, layout);
  const isHeader = (line: Line): boolean => headsColumns(line, headingsIn(line), first);
  // A long label that wraps is as wide as prose, but runs straight into its figures.
  const lastProse = Math.max(
    gap.findLastIndex(({ cells }) => cells.length === 0 || textOf(cells).endsWith(".")),
    gap.length - MAX_HEADINGS,
  );
  const isBreak = (line: Line, index: number): boolean =>
    (isStatementTitle(textOf(line.cells)) &&
      (lastHeader >= 0 || !current || !listsStatements(current, line, layout))) ||
    (layout === "page" && (isNoteHeading(textOf(line.cells)) || (index <= lastProse && isProse(line, zones))));

  const lastHeader = gap.findLastIndex(isHeader);
  const lastBreak = gap.findLastIndex((line, index) => !isHeader(line) && isBreak(line, index));
  const tooLong = isTooLong(gap, zones, layout);
  if (lastHeader < 0 || (layout === "page" && lastBreak > lastHeader + 2)) {
    if (!first && lastBreak < 0 && !tooLong && !moved) return undefined;
    const start = bodyStart(gap, lastBreak);
    return { above: texts(gap.slice(0, start)), header: [], corner: "", body: gap.slice(start), resumes: false };
  }

  const [top, end] = headerAround(gap, lastHeader, isHeader, zones, layout);
  const rows = gap.slice(top, end);
  const below = gap.slice(end);
  const isCaption = ({ cells }: Line): boolean =>
    isScaleNote(textOf(cells)) ||
    isStatementTitle(textOf(cells)) ||
    (layout === "page" && isNoteHeading(textOf(cells), cells[0]?.bold));
  const corner = rows
    .flatMap((line) => line.cells.slice(0, line.cells.length - headingsIn(line).length))
    .filter(({ text }, index) => index === 0 || !says(text, "referenceColumn"));
  const before = texts(gap.slice(0, top));
  return {
    above: [...before, ...texts(below.filter(isCaption))],
    header: rows.map((line) => headingsIn(line)).filter((cells) => cells.length > 0),
    corner: textOf(corner),
    top: rows[0],
    body: [...sectionHeading(corner, rows.at(-1)), ...below.filter((line) => !isCaption(line))],
    resumes: !first && lastBreak < 0 && before.length <= 1,
  };
}

/** A note may gather an amount from several statements, each named over its few lines, before their one total. */
function listsStatements({ body }: Block, line: Line, layout: Grid["layout"]): boolean {
  const reporting = body.filter(({ figures }) => figures.length > 0);
  const isOpen = reporting.every(({ words }) => words.length > 0 && !says(textOf(words), "result"));
  return (
    isOpen && reporting.length <= 4 && (layout === "table" || (layout === "page" && textOf(line.cells).endsWith(":")))
  );
}

/** A vendor's sheet lists many lines with no figures in a row, so there it also takes an empty row to end a table. */
function isTooLong(gap: readonly Line[], { figures }: Zones, layout: Grid["layout"]): boolean {
  const written = gap.filter((line) => line.cells.length > 0).length;
  if (written <= MAX_HEADINGS || layout !== "page")
    return written > MAX_HEADINGS && layout === "sheet" && written < gap.length;
  // In a reconciliation, whole paragraphs label the figures, and keep clear of their column.
  return written > 3 * MAX_HEADINGS || gap.some(({ cells }) => (cells.at(-1)?.end ?? 0) > figures);
}

function isProse({ cells }: Line, zones: Zones): boolean {
  const text = textOf(cells);
  if (says(text, "seeNotes")) return true;
  const overflows = (cells.at(-1)?.end ?? 0) > zones.figures + (zones.figures - zones.left) / 4;
  return text.length > 70 && overflows && !text.endsWith(":");
}

/** With no column headings, the table starts at the short lines just above its first figures. */
function bodyStart(gap: readonly Line[], lastBreak: number): number {
  const lastCaption = gap.findLastIndex(({ cells }) => {
    const text = textOf(cells);
    return isScaleNote(text) || parsePeriod(text) !== undefined || text.endsWith(".");
  });
  return Math.max(lastBreak + 1, lastCaption + 1, gap.length - 3);
}

/** The corner sometimes holds the first section's heading: "Assets" or "Net sales:". */
function sectionHeading(corner: readonly RawCell[], line: Line | undefined): Line[] {
  const cell = corner.at(-1);
  if (
    !cell ||
    !line?.cells.includes(cell) ||
    isCorner(cell.text) ||
    !(cell.text.endsWith(":") || says(cell.text, "side"))
  )
    return [];
  return [{ ...line, cells: [cell], words: [cell] }];
}

/** A line this long with no full stop runs on in the next. */
const FULL_LINE = 75;

/** The lines as text, with each paragraph's last few lines joined. */
function texts(lines: readonly Line[]): string[] {
  const joined: string[] = [];
  let runsOn = false;
  for (const { cells } of lines) {
    const text = textOf(cells);
    if (runsOn && /^[\p{L}\d$“"]/u.test(text) && !isStatementTitle(text))
      joined.push(`${joined.pop()?.slice(-500)} ${text}`);
    else if (text !== "") joined.push(text);
    runsOn = text.length > FULL_LINE && /[\p{Ll}\d,]$/u.test(text) && !isStatementTitle(text);
  }
  return joined;
}
