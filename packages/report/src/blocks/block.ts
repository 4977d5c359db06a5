import type { Estimate } from "@fvb/stats";
import type { TopLevelSpec } from "vega-lite";

/** `percent` and `points` take a share, and show it times 100; `points` is a difference, and shows its sign. */
export type ColumnFormat = "text" | "count" | "percent" | "points" | "decimal" | "p";

export interface TableColumn {
  label: string;
  /** Default `text`. */
  format?: ColumnFormat;
}

/** An estimate shows with its interval. `undefined` and NaN show as a dash. */
export type TableCell = string | number | Estimate | undefined;

interface Titled {
  /** Unique in a report, and the name of the exported file: `recall-by-category`. */
  id: string;
  title: string;
  /** How to read it. */
  caption?: string;
}

export interface Table extends Titled {
  kind: "table";
  columns: TableColumn[];
  rows: TableCell[][];
  /** Folded on the page, and left out of text unless all of it is asked for. */
  secondary?: boolean;
}

export interface Chart extends Titled {
  kind: "chart";
  /** Vega-Lite, with its data inline. Users' text belongs in the data, never in a field name or an expression. */
  spec: TopLevelSpec;
}

export interface Note {
  kind: "note";
  text: string;
  /** Something that changes what the figures mean. It is shown in every format. */
  warning?: boolean;
}

export interface ItemDetail {
  heading: string;
  text: string;
  /** Aligned text, set in fixed width on a pane of its own. */
  fixed?: boolean;
  /** Ranges of `text` to highlight, from and to, in order and apart. */
  marks?: [number, number][];
}

/** A list to filter and search, whose rows open to show their details. */
export interface ItemList extends Titled {
  kind: "list";
  /** A `filter` column gets a menu of its values. */
  columns: { label: string; filter?: boolean }[];
  items: { cells: string[]; details: ItemDetail[] }[];
}

export type Block = Table | Chart | Note | ItemList;

export interface Section {
  title: string;
  blocks: Block[];
}

/** A section of the blocks that apply. One that is left with no rows or blocks is not shown. */
export function section(title: string, ...blocks: (Block | false | undefined)[]): Section {
  const shown = (block: Block | false | undefined): block is Block =>
    Boolean(block && (block.kind !== "table" || block.rows.length > 0));
  return { title, blocks: blocks.filter(shown) };
}
