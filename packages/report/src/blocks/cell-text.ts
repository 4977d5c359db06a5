import { formatFigure } from "@fvb/taxonomy";
import type { ColumnFormat, TableCell, TableColumn } from "./block.js";

const FORMATS: Readonly<Record<ColumnFormat, (value: number) => string>> = {
  text: String,
  count: (value: number): string => formatFigure(value, 0),
  percent: (value: number): string => formatFigure(value * 100, 1),
  points: (value: number): string => `${value > 0 ? "+" : ""}${(value * 100).toFixed(1)}`,
  decimal: (value: number): string => value.toFixed(2),
  p: (value: number): string => {
    // The smallest numbers that a double holds are near 1e-308, so 0 here means "smaller still".
    if (value === 0) return "<1e-300";
    return value < 0.001 ? value.toExponential(2) : value.toFixed(3);
  },
};

export function isNumeric({ format = "text" }: TableColumn): boolean {
  return format !== "text";
}

export function columnHeading({ label, format }: TableColumn): string {
  return format === "percent" ? `${label} %` : label;
}

/** What a cell of figures is sorted by. A bound such as "≤ 0.5" goes by its figure. */
export function cellValue(cell: TableCell): number {
  if (typeof cell === "string") return Number.parseFloat(cell.replace(/^[≤>] /, ""));
  return (typeof cell === "object" ? cell.value : cell) ?? Number.NaN;
}

/** A cell's figure and, if it has one, its interval. */
export function cellParts(cell: TableCell, { format = "text" }: TableColumn): { figure: string; interval?: string } {
  if (typeof cell === "string") return { figure: cell };
  const value = typeof cell === "object" ? cell.value : cell;
  if (value === undefined || Number.isNaN(value)) return { figure: "–" };
  const show = FORMATS[format];
  if (typeof cell !== "object" || Number.isNaN(cell.low)) return { figure: show(value) };
  return { figure: show(value), interval: `[${show(cell.low)}, ${show(cell.high)}]` };
}
