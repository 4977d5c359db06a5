import { type HtmlCell, type HtmlGrid, SENTENCE, type TaggedCell } from "@fvb/statements/inline";
import { type Cell, groupBy, parseFigure, type Unread } from "@fvb/taxonomy";
import { checkCells } from "../limits.js";

/** A heading has no figures. One figure has several tags where they are nested. */
interface TaggedRow {
  label: string;
  figures: { column: number; tags: TaggedCell[] }[];
  /** Small filers leave some amounts without a tag, and a tag that cannot be read is as good as none. */
  untagged: { column: number; cell: Cell }[];
  unread: Unread[];
}

/** The tagged figures of an HTML table, in its rows and columns. */
export interface TaggedTable {
  /** The printed heading of each column of figures. */
  headings: string[];
  rows: TaggedRow[];
  /** Notes are tagged as blocks of text, and the primary statements are not. */
  inNote: boolean;
  /** It was found from the positions of its text, so a figure may have been missed. */
  drawn?: boolean;
}

type Span = Pick<HtmlCell, "start" | "end">;

interface SortedRow {
  label?: HtmlCell;
  figures: (Span & { tags: TaggedCell[] })[];
  /** Neither the label nor tagged. */
  others: HtmlCell[];
}

const DASH = /^\p{Sc}? ?\p{Pd}$/u;
const LONGEST_AMOUNT = 40;
/** A column's heading also covers the place of the currency sign before its figures. */
const CURRENCY_ROOM = 1;
/** Any figure but zero or a year. */
const AMOUNT = /^[\p{Sc}(\s\-−]*(?!(?:19|20)\d\d\b)(?=.*[1-9])\d[\d,.]*\s*\)?$/u;

/** Gives nothing for a grid that is no table, or has no tagged figure in a column. */
export function taggedTable(grid: HtmlGrid): TaggedTable | undefined {
  if (grid.layout !== "table" || !grid.rows.some(({ cells }) => cells.some((cell: HtmlCell) => cell.tagged)))
    return undefined;
  const rows = grid.rows.map(({ cells }) => sortRow(cells));
  const columns = columnsOf(rows.flatMap((row) => row.figures));
  if (columns.length === 0) return undefined;
  const columnOf = (span: Span): number => columns.findIndex((column) => overlap(column, span));
  const isOverFigures = ({ start }: Span): boolean => start >= (columns[0]?.start ?? 0) - CURRENCY_ROOM && start > 0;
  const isHeading = ({ label, others }: SortedRow): boolean => !!label && !isOverFigures(label) && others.length === 0;
  const printed = rows.map(({ label, figures, others }): TaggedRow => {
    const reports = figures.length > 0 || (label && !isOverFigures(label)) || others.some((cell) => cell.tagged);
    const { untagged, unread } = amountsIn(reports ? others : [], columnOf, figures.length === 0);
    return {
      label: label?.text ?? "",
      figures: figures.map((figure) => ({ column: columnOf(figure), tags: figure.tags })),
      untagged,
      unread,
    };
  });
  const header = rows
    .slice(0, Math.max(printed.findIndex(showsFigures), 0))
    .flatMap(({ label, others }) => (label && isOverFigures(label) ? [label, ...others] : others));
  return {
    headings: columns.map((column) => headingOf(column, header, columns)),
    rows: printed.filter((row, index) => showsFigures(row) || isHeading(rows[index] as SortedRow)),
    inNote: grid.inNote ?? false,
  };
}

export function showsFigures({ figures, untagged, unread }: TaggedRow): boolean {
  return figures.length + untagged.length + unread.length > 0;
}

/** A dash beside tagged figures is a blank, but a row of dashes, such as a first opening balance, is one of zeros. */
function amountsIn(
  cells: readonly HtmlCell[],
  columnOf: (span: Span) => number,
  dashes: boolean,
): Pick<TaggedRow, "untagged" | "unread"> {
  const found: Pick<TaggedRow, "untagged" | "unread"> = { untagged: [], unread: [] };
  cells.forEach((span, index) => {
    const { text, at, tagged, doubt } = span;
    const isAmount = text.length <= LONGEST_AMOUNT && (AMOUNT.test(text) || ((dashes || tagged) && DASH.test(text)));
    if (!tagged && (!isAmount || cells[index + 1]?.text.endsWith("%"))) return;
    // The closing bracket often has a cell of its own.
    const cell = isAmount ? parseFigure(/^[^)]*\([^)]*$/.test(text) ? `${text})` : text) : undefined;
    const column = columnOf(span);
    if (column < 0) return;
    if (cell) found.untagged.push({ column, cell: { ...cell, at, ...(doubt && { doubt }) } });
    else if (tagged) found.unread.push({ column, text, at });
  });
  return found;
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** A figure shares its column with a currency sign in some rows and covers the sign's place in others. */
function columnsOf(figures: readonly Span[]): Span[] {
  const spans = [...groupBy(figures, ({ start, end }) => start * 1e6 + end).values()];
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

function sortRow(cells: readonly HtmlCell[]): SortedRow {
  const row: SortedRow = { figures: [], others: [] };
  for (const cell of cells) {
    const { start, end, text, tagged } = cell;
    const leading = !row.label && row.figures.length === 0 && row.others.length === 0;
    if (leading && !cell.figure && (tagged ? /\p{L}{4}/u : /[\p{L}\d]/u).test(text)) row.label = cell;
    else if (!tagged) row.others.push(cell);
    else if (SENTENCE.test(text)) continue;
    else if (tagged.every((figure) => figure.cells.length === 0)) row.others.push(cell);
    else for (const { cells: tags } of tagged) if (tags.length > 0) row.figures.push({ start, end, tags });
  }
  return row;
}
