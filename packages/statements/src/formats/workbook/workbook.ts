/** What a number format does to a number. */
export interface NumberFormat {
  /** `nothing` is the format `;;;`, which hides a cell. */
  shows: "number" | "percent" | "date" | "month" | "nothing";
  /** The decimal places that it shows, if it fixes them. */
  places?: number;
  /** The places that it moves the point to the right: 2 for a percentage, -3 for thousands. */
  shift?: number;
  /** It prints its scale beside the number, as in 1.2M. */
  suffixed?: boolean;
  /** It prints a positive number as negative, and the reverse. */
  negates?: boolean;
}

export interface CellStyle extends NumberFormat {
  indent?: number;
  bold?: boolean;
  ruleAbove?: boolean;
  ruleBelow?: boolean;
  doubleRule?: boolean;
}

export const PLAIN: CellStyle = { shows: "number" };

export interface StoredCell {
  /** From 0. */
  column: number;
  /** Absent where a formula was saved without its result. An error is its text: `#REF!`. */
  value: number | string | undefined;
  style: CellStyle;
  /** As Excel writes it, without its `=`. */
  formula: string | undefined;
}

/** A sheet as it is stored, whatever the file's format. */
export interface SheetCells {
  /** By number from 1, each from left to right. Empty rows and cells are left out. */
  rows: Map<number, StoredCell[]>;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** Each merged range's row, first column and last column. */
  merges: [number, number, number][];
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Called at most once, and for a hidden sheet only if its values are needed. Nothing means that it is missing. */
  read(): SheetCells | undefined;
}

export interface Workbook {
  sheets: Sheet[];
  /** Dates count from 1904, as on old Macs. */
  from1904?: boolean;
  /** Its writer asks for every formula to be calculated when it is opened. */
  recalculates?: boolean;
}

export function emptySheet(): SheetCells {
  return { rows: new Map(), hiddenRows: new Set(), hiddenColumns: new Set(), merges: [] };
}

/** `C12` is in column 2. */
export function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

export function lettersOf(column: number): string {
  return (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}
