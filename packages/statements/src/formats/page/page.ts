import type { Position } from "@fvb/taxonomy";
import type { RawCell } from "../../grid.js";

/** Text on one baseline. Any one measure serves, with `y` growing down the page as it is read. */
export interface TextRun extends Pick<RawCell, "text" | "start" | "end" | "bold" | "figure" | "at" | "doubt"> {
  /** Of the baseline. */
  y: number;
  /** Of the type. */
  size: number;
  /** A space comes before it, however narrow. */
  spaced?: boolean;
}

/** A level line that is drawn. */
export interface DrawnRule {
  start: number;
  end: number;
  y: number;
}

/** Where text stands on a page. */
export type Area = Pick<TextRun, "start" | "end" | "y" | "size">;

export interface Page {
  /** In any order. */
  runs: TextRun[];
  rules?: DrawnRule[];
  place?: string;
  /** The position of a cell or a line. Without this, each has that of its first run. */
  locate?(area: Area): Position;
}
