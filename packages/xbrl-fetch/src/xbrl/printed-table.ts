import { type Cell, groupBy, parseFigure } from "@fvb/taxonomy";
import { checkCells } from "../limits.js";
import type { ScannedCell, ScannedFigure, Span, TableScanner, Tag } from "./table-scanner.js";
import { plainText } from "./xml.js";

/** A heading has no figures. One figure has several tags where they are nested. */
interface PrintedRow<Value> {
  label: string;
  figures: { column: number; tags: Value[] }[];
  /** Small filers leave some amounts without a tag. */
  untagged: { column: number; cell: Cell }[];
}

/** The tagged figures of an HTML table, in its rows and columns. */
export interface PrintedTable<Value> {
  /** The printed heading of each column of figures. */
  headings: string[];
  rows: PrintedRow<Value>[];
  /** Notes are tagged as blocks of text, and the primary statements are not. */
  inNote: boolean;
}

interface SortedRow {
  label?: Span & { text: string };
  figures: (Span & { tags: Tag[] })[];
  /** Neither the label nor tagged. */
  others: (Span & { text: string })[];
}

/** More letters than a unit or a footnote mark make a cell a sentence, whose figures belong to no column. */
const SENTENCE = /^(?:[^a-z]*[a-z]){12}/i;
const NEGATIVE = /[(\-−–]\s*(?:[A-Z]{0,3}\p{Sc})?$/u;
/** The start of a figure that the filer left outside its tag, as in ".<tag>6</tag>". */
const OUTSIDE_TAG = /^[\s($]*(\d[\d,.]*|\.)$/;
const DASH = /^\p{Sc}? ?\p{Pd}$/u;
const LONGEST_AMOUNT = 40;
const OPENING_BRACKET = /^\p{Sc}? ?\( ?\p{Sc}?$/u;
/** A column's heading also covers the place of the currency sign before its figures. */
const CURRENCY_ROOM = 1;
/** Any figure but zero or a year. */
const AMOUNT = /^[\p{Sc}(\s\-−]*(?!(?:19|20)\d\d\b)(?=.*[1-9])\d[\d,.]*\s*\)?$/u;

/** Also gives each tag in a column the sign that it is printed with. */
export function printedTable(table: TableScanner): PrintedTable<Tag> {
  const rows = table.rows.map(sortRow);
  const columns = columnsOf(rows.flatMap((row) => row.figures));
  const columnOf = (span: Span): number => columns.findIndex((column) => overlap(column, span));
  const isOverFigures = ({ start }: Span): boolean => start >= (columns[0]?.start ?? 0) - CURRENCY_ROOM && start > 0;
  const isHeading = ({ label, others }: SortedRow): boolean => !!label && !isOverFigures(label) && others.length === 0;
  const printed = rows.map(({ label, figures, others }) => ({
    label: label?.text ?? "",
    figures: figures.map((figure) => ({ column: columnOf(figure), tags: figure.tags })),
    untagged:
      figures.length > 0 || (label && !isOverFigures(label)) ? amountsIn(others, columnOf, figures.length === 0) : [],
  }));
  const hasFigures = (row: PrintedRow<Tag>): boolean => row.figures.length + row.untagged.length > 0;
  const header = rows
    .slice(0, Math.max(printed.findIndex(hasFigures), 0))
    .flatMap(({ label, others }) => (label && isOverFigures(label) ? [label, ...others] : others));
  return {
    headings: columns.map((column) => headingOf(column, header, columns)),
    rows: printed.filter((row, index) => hasFigures(row) || isHeading(rows[index] as SortedRow)),
    inNote: table.inNote,
  };
}

/** A dash beside tagged figures is a blank, but a row of dashes, such as a first opening balance, is one of zeros. */
function amountsIn(
  cells: SortedRow["others"],
  columnOf: (span: Span) => number,
  dashes: boolean,
): PrintedRow<Tag>["untagged"] {
  const amounts: PrintedRow<Tag>["untagged"] = [];
  cells.forEach((span, index) => {
    const isAmount = span.text.length <= LONGEST_AMOUNT && (AMOUNT.test(span.text) || (dashes && DASH.test(span.text)));
    if (!isAmount || cells[index + 1]?.text.endsWith("%")) return;
    // The closing bracket often has a cell of its own.
    const cell = parseFigure(/^[^)]*\([^)]*$/.test(span.text) ? `${span.text})` : span.text);
    const column = columnOf(span);
    if (cell && column >= 0) amounts.push({ column, cell });
  });
  return amounts;
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** A figure shares its column with a currency sign in some rows and covers the sign's place in others. */
function columnsOf(figures: readonly Span[]): Span[] {
  const spans = [...groupBy(figures, ({ start, end }) => `${start} ${end}`).values()];
  const columns: Span[] = [];
  for (const [span] of spans.sort((a, b) => b.length - a.length)) {
    if (span && !columns.some((column) => overlap(column, span))) columns.push(span);
    checkCells(columns.length ** 2);
  }
  return columns.sort((a, b) => a.start - b.start);
}

/** What stands over every column is a title or a unit. */
function headingOf(column: Span, header: SortedRow["others"], columns: readonly Span[]): string {
  const isCaption = (cell: Span): boolean => columns.length > 1 && columns.every((each) => overlap(each, cell));
  return header
    .filter((cell) => overlap(cell, column) && !isCaption(cell))
    .map((cell) => cell.text)
    .join(" ");
}

function sortRow(cells: readonly ScannedCell[]): SortedRow {
  const row: SortedRow = { figures: [], others: [] };
  let previous = "";
  for (const cell of cells) {
    const { start, end, figures } = cell;
    const text = cell.text.length > 1 ? plainText(cell.text) : cell.text;
    const leading = !row.label && row.figures.length === 0 && row.others.length === 0;
    if (leading && (figures ? /[a-z]{4}/i : /[\p{L}\d]/u).test(text)) {
      row.label = { start, end, text: figures ? withFigures(cell) : text };
    } else if (!figures) {
      if (text) row.others.push({ start, end, text });
    } else if (!SENTENCE.test(text)) {
      for (const figure of figures) {
        readAsPrinted(figure, previous, figure === figures[0]);
        row.figures.push({ start, end, tags: figure.tags });
      }
    }
    previous = figures ? "" : text;
  }
  return row;
}

/** `previous` is the text of the cell to the left, which may hold the opening bracket. */
function readAsPrinted(figure: ScannedFigure, previous: string, first: boolean): void {
  const textBefore = figure.textBefore.trimStart().slice(-4 * LONGEST_AMOUNT);
  const digits = (first && textBefore && OUTSIDE_TAG.exec(textBefore)?.[1]) || "";
  const rest = textBefore.slice(0, textBefore.length - digits.length);
  const before = rest.length > 1 ? plainText(rest) : rest;
  // A dash before a cell's second figure makes a range.
  const negative = before ? NEGATIVE.test(before) && (first || !/[-–]$/.test(before)) : OPENING_BRACKET.test(previous);
  for (const tag of figure.tags) {
    tag.text = digits + tag.text;
    tag.printedNegative = negative;
  }
}

/** A label as printed, with the figures that stand in it: "less allowance of $120". */
function withFigures({ text, figures = [] }: ScannedCell): string {
  let label = "";
  let from = 0;
  for (const { tags, textBefore } of figures) {
    label += text.slice(from, textBefore.length) + (tags[0]?.text ?? "");
    from = textBefore.length;
  }
  return plainText(label + text.slice(from));
}
