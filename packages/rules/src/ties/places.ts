import { addTo } from "@fvb/taxonomy";
import { type Figure, stepsOf } from "../ledger.js";
import type { Entry, Quantity } from "../prose/lines.js";
import { holds, type Relation, tie } from "../relation.js";

/** One line's figure for one period. */
export interface Place {
  line: Quantity;
  entry: Entry;
}

/** A figure of fewer steps recurs by chance. */
const LEAST_STEPS = 20;
/** The most places of one figure that are compared. */
const MOST_PLACES = 12;
/** A summary has up to this many digits fewer than the statements. */
const MOST_DROPPED = 7;

function agree(a: number | undefined, b: number | undefined): boolean {
  return !a || !b || a === b;
}

export function isSameTime({ when: a }: Entry, { when: b }: Entry): boolean {
  return !!a.year && a.year === b.year && agree(a.month, b.month) && agree(a.months, b.months);
}

/** What brings `other` nearest to `figure`: either sign, and the scale that one of their tables may not have said. */
export function nearestFactor(figure: Figure, other: Figure): number {
  const sign = figure.amount * other.amount < 0 ? -1 : 1;
  const a = figure.cell;
  const b = other.cell;
  if (a.scale === b.scale || ((a.scale || a.fact) && (b.scale || b.fact))) return sign;
  const distance = (x: number, y: number): number => Math.abs(Math.log(Math.abs(x / y)));
  const asPrinted = distance(a.value, b.value) < distance(figure.amount, other.amount);
  return asPrinted ? sign * 10 ** ((a.scale ?? 0) - (b.scale ?? 0)) : sign;
}

/** That factor, if the two then agree. */
export function factorBetween(figure: Figure, other: Figure): number | undefined {
  const factor = nearestFactor(figure, other);
  if (figure.measure !== other.measure) return undefined;
  return figure.amount === factor * other.amount || holds(tie(figure, other, factor)) ? factor : undefined;
}

export function inferredTie(figure: Figure, other: Figure, factor: number): Relation {
  return Object.assign(tie(figure, other, factor), { basis: "inferred" });
}

/** Where the tables print each amount, to whatever precision. */
export class Places {
  readonly #asPrinted: Map<number, Place[]> = new Map();
  /** The same figures, as they would be printed in the document's rounder tables. */
  readonly #rounded: Map<number, Place[]> = new Map();
  readonly #steps: number[];

  /** The first lines are kept where an amount has too many places. */
  constructor(lines: readonly Quantity[]) {
    const telling: Place[] = [];
    for (const line of lines) {
      for (const entry of line.entries)
        if (entry.when.year && stepsOf(entry.of) >= LEAST_STEPS) telling.push({ line, entry });
    }
    this.#steps = [...new Set(telling.map(({ entry }) => 2 * entry.of.slack))];
    const keep = (index: Map<number, Place[]>, key: number, place: Place): void => {
      if ((index.get(key)?.length ?? 0) < MOST_PLACES) addTo(index, key, place);
    };
    for (const place of telling) {
      keep(this.#asPrinted, keyOf(place.entry, 2 * place.entry.of.slack), place);
      for (const key of this.#rounderKeys(place.entry)) keep(this.#rounded, key, place);
    }
  }

  /** The places in other tables that have this entry's amount for its period. */
  of(entry: Entry): Place[] {
    const { of: figure } = entry;
    if (stepsOf(figure) < LEAST_STEPS) return [];
    const key = keyOf(entry, 2 * figure.slack);
    const found: Place[] = [];
    const look = (places: readonly Place[] = []): void => {
      for (const place of places) {
        const other = place.entry;
        if (other.of.table !== figure.table && isSameTime(entry, other) && factorBetween(figure, other.of))
          found.push(place);
      }
    };
    look(this.#asPrinted.get(key));
    look(this.#rounded.get(key));
    for (const rounder of this.#rounderKeys(entry)) look(this.#asPrinted.get(rounder));
    return found;
  }

  #rounderKeys(entry: Entry): number[] {
    const { amount, slack } = entry.of;
    const isRounder = (step: number): boolean =>
      step > 2 * slack && step <= 2 * slack * 10 ** MOST_DROPPED && Math.abs(amount) >= LEAST_STEPS * step;
    return this.#steps.filter(isRounder).map((step) => keyOf(entry, step));
  }
}

/** The digits that would be printed, and the year. */
function keyOf({ of, when }: Entry, step: number): number {
  return Math.round(Math.abs(of.amount) / step) * 16 + ((when.year ?? 0) % 16);
}
