import type { Period, StatementKind } from "@fvb/taxonomy";
import { monthsOf } from "../periods.js";
import { type Fit, hasStrayMinus, tryIn, weigh } from "./fit.js";
import { type GridLine, isCued, type Part, type SumGrid } from "./grid.js";
import { bitsOfDepartures, bitsOfLayout, bitsOfLeading, isDemanded } from "./odds.js";

/** Lines that a total may be the sum of, with how they were come by. */
export interface Proposal {
  /** In printed order. */
  readonly parts: readonly Part[];
  /** How many open lines it takes in, with those that it passes over. */
  readonly length: number;
  /** How many of those take an unusual sign or are passed over. */
  readonly departures: number;
  /** What an unusual reading or place takes from its odds, in bits. */
  readonly penalty: number;
}

/** A line that is the sum of others, in every lane where it should be. */
export interface Sum extends Proposal {
  readonly total: GridLine;
  /** Log-odds, in bits, that the table means this sum. */
  readonly bits: number;
  readonly fit: Fit;
  /** The labels say outright that it is meant. */
  readonly demanded: boolean;
}

/** At four to one a sum is taken as meant. */
export const ACCEPTED_BITS = 2;
/** At these odds no sum that needs more departures could do better in the same lanes. */
const LIKELY_BITS = 8;
/** A sum that holds throughout is preferred to a broken one of slightly better odds. */
const INTACT_BITS = 1;
/** Rows of zeros and of equal figures match in endless ways. */
const MAX_WEIGHED = 60;

/** So many negative lines show that a sum prints its signs. Income has a net loss or two among unsigned costs. */
const SIGNED_LINES: Partial<Record<StatementKind, number>> = { "cash-flow": 1, "income-statement": 3 };

export function merit(sum: Sum): number {
  return sum.bits + (sum.fit.missed.length === 0 ? INTACT_BITS : 0);
}

export function isSettled(sum: Sum | undefined): boolean {
  return !!sum && sum.bits >= LIKELY_BITS && sum.fit.missed.length === 0;
}

/** The contest between the sums that one line could be. */
export class Contest {
  #best: Sum | undefined;
  #weighed: number = 0;
  readonly #grid: SumGrid;
  readonly #total: GridLine;
  readonly #open: readonly GridLine[];

  constructor(grid: SumGrid, total: GridLine, open: readonly GridLine[]) {
    this.#grid = grid;
    this.#total = total;
    this.#open = open;
  }

  /** The best sum so far, if it is beyond reasonable doubt. */
  get likely(): Sum | undefined {
    return this.#best && this.#best.bits >= LIKELY_BITS ? this.#best : undefined;
  }

  get full(): boolean {
    return this.#weighed >= MAX_WEIGHED;
  }

  get over(): boolean {
    return isSettled(this.#best) || this.full;
  }

  /** The best sum so far, however poor. */
  get best(): Sum | undefined {
    return this.#best;
  }

  get winner(): Sum | undefined {
    return this.#best && this.#best.bits >= ACCEPTED_BITS ? this.#best : undefined;
  }

  enter({ parts: all, length, departures, penalty }: Proposal): void {
    this.#weighed++;
    const total = this.#total;
    const parts = all.filter(({ line }) => sharesMeasure(line, total));
    if (!parts[0] || this.#restatesBalance(parts, length) || this.#explainsAway(parts, departures)) return;
    const fit = weigh(this.#grid, total, parts);
    const leads = parts[0].line.index > total.index;
    // A figure that is merely printed again is a sum only if its label says so.
    if (fit.proofs + fit.slips === 0 && (leads || !(isCued(total) || (total.cue === "result" && parts.length === 2))))
      return;
    if (this.#grid.direction === "across" && (parts.length === 1 || (fit.proofs === 0 && mixesPeriods(total, parts))))
      return;
    // A total and the lines that it stands for are never added up together.
    if (
      fit.held === 0 &&
      parts.some(({ line }) => line.included) &&
      parts.some(({ line }) => line.cue === "total" && !line.parts)
    )
      return;
    if (total.cue === "total" && fit.held === 1 && this.#hidesMinus(parts, fit)) return;
    if (fit.held === 1 && this.#lostMinus(parts, fit)) return;
    const before = this.#open.at(-length - 1);
    const prior = leads ? bitsOfLeading(total, parts) : bitsOfLayout(this.#grid, total, parts, before);
    const bits = prior - penalty + bitsOfDepartures(departures, length) + fit.bits;
    const demanded = !leads && isDemanded(total, parts, before);
    const sum = { total, parts, length, departures, penalty, bits, fit, demanded };
    if (!this.#best || merit(sum) > merit(this.#best)) this.#best = sum;
  }

  /** Equity is assets less liabilities, but "Total equity" adds the lines above it, and would else go unfooted. */
  #restatesBalance(parts: readonly Part[], length: number): boolean {
    const { cue, label, role } = this.#total;
    const isEquity = cue === "total" || role === "equity";
    if (!isEquity || this.#grid.table.statement.kind !== "balance-sheet" || label.says("net")) return false;
    if (length > parts.length && parts.some(({ line }) => line.role === "netAssets")) return true;
    const isSide = ({ line }: Part): boolean => line.role === "totalAssets" || line.role === "totalLiabilities";
    const deducts = ({ line, weight }: Part): boolean => weight < 0 && (line.cue === "total" || role !== undefined);
    return parts.some(isSide) && parts.some(deducts);
  }

  /** One lane cannot show that a total means to drop a minus, where the labels say that it simply adds. */
  #hidesMinus(parts: readonly Part[], { exact: [lane] }: Fit): boolean {
    if (lane === undefined || parts.every(({ line, weight }) => weight > 0 || line.less)) return false;
    const added = parts.map(({ line }) => ({ line, weight: 1 }));
    const trial = tryIn(this.#total, added, lane);
    return !!trial && hasStrayMinus(trial);
  }

  /** Nor can it show that one line is deducted without a minus, where the lines beside it print theirs. */
  #lostMinus(parts: readonly Part[], { exact: [lane] }: Fit): boolean {
    const least = SIGNED_LINES[this.#grid.table.statement.kind];
    if (!least || lane === undefined || this.#grid.direction !== "down" || !isCued(this.#total)) return false;
    const amountOf = ({ line }: Part): number => line.figures[lane]?.amount ?? 0;
    const items = parts.slice(parts.findLastIndex(({ line }) => isCued(line) || line.parts) + 1);
    const [deducted, ...more] = items.filter(({ weight }) => weight < 0);
    if (!deducted || more.length > 0 || deducted.line.less || amountOf(deducted) <= 0) return false;
    return items.filter((part) => amountOf(part) < 0).length >= least;
  }

  /**
   * Passing over a wrong figure can mend a sum: its line may be too small to matter in other lanes, or the total may
   * also follow from other lines. That is no argument against a simpler sum that needs the line elsewhere.
   */
  #explainsAway(parts: readonly Part[], departures: number): boolean {
    const { likely } = this;
    if (!likely || departures <= likely.departures || likely.fit.missed.length !== 1) return false;
    const { exact } = likely.fit;
    const isDropped = ({ line }: Part): boolean => !parts.some((part) => part.line === line);
    const isProven = ({ line }: Part): boolean => exact.some((lane) => line.figures[lane]?.amount);
    return likely.parts.some((part) => isDropped(part) && isProven(part));
  }
}

/** A column for one period is no sum of columns for others as long, as a group's is not of its parent's two years. */
function mixesPeriods(total: GridLine, parts: readonly Part[]): boolean {
  const periodOf = ({ figures }: GridLine): Period | undefined => figures.find(Boolean)?.period;
  const own = periodOf(total);
  const others = parts.map(({ line }) => periodOf(line));
  const isAlike = (other: Period | undefined): boolean => !!other && monthsOf(other) === monthsOf(own);
  return !!own && others.every(isAlike) && others.some((other) => other?.end !== own.end);
}

/** A row of percentages among amounts is no part of their sum. A blank line may be. */
function sharesMeasure(line: GridLine, total: GridLine): boolean {
  let other = false;
  for (let lane = 0; lane < line.figures.length; lane++) {
    const [own, wanted] = [line.figures[lane]?.measure, total.figures[lane]?.measure];
    if (!own || !wanted) continue;
    if (own === wanted) return true;
    other = true;
  }
  return !other;
}
