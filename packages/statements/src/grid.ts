import type { Cell, Doubt, Formula, Paragraph, Position, StatementSet } from "@fvb/taxonomy";

/** A cell that is not empty, as a format finds it. */
export interface RawCell {
  /** Trimmed, with single spaces. */
  text: string;
  /** Its left and right edge, in any one measure: columns, characters or points. */
  start: number;
  end: number;
  /** How far the text stands in from `start`. Only the order of indents matters. */
  indent?: number;
  bold?: boolean;
  ruleAbove?: boolean;
  ruleBelow?: boolean;
  /** A double rule below. */
  doubleRule?: boolean;
  /** The figure, where the source stores a number or tags one. A tagged figure has its tagged sign. */
  figure?: Cell;
  /** A formula adds it up from the cells above. */
  summed?: boolean;
  /** These four pass to the figure that the cell gives. */
  place?: string;
  at?: Position;
  doubt?: Doubt;
  formula?: Formula;
}

export interface RawRow {
  /** From left to right. An empty row has none. */
  cells: RawCell[];
  place?: string;
  /** Where the whole line stands. Its first cell's position serves otherwise. */
  at?: Position;
  /** Where the numbers among its words stand, in order, if each has a box. */
  numbers?: { text: string; at: Position }[];
  /** Outside a table, it is a heading of this rank. Without one, bold lines and statements' titles rank lowest. */
  heading?: number;
  /** Outside a table, whether it goes on with the paragraph above. Otherwise a page's lines are joined by their length. */
  continues?: boolean;
  /** In print, it stands well clear of the line above. */
  apart?: boolean;
  /** It is repeated from page to page. It may head a table, but is no part of the prose. */
  running?: boolean;
}

/** A paragraph or a heading outside any grid. A heading's rank is any number, of which the least is the highest. */
export type TextBlock = Omit<Paragraph, "after">;

/** Rows of cells that may hold any number of tables, with their titles and the text between them. */
export interface Grid {
  rows: RawRow[];
  /**
   * - `table`: marked up as one table, with true spans.
   * - `sheet`: a lattice, where a heading over several columns stands in the first of them.
   * - `page`: lines of print, where such a heading is centred and prose runs between the tables.
   */
  layout: "table" | "sheet" | "page";
  /** Cells are in order but not in columns, so a row with blanks cannot be placed for certain. */
  unaligned?: boolean;
  /** The text since the previous grid. */
  above?: TextBlock[];
  /** Its table is read in another way, so only the text above it is left, which titles no other. */
  taken?: boolean;
  /** A sheet's name, which stands in for a missing title. */
  name?: string;
}

/** Only this many lines of text before a table can hold its title and scale. */
export const LINES_ABOVE = 12;

/** What a format finds in a file. It may add statements and details that need no interpretation. */
export interface Layout extends Partial<Omit<StatementSet, "prose">> {
  grids: Grid[];
  /** The text after the last grid. */
  below?: TextBlock[];
  /** The document's first lines, which may name its form and company. */
  cover?: string[];
  /** The tagged facts of its cover page, such as `DocumentFiscalYearFocus`. */
  dei?: Record<string, string>;
}

/** Text with single spaces and ordinary digits, and without characters that do not print. */
export function tidy(text: string): string {
  const trimmed = text.trim();
  // Beside ASCII, these are the accented letters, dashes, quotation marks and signs that most texts keep to.
  if (!/[^ -~¡-¬®-ſ‐-‧€™]| {2}/.test(trimmed)) return trimmed;
  return trimmed
    .replace(/[\s\p{Cc}\u200b]{2,}|[^\S ]|[\p{Cc}\u200b]/gu, " ")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\uff01-\uff5e]+/g, (wide) => wide.normalize("NFKC"))
    .replace(/ {2,}/g, " ")
    .trim();
}

/** A row of a lattice from the text of each of its cells. */
export function latticeRow(texts: readonly string[], place: string): RawRow {
  const cells: RawCell[] = [];
  texts.forEach((raw, start) => {
    const text = tidy(raw);
    if (text) cells.push({ text, start, end: start + 1, indent: raw.length - raw.trimStart().length });
  });
  return { cells, place };
}

/** The date of a spreadsheet's serial number, which counts days from the end of 1899. */
export function serialDate(serial: number): string {
  return new Date(Date.UTC(1899, 11, 30 + Math.floor(serial))).toISOString().slice(0, 10);
}
