import type { Cue } from "./cues.js";
import { type Evidence, MAX_LANES, mustAdd, weigh } from "./evidence.js";
import type { Grid, Line, Part } from "./grid.js";
import { bitsOfCue, bitsOfDepartures, bitsOfLayout, isDemanded, startsBlock } from "./odds.js";
import { AS_PRINTED, FIRST_LESS_REST, LESS_COSTS, partsOf, probeOf, type Run, runOf, searchRun } from "./search.js";

/** A line that is the sum of others, in every lane where it should be. */
export interface Sum {
  readonly total: Line;
  /** In printed order. */
  readonly parts: readonly Part[];
  /** Log-odds, in bits, that the table means this sum. */
  readonly bits: number;
  readonly evidence: Evidence;
  readonly demanded: boolean;
  /** How many of its lines take an unusual sign or are passed over. */
  readonly departures: number;
  /** How many open lines it takes in, with those that it passes over. */
  readonly length: number;
}

/** At four to one a sum is taken as meant. */
const ACCEPTED_BITS = 2;
/** At these odds no sum that needs more departures could do better in the same lanes. */
const SETTLED_BITS = 8;
/** A sum that holds throughout is preferred to a broken one of somewhat better odds. */
const INTACT_BITS = 2;
const TOTAL_FIRST_BITS = -3;
const MAX_WEIGHED = 60;
const MAX_BLOCKS = 6;

/** How many open lines are searched, by the number of departures allowed. */
const WINDOWS: Readonly<Record<Cue, readonly number[]>> = {
  total: [120, 40, 14],
  balance: [120, 40, 14],
  subtotal: [60, 30, 14],
  result: [40, 16, 8],
  opening: [12],
  item: [24, 5],
  memo: [],
};

/** The lanes where the total has the most digits. One wrong figure spoils only one of them. */
function probeLanes(grid: Grid, total: Line): number[] {
  const sizes: [number, number][] = [];
  for (let lane = 0; lane < Math.min(total.figures.length, MAX_LANES); lane++) {
    const figure = total.figures[lane];
    if (figure) sizes.push([lane, (Math.abs(figure.amount) / figure.slack) * (mustAdd(grid, lane, figure) ? 1 : 1e-6)]);
  }
  return sizes
    .sort((a, b) => b[1] - a[1])
    .slice(0, total.cue === "item" ? 2 : 3)
    .map(([lane]) => lane);
}

function runsOf(lines: readonly Line[], total: Line): Run[] {
  const readings = total.cue === "item" ? [AS_PRINTED, FIRST_LESS_REST] : [AS_PRINTED, FIRST_LESS_REST, LESS_COSTS];
  const runs = readings.map((reading) => runOf(lines, reading, false));
  if (lines.some((line) => line.included)) runs.push(...readings.map((reading) => runOf(lines, reading, true)));
  return runs;
}

export function isCued({ cue }: Line): boolean {
  return cue === "total" || cue === "balance" || cue === "subtotal";
}

export function merit(sum: Sum): number {
  return sum.bits + (sum.evidence.missed.length === 0 ? INTACT_BITS : 0);
}

export function isSettled(sum: Sum | undefined): boolean {
  return !!sum && sum.bits >= SETTLED_BITS && sum.evidence.missed.length === 0;
}

/** The contest between the sums that one line could be. */
class Choice {
  best: Sum | undefined;
  #weighed: number = 0;
  readonly #grid: Grid;
  readonly #total: Line;
  readonly #open: readonly Line[];

  constructor(grid: Grid, total: Line, open: readonly Line[]) {
    this.#grid = grid;
    this.#total = total;
    this.#open = open;
  }

  get likely(): boolean {
    return !!this.best && this.best.bits >= SETTLED_BITS;
  }

  get settled(): boolean {
    return isSettled(this.best) || this.#weighed >= MAX_WEIGHED;
  }

  get accepted(): Sum | undefined {
    return this.best && this.best.bits >= ACCEPTED_BITS ? this.best : undefined;
  }

  /** `bits` is what the way of reading the parts takes from their odds. */
  consider(parts: Part[], length: number, bits: number, departures: number, totalFirst: boolean = false): void {
    this.#weighed++;
    const total = this.#total;
    const evidence = weigh(this.#grid, total, parts);
    const repeatsOnly = evidence.proofs === 0;
    if (repeatsOnly && (totalFirst || !(isCued(total) || (total.cue === "result" && parts.length > 1)))) return;
    const before = this.#open.at(-length - 1);
    const prior = totalFirst
      ? Math.min(bitsOfCue(this.#grid, total), 2)
      : bitsOfLayout(this.#grid, total, parts, before);
    const demanded = !totalFirst && isDemanded(total, parts, before);
    const sum = {
      total,
      parts,
      bits: prior + bits + bitsOfDepartures(departures, length) + evidence.bits,
      evidence,
      length,
      demanded,
      departures,
    };
    if (!this.best || merit(sum) > merit(this.best)) this.best = sum;
  }
}

function nearest(open: readonly Line[], count: number): Line[] {
  return open.slice(-count).reverse();
}

/** The likeliest sum of the open lines before `total`, which are those that no other sum has taken in. */
export function sumBefore(grid: Grid, total: Line, open: readonly Line[]): Sum | undefined {
  if (open.length === 0) return undefined;
  const choice = new Choice(grid, total, open);
  const probes = probeLanes(grid, total);
  for (const [departures, window] of WINDOWS[total.cue].entries()) {
    const lines = nearest(open, window);
    const runs = runsOf(lines, total);
    // Once a sum is likely, only one that also mends the lanes where it fails could replace it.
    for (const lane of choice.likely ? (choice.best?.evidence.missed.slice(0, 2) ?? []) : probes) {
      const figure = total.figures[lane];
      if (!figure) continue;
      const probe = probeOf(lines, lane, figure);
      for (const run of runs) {
        searchRun(run, probe, departures, (parts, length) => {
          choice.consider(parts, length, -run.reading.bits, departures);
          return !choice.settled || departures === 0;
        });
        if (choice.settled) return choice.accepted;
      }
    }
  }
  if (isCued(total) && !choice.likely) considerBlocks(choice, total, open);
  return choice.accepted;
}

/** Where no lane adds up, the layout alone offers the sums. */
function considerBlocks(choice: Choice, total: Line, open: readonly Line[]): void {
  const lines = nearest(open, WINDOWS[total.cue][0] ?? 0);
  const starts = lines.flatMap((line, at) => (startsBlock(line, open.at(-at - 2)) ? [at + 1] : []));
  for (const run of runsOf(lines, total)) {
    for (const length of starts.slice(0, MAX_BLOCKS)) {
      const parts = partsOf(lines, run.weights, length);
      if (run.reading.addsFirst && parts[0]) parts[0] = { line: parts[0].line, weight: 1 };
      choice.consider(parts, length, -run.reading.bits, 0);
    }
  }
}

/** The likeliest sum of the open lines after `total`, for a total that is printed before its parts. */
export function sumAfter(grid: Grid, total: Line, open: readonly Line[]): Sum | undefined {
  if (open.length < 2) return undefined;
  const choice = new Choice(grid, total, open);
  const lines = nearest(open, 24);
  const run = runOf(lines, AS_PRINTED, false);
  for (const lane of probeLanes(grid, total)) {
    const figure = total.figures[lane];
    if (!figure) continue;
    searchRun(run, probeOf(lines, lane, figure), 0, (parts, length) => {
      choice.consider(parts.reverse(), length, TOTAL_FIRST_BITS, 0, true);
      return true;
    });
    if (choice.settled) break;
  }
  return choice.accepted;
}
