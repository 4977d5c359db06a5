import { type Cell, decimalsOf, roundTo, shiftPoint } from "@fvb/taxonomy";
import { serialDate } from "../../grid.js";
import type { CellStyle } from "./styles.js";

/** Excel keeps 15 digits, and a chain of sums spoils the last one or two. */
const DIGITS = 15;
const MAX_PLACES = 8;
/** A number with more places than this was calculated and never rounded. */
const TYPED_PLACES = 4;
/** Such a number is trusted as far as it is displayed, or to this many places if its format does not say. */
const TRUSTED_PLACES = 2;

const POWERS = [1, 10, 100];

/** A stored number as a figure, without binary noise. A percentage is in percent, as it is displayed. */
export function toFigure(stored: number, { shows, places }: CellStyle): Cell {
  const number = shows === "percent" ? shiftPoint(stored, 2) : stored;
  const typed = POWERS.findIndex((power) => Math.round(number * power) / power === number);
  const value = typed >= 0 ? number + 0 : roundTo(Number(number.toPrecision(DIGITS)), MAX_PLACES);
  const written = typed >= 0 ? typed : decimalsOf(value);
  // 13 in a format of one place is 13.0. But accounting formats show whole numbers with two places, rounded or not.
  const decimals =
    written > TYPED_PLACES ? Math.min(places ?? TRUSTED_PLACES, TYPED_PLACES) : Math.max(written, places === 1 ? 1 : 0);
  return shows === "percent" ? { value, decimals, unit: "percent" } : { value, decimals };
}

/** A date as its format shows it. Old Macs count days from 1904. */
export function toDate(serial: number, { shows }: CellStyle, from1904: boolean): string | undefined {
  if (!(serial >= 3000 && serial < 100_000)) return undefined;
  const date = serialDate(serial + (from1904 ? 1462 : 0));
  return shows === "month" && date.endsWith("-01") ? date.slice(0, 7) : date;
}
