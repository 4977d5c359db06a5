import { type Cell, shiftPoint, storedFigure } from "@fvb/taxonomy";
import { serialDate } from "../../grid.js";
import type { CellStyle } from "./styles.js";

/** A stored number as a figure. A percentage is in percent, as it is displayed. */
export function toFigure(stored: number, { shows, places }: CellStyle): Cell {
  const cell = storedFigure(shows === "percent" ? shiftPoint(stored, 2) : stored, places);
  // 13 in a format of one place is 13.0. But accounting formats show whole numbers with two places, rounded or not.
  if (places === 1) cell.decimals = Math.max(cell.decimals, 1);
  if (shows === "percent") cell.unit = "percent";
  return cell;
}

/** A date as its format shows it. Old Macs count days from 1904. */
export function toDate(serial: number, { shows }: CellStyle, from1904: boolean): string | undefined {
  if (!(serial >= 3000 && serial < 100_000)) return undefined;
  const date = serialDate(serial + (from1904 ? 1462 : 0));
  return shows === "month" && date.endsWith("-01") ? date.slice(0, 7) : date;
}
