import { digitPlaceOf } from "../judge/gaps.js";
import type { Figure } from "../ledger.js";
import { figuresIn, type Term, toleranceOf } from "../relation.js";
import { type GridLine, type Part, type SumGrid, termsIn } from "./grid.js";

/** How a sum comes out in one lane. */
export interface Trial {
  readonly lane: number;
  readonly total: Figure;
  readonly terms: Term[];
  readonly holds: boolean;
  readonly gap: number;
  readonly tolerance: number;
  /** The size of the largest figure. */
  readonly largest: number;
  /** How many of the figures are not zero. With two, a sum that holds is only a figure printed twice. */
  readonly figures: number;
}

/** Binary rounding, as a share of the largest figure. */
export const FLOAT_NOISE = 1e-13;

/** Nothing if the lane has no total or no parts. */
export function tryIn(total: GridLine, parts: readonly Part[], lane: number): Trial | undefined {
  const figure = total.figures[lane];
  if (!figure) return undefined;
  const terms = termsIn(parts, lane, figure);
  if (terms.length === 0) return undefined;
  let gap = figure.amount;
  let slack = figure.slack;
  let squares = slack * slack;
  let largest = Math.abs(gap);
  let repeated = false;
  let figures = gap === 0 ? 0 : 1;
  for (const { figure: term, weight } of terms) {
    gap -= weight * term.amount;
    slack += term.slack;
    squares += term.slack * term.slack;
    largest = Math.max(largest, Math.abs(term.amount));
    if (term.amount !== 0) figures++;
    repeated ||= term.amount !== 0 && term.amount === figure.amount;
  }
  const tolerance = toleranceOf(slack, squares);
  const holds = Math.abs(gap) <= tolerance + largest * FLOAT_NOISE;
  // Where one part is the whole total, the others cancel out and show nothing.
  if (holds && repeated) figures = 2;
  return { lane, total: figure, terms, holds, gap, tolerance, largest, figures };
}

function isExact({ gap, total }: Trial): boolean {
  return Math.abs(gap) < total.slack;
}

/** Amounts and counts add up. Rates, prices and averages may, but nothing is wrong when they do not. */
export function mustAdd(grid: SumGrid, lane: number, total: Figure): boolean {
  return (total.measure === "money" || total.measure === "shares") && !grid.unaddable[lane];
}

/** Powers of ten by which a figure is commonly off. */
const SCALE_SLIPS: readonly number[] = [10, 100, 1e3, 1e6, 1e-1, 1e-2, 1e-3];
/** In steps of the last digit: smaller figures mend a sum by chance. */
const LEAST_SLIPPED = 100;

/** Whether one figure, in another scale, would mend the sum exactly. */
function isScaleSlip({ total, terms, gap }: Trial): boolean {
  const mends = ({ amount, slack }: Figure, change: number): boolean => {
    const mended = amount + change;
    if (Math.min(Math.abs(amount), Math.abs(mended)) < LEAST_SLIPPED * 2 * slack) return false;
    return SCALE_SLIPS.some((factor) => Math.abs(mended * factor - amount) < slack);
  };
  return mends(total, -gap) || terms.some(({ figure, weight }) => mends(figure, weight * gap));
}

/**
 * Whether the one negative figure of a total that only adds would mend it without its minus. Outside a balance sheet,
 * a total of costs or liabilities may well be printed with a minus that its parts lack.
 */
export function hasStrayMinus({ total, terms, gap }: Trial): boolean {
  if (terms.length < 2 || terms.some(({ weight }) => weight < 0)) return false;
  const negatives = figuresIn({ total, terms }).filter(({ amount }) => amount < 0);
  const stray = negatives[0];
  if (!stray || negatives.length > 1) return false;
  if (-stray.amount < LEAST_SLIPPED * 2 * stray.slack) return false;
  if (stray === total && total.table.statement.kind !== "balance-sheet") return false;
  return Math.abs(gap - (stray === total ? 2 : -2) * stray.amount) < total.slack;
}

/** Tables repeat figures for many reasons besides adding them up. */
const MAX_REPEAT_BITS = 4;
/** A lane is off about once in sixteen times, through a wrong figure or a line of its own. */
const MISS_BITS = 4;
/** A line that is wrong in one lane is often wrong in the next. */
const FURTHER_MISS_BITS = 0.5;

/**
 * How widely the gap would scatter if the lines had nothing to do with each other. The two largest figures may be
 * alike anyway, as basic and diluted shares are, so the third largest counts most.
 */
function spreadOf({ total, terms, largest, figures }: Trial): number {
  if (figures < 3) return largest;
  let first = Math.abs(total.amount);
  let second = 0;
  let third = 0;
  for (const { figure } of terms) {
    const size = Math.abs(figure.amount);
    third = Math.max(third, Math.min(second, size));
    second = Math.max(second, Math.min(first, size));
    first = Math.max(first, size);
  }
  return 2 * third ** 0.75 * largest ** 0.25;
}

/** The last place in which the figures differ: 100 for 1,200 and 300, which match by chance more often. */
function stepOf({ total, terms, largest }: Trial): number {
  let step = 2 * total.slack;
  const isRound = ({ amount }: Figure): boolean => amount % (step * 10) === 0;
  while (step < largest && isRound(total) && terms.every(({ figure }) => isRound(figure))) step *= 10;
  return step;
}

/** The log-odds, in bits, that a match gives to a sum over chance: the gap's spread over the window that it fell in. */
function bitsOfMatch(trial: Trial): number {
  const exact = isExact(trial);
  if (trial.figures < 2 || (!exact && Math.abs(trial.total.amount) <= trial.tolerance)) return 0;
  const window = Math.max(stepOf(trial), exact ? 0 : 10 * trial.tolerance);
  const bits = Math.max(0, Math.log2(spreadOf(trial) / window));
  return trial.figures === 2 ? Math.min(MAX_REPEAT_BITS, bits / 2) : bits;
}

/** A wrong figure is off by any of some eight powers of e, so its gap is this much less likely than an exact match. */
const SIZE_BITS = 3;
/** One of some six digits is one of nine others, in about one wrong figure of four. */
const DIGIT_BITS = 8;
/** The most that a miss counts against a sum, beside the odds of a mistake. */
const FAR_BITS = 2;

/** The log-odds that a miss gives to a sum with a wrong figure, over lines that have nothing to do with each other. */
function bitsOfMiss(trial: Trial, slipped: boolean): number {
  if (trial.figures < 3) return -FAR_BITS;
  if (isScaleSlip(trial) || hasStrayMinus(trial)) return MISS_BITS;
  const spread = spreadOf(trial);
  const near = Math.max(Math.log2(spread / Math.abs(trial.gap)) - SIZE_BITS, -FAR_BITS);
  return slipped ? Math.max(near, Math.log2(spread / stepOf(trial)) - DIGIT_BITS) : near;
}

export interface Fit {
  /** Log-odds for the sum from its figures alone. */
  readonly bits: number;
  /** The lanes where it fails although they must add up. */
  readonly missed: readonly number[];
  /** The lanes where it holds with three figures or more. */
  readonly proofs: number;
  /** The lanes where it would but for one digit, or for two lanes that have changed places, if there are several. */
  readonly slips: number;
  /** The lanes where it holds with any figure. */
  readonly held: number;
  /** The lanes where it holds with no help from rounding. */
  readonly exact: readonly number[];
}

/** More lanes than this say nothing new about a sum. */
export const MAX_LANES = 64;

export function weigh(grid: SumGrid, total: GridLine, parts: readonly Part[]): Fit {
  const misses: Trial[] = [];
  const exact: number[] = [];
  const seen: number[] = [];
  let bits = 0;
  let proofs = 0;
  let held = 0;
  for (let lane = 0; lane < Math.min(total.figures.length, MAX_LANES); lane++) {
    const trial = tryIn(total, parts, lane);
    if (!trial) continue;
    if (trial.holds) {
      // A lane that repeats another is no second witness, and lines that cancel out may be a sum of their own.
      if (!seen.includes(trial.largest) && (trial.total.amount !== 0 || total.cue === "total"))
        bits += bitsOfMatch(trial);
      seen.push(trial.largest);
      if (trial.figures > 1) held++;
      if (isExact(trial)) exact.push(lane);
      if (trial.figures > 2 && trial.total.amount !== 0) proofs++;
    } else if (mustAdd(grid, lane, trial.total)) misses.push(trial);
  }
  const [missBits, slips] = misses.length > 0 ? weighMisses(misses, held) : [0, 0];
  return { bits: bits + missBits, missed: misses.map(({ lane }) => lane), proofs, slips, held, exact };
}

/** One mistake may spoil one lane or all of them. Lanes that fail beside others that hold each need their own. */
function weighMisses(misses: readonly Trial[], held: number): [bits: number, slips: number] {
  const [first, second] = misses as [Trial, ...Trial[]];
  if (second && misses.length === 2 && cancelOut(first, second)) {
    return [bitsOfMatch({ ...first, gap: first.gap + second.gap }) - MISS_BITS, 2];
  }
  let bits = -MISS_BITS;
  let slips = 0;
  const seen: number[] = [];
  for (const trial of misses) {
    if (seen.includes(trial.largest)) continue;
    const slipped = trial.figures > 2 && digitPlaceOf(trial, trial.gap) > 0;
    const own = bitsOfMiss(trial, slipped);
    // Lanes are often nearly in proportion, so that one near miss makes the others near too.
    if (seen.push(trial.largest) === 1) bits += own;
    else bits += (slipped ? own : own / 3) - (held > 0 ? MISS_BITS : FURTHER_MISS_BITS);
    if (slipped) slips++;
  }
  return [bits, slips > 1 ? slips : 0];
}

function cancelOut(a: Trial, b: Trial): boolean {
  const telling = a.figures > 2 && Math.abs(a.gap) > 4 * a.tolerance;
  return telling && Math.abs(a.gap + b.gap) <= a.tolerance;
}
