import { type Cell, type Position, shiftPoint, storedFigure } from "@fvb/taxonomy";
import type { NumberFormat } from "./workbook.js";

/** The built-in number formats, by what they show (ECMA-376, part 1, 18.8.30). */
const BUILT_IN: readonly (readonly [string, number[]])[] = [
  ["0", [1, 3, 5, 6, 37, 38, 41, 42]],
  ["0.00", [2, 4, 7, 8, 39, 40, 43, 44]],
  ["0%", [9]],
  ["0.00%", [10]],
  ["d-m-y", [14, 15, 16, 22]],
  ["mmm-yy", [17]],
];

export function builtInFormats(): Map<number, NumberFormat> {
  return new Map(BUILT_IN.flatMap(([code, ids]) => ids.map((id) => [id, parseNumberFormat(code)] as const)));
}

/** Reads a format code such as `#,##0,;(#,##0,)` (ECMA-376, part 1, 18.8.31). */
export function parseNumberFormat(code: string): NumberFormat {
  // Padding, colours and conditions print nothing. Of quoted text only signs and suffixes matter.
  const [first = "", second] = code
    .slice(0, 255)
    .replace(/"([^"]*)"|\\(.)|[_*].|\[[^\]]*\]/g, (_, quoted = "", escaped = "") => markOf(quoted + escaped))
    .replace(/general/gi, "@")
    .split(";");
  if (first.trim() === "" && second?.trim() === "") return { shows: "nothing" };
  if (/d/i.test(first)) return { shows: "date" };
  if (/y|mmm/i.test(first)) return { shows: "month" };
  const fixed = /[0#]/.test(first) && !/e/i.test(first);
  const commas = /[0#?](,+)(?![0#?,])/.exec(first)?.[1]?.length ?? 0;
  return {
    shows: /[%‰]/.test(first) ? "percent" : "number",
    places: fixed ? (/\.([0#]+)/.exec(first)?.[1]?.length ?? 0) : undefined,
    shift: (first.includes("%") ? 2 : 0) - 3 * commas,
    suffixed: commas > 0 && first.includes("×"),
    negates: /^[^0#]*[-(][^0#]*[0#]/.test(first) && (second === undefined || !/[-(]/.test(second)),
  };
}

/** Stands for printed text: `‰` for a percent sign that moves no point, and `×` for a scale. */
function markOf(text: string): string {
  if (/^[-(]$/.test(text)) return text;
  if (text.includes("%")) return "‰";
  return /^ ?(?:[kmb]|[mb]n|mm|mio\.?)\)? ?$/i.test(text) ? "×" : "";
}

/** A stored number in the units and with the sign that its format shows it in. */
export function asShown(stored: number, { shift = 0, negates }: NumberFormat): number {
  return shiftPoint(negates ? 0 - stored : stored, shift);
}

export function toFigure(stored: number, format: NumberFormat, place: string, at: Position): Cell {
  const { shows, places } = format;
  const { value, decimals } = storedFigure(asShown(stored, format), places);
  // Fields that are added later take room of their own, which counts in a long sheet.
  const cell: Cell = { value, decimals, place, at };
  // 13 in a format of one place is 13.0. But accounting formats show whole numbers with two places, rounded or not.
  if (places === 1) cell.decimals = Math.max(cell.decimals, 1);
  if (places !== undefined && places !== cell.decimals) cell.shown = places;
  if (shows === "percent") cell.unit = "percent";
  return cell;
}
