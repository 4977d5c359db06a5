import type { Role } from "./roles.js";
import type { StatementKind } from "./statement-kind.js";

/** A period is its dates. A balance has only `end`. */
export interface Period {
  /** The first day, as `2023-01-01`. */
  start?: string;
  /** The last day, as precisely as the source gives it: `2023-12-31`, `2023-12` or `2023`. */
  end: string;
  /** The length, where print gives it in place of a first day: "Three months ended". */
  months?: number;
}

/** XBRL dimensions: from axis to member, both as prefixed names. */
export type Members = Readonly<Record<string, string>>;

/** What a figure is tagged as in XBRL. */
export interface Fact {
  /** A prefixed name: `us-gaap:Assets`. */
  concept: string;
  period: Period;
  /** Absent for the entity as a whole. */
  members?: Members;
  /** The tagged value has the opposite sign to the printed one. */
  negated?: boolean;
  /** Names the occurrence in the source. Cells that share it are one figure, presented twice. */
  id?: string;
}

/** Where something stands in its file, for a program that marks it there. Each format gives the fields that it has. */
export interface Position {
  /** The file's name, where a document is made of several. */
  file?: string;
  /** From 1. */
  page?: number;
  /** Left, bottom, right and top in the page's own points, as a PDF annotation takes them. */
  box?: readonly [number, number, number, number];
  sheet?: string;
  /** `C12`, of text. A sheet's figures share one position, and `addressOf` gives each one's cell. */
  cell?: string;
  /** Characters from the start of the file's text, or of a Word file's body, footnotes and endnotes in turn. */
  offset?: number;
}

/** What a reader had to guess about a figure: its digits, its sign, the column or line that it is in, or its unit. */
export const DOUBTS = ["value", "sign", "column", "row", "unit"] as const;
export type Doubt = (typeof DOUBTS)[number];

/** A workbook's formula. */
export interface Formula {
  /** Without its `=`. */
  text: string;
  /** If it only adds and subtracts: the cells of its own sheet that hold numbers, each with its sign. */
  terms?: { cell: string; weight: number /** The value, as shown, of a cell that is hidden. */; hidden?: number }[];
  /** What the numbers typed into such a formula come to, as shown. */
  typed?: number;
}

export interface Cell {
  /**
   * The figure with its printed sign and scale: "(6,331)" in millions is -6331. A dash is 0. A number holds any
   * decimal of 15 digits exactly as written, and `exactSum` adds such numbers without binary rounding.
   */
  value: number;
  /** The places that `value` is rounded to: 2 for 6.13, 0 for 6,331, -3 for 6,331,000 known to the thousand. */
  decimals: number;
  /** The places that a workbook's format shows, where they are not `decimals`. */
  shown?: number;
  /** The power of ten that `value` stands in: 6 for millions. Absent means 0. */
  scale?: number;
  /** The source says that the figure is not rounded (XBRL's `decimals="INF"`). */
  exact?: boolean;
  /** A currency code, `shares`, `USD/shares` (`/shares` if the currency is unknown), `percent`, `pure` or another. */
  unit?: string;
  /** Where a person finds it in the source: `Sheet1!C12`, `line 40`, `page 7`. Never a path. */
  place?: string;
  at?: Position;
  fact?: Fact;
  formula?: Formula;
  doubt?: Doubt;
}

/** Something that stands where a figure would, and gives none. Its cell is `null`, and is never taken as zero. */
export interface Unread {
  column: number;
  /** As printed: `1,2O4`, `#REF!`, `[●]`. */
  text: string;
  /** It is left open on purpose, as in a draft, or said not to be known. */
  placeholder?: boolean;
  place?: string;
  at?: Position;
}

/** Where a figure is written in the prose: an index into the set's `prose`, and the span of that paragraph's `text`. */
export interface Quote {
  paragraph: number;
  start: number;
  end: number;
}

export interface Row {
  label: string;
  /** One for each column; `null` where nothing is printed. A heading has only nulls. */
  cells: (Cell | null)[];
  /** Indentation, from 0. */
  depth?: number;
  /** Set by a source that knows it. Otherwise `rolesOf` finds it from the concept or the label. */
  role?: Role;
  concept?: string;
  /** The members that set this row apart from others of its concept. */
  members?: Members;
  /** Where periods run down the rows, as in a statement of equity. */
  period?: Period;
  /** The source marks the row as a total, by a label role, a rule above the figures or a formula. */
  total?: boolean;
  /** The source marks the row as one end of a roll-forward. */
  balance?: "opening" | "closing";
  /** The notes that the row refers to, in its label or in a column of their own: `5`, `12(a)`. */
  notes?: string[];
  unread?: Unread[];
  /** Only in a report's `text`, where a row is one figure of a sentence. */
  quote?: Quote;
}

export interface Column {
  /** The heading as printed, its rows joined by spaces. */
  label: string;
  period?: Period;
  members?: Members;
}

/** A sum that the source declares. Lines are named by concept, or else by label. */
export interface Sum {
  total: string;
  /** A weight applies to the tagged value, whatever sign is printed. Untagged, it applies to the printed value. */
  parts: { line: string; weight: number }[];
}

export interface Statement {
  title: string;
  kind: StatementKind;
  columns: Column[];
  /** In printed order. */
  rows: Row[];
  sums: Sum[];
  /** `true` if every line is known to be here, `false` if lines are known to be missing, absent if unknown. */
  complete?: boolean;
  /** Where a document holds several filings, the one that this belongs to. Ties stay within a filing. */
  filing?: string;
  /** Where it starts in the source: a sheet, a page or a line. */
  place?: string;
}

/** A paragraph or a heading. Running headers and page numbers are neither. */
export interface Paragraph {
  /** With single spaces, and its lines joined. */
  text: string;
  /** The number of statements that come before it in the document. */
  after: number;
  /** It is a heading of this rank. Only the order of ranks matters: 1 is the highest. */
  heading?: number;
  place?: string;
  at?: Position;
  /** Where its further lines on a page stand, and the numbers in it: each from an index of `text` until the next. */
  lines?: { from: number; at: Position }[];
}

/** What every reader produces and every stage consumes. */
export interface StatementSet {
  statements: Statement[];
  /** The text around the tables, in order. */
  prose?: Paragraph[];
  company?: { name?: string; ticker?: string; cik?: string };
  /** `10-K`, `10-Q`. */
  form?: string;
  /** The last day that the document reports on. */
  periodEnd?: string;
  /** What the reader found missing or could not read, a sentence each. The verifier reports them as warnings. */
  notices?: string[];
}

/** A cell's position in a set, each index from 0. */
export interface CellRef {
  statement: number;
  row: number;
  column: number;
}

export function cellAt(set: StatementSet, ref: CellRef): Cell | undefined {
  return set.statements[ref.statement]?.rows[ref.row]?.cells[ref.column] ?? undefined;
}

/** The cell of a workbook that a figure stands in: `C12`. */
export function addressOf({ at, place }: Cell): string | undefined {
  return at?.cell ?? (at?.sheet === undefined ? undefined : place?.slice(place.lastIndexOf("!") + 1));
}

/** A cell's period: its tag's, or else its row's, or else its column's. */
export function periodAt(statement: Statement, row: number, column: number): Period | undefined {
  const line = statement.rows[row];
  return line?.cells[column]?.fact?.period ?? line?.period ?? statement.columns[column]?.period;
}

export type Measure = "money" | "per-share" | "shares" | "ratio" | "other";

/** What a unit counts. A figure with no unit is taken as money. */
export function measureOf(unit: string | undefined): Measure {
  if (unit === undefined || unit === "USD" || /^[A-Z]{3}$/.test(unit)) return "money";
  if (unit === "shares") return "shares";
  if (unit.endsWith("/shares")) return "per-share";
  return unit === "percent" || unit === "pure" ? "ratio" : "other";
}

/** A column's first rows show what it holds. */
const TELLING_ROWS = 30;

/** Whether a column has mostly large whole numbers. Its heading may then have words of its neighbour's rate or price. */
export function holdsAmounts(rows: readonly Pick<Row, "cells">[], column: number): boolean {
  const cells = rows.slice(0, TELLING_ROWS).flatMap(({ cells }) => (cells[column]?.value ? cells[column] : []));
  const large = cells.filter(({ value, decimals }) => decimals <= 0 && Math.abs(value) >= 1000);
  return large.length > Math.max(2, cells.length / 2);
}
