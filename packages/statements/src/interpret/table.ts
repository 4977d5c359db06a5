import type { Cell, Unread } from "@fvb/taxonomy";
import type { Grid } from "../grid.js";

export interface TableRow {
  label: string;
  cells: (Cell | null)[];
  /** Orders the rows by indentation. */
  indent: number;
  total?: boolean;
  /** Of a row with no figures, whether its label is bold. */
  bold?: boolean;
  /** Which cells are printed with a currency sign, if any is. */
  signed?: boolean[];
  /** In print, the next line's first word would not have fitted after its label. */
  full?: boolean;
  /** The year that a column beside the label gives it. */
  year?: string;
  notes?: string[];
  unread?: Unread[];
}

/** What leads up to a printed table. */
export interface Lead {
  /** The last few since the table before, each whole. */
  paragraphs: string[];
  /** The nearest, which may stand before other tables. */
  heading: string | undefined;
}

/** A table with its rows and columns settled, before anything is made of what they say. */
export interface Table {
  above: string[];
  lead?: Lead;
  corner: string;
  /** Text in the header that belongs to no one column. */
  caption: string;
  /** For each column, from top to bottom. */
  headings: string[][];
  rows: TableRow[];
  resumes: boolean;
  complete?: boolean;
  /** How many tables come before it in the document. */
  order: number;
  layout: Grid["layout"];
  name: string | undefined;
  place: string | undefined;
}

export function hasFigures(row: Pick<TableRow, "cells">): boolean {
  return row.cells.some((cell) => cell !== null);
}
