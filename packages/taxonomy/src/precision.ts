import { decimalsOf, roundTo } from "./decimal.js";
import { type Cell, measureOf, type Row } from "./statement.js";

/** Fewer figures, or fewer digits, could end in zeros by being round rather than by being rounded. */
const MIN_FIGURES = 3;
const MIN_SIGNIFICANT = 1000;

/** A vendor adds lines of its own, such as a tax effect, that are not rounded. They are this share at most. */
const MAX_UNROUNDED = 0.25;

/** With this many figures, a shared ending such as 00,000 is no accident: millions were printed to one place. */
const MANY_FIGURES = 8;

/**
 * Sets the precision of figures that were rounded to thousands or millions and then written out in full, as vendors
 * and models do: where a column's amounts end in 000,000, each stands for anything within half a million.
 * Columns are judged apart, since a company may change its unit from one year to the next.
 */
export function inferPrecision(rows: readonly Row[]): void {
  const width = rows[0]?.cells.length ?? 0;
  for (let column = 0; column < width; column++) {
    const amounts: Cell[] = [];
    for (const { cells } of rows) {
      const cell = cells[column];
      if (cell && measureOf(cell.unit) === "money" && !cell.exact && !cell.fact) amounts.push(cell);
    }
    const zeros = sharedZeros(amounts.filter(({ value }) => value !== 0));
    if (zeros === undefined) continue;
    for (const cell of amounts) if (cell.value % 10 ** zeros === 0) cell.decimals = Math.min(cell.decimals, -zeros);
  }
}

function sharedZeros(amounts: readonly Cell[]): number | undefined {
  if (amounts.length < MIN_FIGURES) return undefined;
  const largest = amounts.reduce((most, { value }) => Math.max(most, Math.abs(value)), 0);
  const many = amounts.length >= MANY_FIGURES;
  return (many ? [6, 5, 4, 3] : [6, 3]).find((power) => {
    const step = 10 ** power;
    let spare = many ? amounts.length * MAX_UNROUNDED : 0;
    return largest >= MIN_SIGNIFICANT * step && amounts.every(({ value }) => value % step === 0 || --spare >= 0);
  });
}

/** A double holds 15 digits, and a chain of sums spoils the last one or two. */
const DIGITS = 15;
const MAX_PLACES = 8;
/** A number with more places than this was calculated and never rounded. */
const TYPED_PLACES = 4;

/**
 * A number that a program stored, without binary noise: 0.30000000000000004 is 0.3. One that was never rounded, such
 * as a third, is trusted only to the places that it is `displayed` with.
 */
export function storedFigure(number: number, displayed: number = 2): Cell {
  for (let decimals = 0, power = 1; decimals <= 2; decimals++, power *= 10)
    if (Math.round(number * power) / power === number) return { value: number + 0, decimals };
  const value = roundTo(Number(number.toPrecision(DIGITS)), MAX_PLACES);
  const written = decimalsOf(value);
  return { value, decimals: written > TYPED_PLACES ? Math.min(displayed, TYPED_PLACES) : written };
}
