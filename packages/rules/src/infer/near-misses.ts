import { MAX_LANES, mustAdd, weigh } from "./fit.js";
import { type GridLine, isCued, type SumGrid } from "./grid.js";
import { startsBlock } from "./odds.js";
import { ALL_READINGS, AS_PRINTED, nearest, PLAIN_READINGS, partsOf, runsOf, type Weighting } from "./run.js";
import { type Probe, probeOf } from "./search.js";
import type { Contest } from "./sum.js";

/** How many blocks before a total its labels may propose. */
const MAX_BLOCKS = 6;
/** How many lines are searched for a sum that a slip has spoilt in every lane. */
const SLIP_WINDOW = 24;
/** What it takes from a sum's odds that a part stands after the total. */
const TRAILING_BITS = 6;

/** Enters sums for a total that adds up in no lane: those that the layout offers, and those that a slip would mend. */
export function enterNearMisses(
  contest: Contest,
  grid: SumGrid,
  total: GridLine,
  open: readonly GridLine[],
  window: number,
): void {
  const lines = nearest(open, isCued(total) ? window : Math.min(window, SLIP_WINDOW));
  const readings =
    total.cue === "subtotal" || total.cue === "result" ? ALL_READINGS : isCued(total) ? PLAIN_READINGS : [AS_PRINTED];
  const starts = isCued(total)
    ? lines.flatMap((line, at) => (startsBlock(line, open.at(-at - 2)) ? [at + 1] : []))
    : [];
  const probes = grid.direction === "down" ? firstProbes(grid, total, lines) : [];
  if (starts.length === 0 && probes.length < 2) return;
  // A line that was added to a list late may be printed under its total.
  const next = total.cue === "total" && grid.direction === "down" ? grid.lines[total.index + 1] : undefined;
  for (const run of runsOf(lines, readings)) {
    const { weights, reading } = run;
    for (const length of new Set([...slippedLengths(run, probes), ...starts.slice(0, MAX_BLOCKS)])) {
      const parts = partsOf(lines, reading.addsFirst ? weights.with(length - 1, 1) : weights, length);
      contest.enter({ parts, length, departures: 0, penalty: reading.penalty });
      const longer = next?.cue === "item" && reading === AS_PRINTED ? [...parts, { line: next, weight: 1 }] : [];
      if (longer.length > 2 && weigh(grid, total, longer).proofs > 0)
        contest.enter({ parts: longer, length, departures: 0, penalty: TRAILING_BITS });
    }
  }
}

/** In steps of the last digit. A smaller total comes within one digit of its neighbours' sum by chance. */
const LEAST_SLIPPED = 500;
/** A sum that nearly holds does so in its first few lanes too. */
const MOST_PROBES = 4;

function firstProbes(grid: SumGrid, total: GridLine, lines: readonly GridLine[]): Probe[] {
  const probes: Probe[] = [];
  for (let lane = 0; lane < Math.min(total.figures.length, MAX_LANES) && probes.length < MOST_PROBES; lane++) {
    const figure = total.figures[lane];
    if (figure && mustAdd(grid, lane, figure) && Math.abs(figure.amount) >= LEAST_SLIPPED * 2 * figure.slack) {
      probes.push(probeOf(lines, SLIP_WINDOW, lane, figure));
    }
  }
  return probes;
}

/** The lengths of run that miss by one digit in two lanes, or by opposite amounts in the first two. */
function slippedLengths({ weights, reading }: Weighting, probes: readonly Probe[]): number[] {
  const lengths: number[] = [];
  const rests = probes.map(({ total }) => total.amount);
  for (let at = 0; probes.length > 1 && at < (probes[0]?.amounts.length ?? 0); at++) {
    const usual = weights[at] ?? 0;
    let slips = 0;
    let firstTwo = 0;
    probes.forEach(({ total, amounts }, lane) => {
      const rest = rests[lane] ?? 0;
      const amount = amounts[at] ?? 0;
      const steps = Math.round((rest - (reading.addsFirst ? 1 : usual) * amount) / (2 * total.slack));
      rests[lane] = rest - usual * amount;
      if (isOneDigit(Math.abs(steps))) slips++;
      if (lane < 2) firstTwo += steps;
    });
    if (at > 0 && usual !== 0 && (slips > 1 || firstTwo === 0)) lengths.push(at + 1);
  }
  return lengths;
}

function isOneDigit(steps: number): boolean {
  let rest = steps;
  while (rest >= 10 && rest % 10 === 0) rest /= 10;
  return steps >= 10 && rest < 10;
}
