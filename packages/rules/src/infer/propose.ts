import type { LineCue } from "./cues.js";
import { MAX_LANES, mustAdd } from "./fit.js";
import { type GridLine, isCued, type SumGrid } from "./grid.js";
import { enterNearMisses } from "./near-misses.js";
import { isNamed } from "./odds.js";
import { ALL_READINGS, AS_PRINTED, nearest, PLAIN_READINGS, partsOf, type Reading, runsOf } from "./run.js";
import { probeOf, searchRun } from "./search.js";
import { Contest, type Sum } from "./sum.js";

/** How many open lines are searched, by the number of departures allowed. */
const WINDOWS: Readonly<Record<LineCue, readonly number[]>> = {
  total: [120, 40, 12],
  balance: [120, 40, 12],
  subtotal: [60, 24, 12],
  result: [32, 8],
  opening: [12],
  item: [24, 4],
  memo: [],
};
const LEADING_WINDOWS: readonly number[] = [24, 12];

/** The lanes where the total has the most digits. One wrong figure spoils only one of them. */
export function probeLanes(grid: SumGrid, total: GridLine): number[] {
  const most = isCued(total) ? 3 : 2;
  const lanes: number[] = [];
  const sizes: number[] = [];
  for (let lane = 0; lane < Math.min(total.figures.length, MAX_LANES); lane++) {
    const figure = total.figures[lane];
    if (!figure) continue;
    const size = (Math.abs(figure.amount) / figure.slack) * (mustAdd(grid, lane, figure) ? 1 : 1e-6);
    let at = Math.min(lanes.length, most);
    for (; at > 0 && size > (sizes[at - 1] ?? 0); at--) {
      if (at === most) continue;
      lanes[at] = lanes[at - 1] ?? 0;
      sizes[at] = sizes[at - 1] ?? 0;
    }
    if (at === most) continue;
    lanes[at] = lane;
    sizes[at] = size;
  }
  return lanes;
}

function hasFigure(line: GridLine | undefined): boolean {
  return !!line?.figures.some((figure) => figure?.amount);
}

interface Search {
  grid: SumGrid;
  total: GridLine;
  /** The lines that no other sum has taken in, the nearest to the total last. */
  open: readonly GridLine[];
  windows: readonly number[];
  readings: readonly Reading[];
  penalty: number;
  /** Takes every line, also those that a neighbour seems to include. */
  literal?: boolean;
}

/** Enters the sums that hold in some lane, the simplest first. */
function enterMatches(contest: Contest, { grid, total, open, windows, readings, penalty, literal }: Search): void {
  const probes = probeLanes(grid, total);
  // Nil in every lane, it equals any run of nils.
  if (!hasFigure(total) && !(hasFigure(open.at(-1)) && (total.cue !== "subtotal" || isNamed(grid, total)))) return;
  const lines = nearest(open, windows[0] ?? 0);
  const runs = runsOf(lines, readings, literal);
  for (let departures = 0; departures < windows.length; departures++) {
    // Once a sum is likely, only one that also mends the lanes where it fails could replace it.
    for (const lane of contest.likely?.fit.missed.slice(0, 2) ?? probes) {
      const figure = total.figures[lane];
      if (!figure) continue;
      const probe = probeOf(lines, windows[departures] ?? 0, lane, figure);
      for (const run of runs) {
        searchRun(run, probe, departures, (weights, length) => {
          const parts = partsOf(lines, weights, length);
          contest.enter({ parts, length, departures, penalty: penalty + run.reading.penalty });
          return departures === 0 ? !contest.full : !contest.over;
        });
        if (contest.over) return;
      }
    }
  }
}

/** A sum of the open lines before `total` that is as plain as can be, and fails in one lane at most. */
export function evidentSum(grid: SumGrid, total: GridLine, open: readonly GridLine[]): Sum | undefined {
  const contest = new Contest(grid, total, open);
  const windows = WINDOWS[total.cue].slice(0, 1);
  enterMatches(contest, { grid, total, open, windows, readings: [AS_PRINTED], penalty: 0, literal: true });
  const sum = contest.likely;
  if (!sum || sum.fit.proofs === 0) return undefined;
  const [missed, ...others] = sum.fit.missed;
  if (missed === undefined) return sum;
  if (others.length > 0) return undefined;
  // Its lines are items all the same, but another sign or line may mend the lane.
  return sumBefore(grid, total, open);
}

/** The likeliest sum of the open lines before `total`. `reach` widens the search to a list of that length. */
export function sumBefore(
  grid: SumGrid,
  total: GridLine,
  open: readonly GridLine[],
  reach: number = 0,
): Sum | undefined {
  const [usual, ...narrower] = WINDOWS[total.cue];
  if (open.length === 0 || usual === undefined) return undefined;
  const window = Math.max(usual, reach);
  const readings = total.cue === "item" || grid.direction === "across" ? PLAIN_READINGS : ALL_READINGS;
  const contest = new Contest(grid, total, open);
  enterMatches(contest, { grid, total, open, windows: [window, ...narrower], readings, penalty: 0 });
  if (!contest.likely) enterNearMisses(contest, grid, total, open, window);
  return contest.winner;
}

/** The likeliest sum of the open lines after `total`. `habitual` if the table is known to print its totals first. */
export function sumAfter(
  grid: SumGrid,
  total: GridLine,
  open: readonly GridLine[],
  habitual: boolean,
): Sum | undefined {
  if (open.length < 2) return undefined;
  const contest = new Contest(grid, total, open);
  const windows = habitual ? LEADING_WINDOWS : LEADING_WINDOWS.slice(0, 1);
  enterMatches(contest, { grid, total, open, windows, readings: [AS_PRINTED], penalty: habitual ? 0 : 3 });
  return contest.winner;
}

/** The likeliest sum of some lines that are not next to `total`. */
export function sumAmong(grid: SumGrid, total: GridLine, series: readonly GridLine[]): Sum | undefined {
  const contest = new Contest(grid, total, series);
  enterMatches(contest, { grid, total, open: series, windows: [24], readings: PLAIN_READINGS, penalty: 4 });
  return contest.winner;
}
