import { type Cell, monthsOf, parsePeriod } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import type { Block } from "./blocks.js";
import { headingsOf } from "./headings.js";
import { type Lane, overlap, toLanes } from "./lanes.js";
import { type Figure, type Line, PLACEHOLDER, textOf } from "./lines.js";
import { isFurniture } from "./titles.js";
import { markTotals } from "./totals.js";

export interface TableRow {
  label: string;
  cells: (Cell | null)[];
  /** Orders the rows by indentation. */
  indent: number;
  total?: boolean;
  /** Which cells are printed with a currency sign. */
  signed?: boolean[];
}

/** A table with its rows and columns settled, before anything is made of what they say. */
export interface Table {
  above: string[];
  corner: string;
  /** Text in the header that belongs to no one column. */
  caption: string;
  /** For each column, from top to bottom. */
  headings: string[][];
  rows: TableRow[];
  resumes: boolean;
  complete?: boolean;
  /** A sentence on the first cell that stands among the figures and is not one. */
  unread: string | undefined;
  layout: Grid["layout"];
  name: string | undefined;
  place: string | undefined;
}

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

export function hasFigures(row: Pick<TableRow, "cells">): boolean {
  return row.cells.some((cell) => cell !== null);
}

/** Whether a column holds note numbers, page numbers, account codes, years or footnote marks. */
function isReference(lane: Lane, headings: readonly string[], leftmost: boolean): boolean {
  const every = (pattern: RegExp): boolean => {
    for (const { raw, cell } of lane.figures.values()) if (cell.fact || !pattern.test(raw.text)) return false;
    return true;
  };
  const heading = headings.at(-1) ?? "";
  if (
    /^(?:notes?|pages?|ref(?:erence)?|schedule|account|acct|code|exhibit|item|line|cik)(?:\(s\))?\.?(?: ?(?:no\.?|number|#|ref\.?|code))?$/i.test(
      heading,
    )
  ) {
    return every(/^\(?\d{1,10}(?:[.,] ?\d{1,2})*\)?$/);
  }
  if (/^pages?\b/i.test(headings[0] ?? "")) return true;
  if (every(/^(?:19|20)\d\d$/) && (lane.figures.size > 2 || /year|matur|due|date|expir/i.test(heading))) return true;
  if (heading !== "" && !(leftmost && monthsOf(heading) && !parsePeriod(heading))) return false;
  return every(/^(?:\(\d\)|[-–—])$/) || (lane.figures.size > 3 && every(/^[1-9]\d{0,2}$/) && ascends(lane));
}

function ascends(lane: Lane): boolean {
  const values = [...lane.figures.values()].map(({ cell }) => cell.value);
  return values.filter((value, index) => value < (values[index - 1] ?? 0)).length <= values.length / 10;
}

/** Gives a row's label cells, leaving out a column of codes or one that says the same on every row. */
function labeller(lines: readonly Line[], figuresStart: number): (line: Line) => RawCell[] {
  const reporting = lines.filter((line) => line.figures.length > 0);
  const repeated = (reporting.length > 2 ? (reporting[0]?.words ?? []) : []).filter(({ text, start }) =>
    reporting.every(
      ({ words }) => words.length > 1 && words.some((cell) => cell.start === start && cell.text === text),
    ),
  );
  return ({ words }) => {
    if (words.length < 2 && (words[0]?.start ?? 0) < figuresStart) return words;
    const cells = words.filter(
      (cell) =>
        cell.start < figuresStart &&
        !PLACEHOLDER.test(cell.text) &&
        !repeated.some(({ start }) => start === cell.start),
    );
    const worded = cells.filter(
      (cell) => !/^[\d.,() -]+$|^\W+$/.test(cell.text) || parsePeriod(cell.text)?.end.includes("-"),
    );
    return worded.length > 0 ? worded : cells;
  };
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

function withoutLeaders(label: string): string {
  let end = label.length;
  while (end > 0 && ". …_$".includes(label.charAt(end - 1))) end--;
  return label.length - end > 1 ? label.slice(0, end) : label;
}

/** Joins a label that runs over several rows, whichever of them holds the figures. */
function joinWrapped(rows: readonly TableRow[], layout: Grid["layout"]): TableRow[] {
  const joined: TableRow[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (!last || (hasFigures(last) && hasFigures(row)) || !continues(last, row, layout)) joined.push(row);
    else
      joined[joined.length - 1] = {
        ...(hasFigures(last) ? last : row),
        label: `${last.label} ${row.label}`.trim(),
        indent: last.indent,
      };
  }
  return joined;
}

function continues(first: TableRow, second: TableRow, layout: Grid["layout"]): boolean {
  if (first.label.endsWith(":") || first.label === "" || first.label.length > 600) return false;
  if (hasFigures(first)) return layout === "page" && /^[a-z]/.test(second.label) && !second.label.endsWith(":");
  if (/^commitments|contingencies/i.test(first.label) && !/^[a-z(]/.test(second.label)) return false;
  if (
    /(?:\b(?:and|of|for|to|in|from|by|on|or|the|at|with|before|net of|per)|[,;&–-])$/.test(first.label) &&
    first.label.length > 20
  )
    return true;
  if (first.label.split("(").length > first.label.split(")").length) return true;
  if (layout === "page" && second.label === "") return true;
  return (
    /^\p{Lu}/u.test(first.label) &&
    first.label.length > 25 &&
    /^(?:\(?[a-z]{2,}\b|\$?\d[\d,.]* (?:shares|and))/.test(second.label) &&
    !/^\(\w+\) [A-Z]/.test(second.label)
  );
}
