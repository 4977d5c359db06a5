import type { Cell } from "@fvb/taxonomy";
import type { Grid } from "../grid.js";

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

export function hasFigures(row: Pick<TableRow, "cells">): boolean {
  return row.cells.some((cell) => cell !== null);
}
