import type { Table } from "../ledger.js";
import { mustAdd, type Trial, tryIn } from "./evidence.js";
import { type Grid, gridsOf } from "./grid.js";
import { outline } from "./outline.js";
import type { Sum } from "./sum.js";

/** A sum with how it came out in each lane. Lanes that need not add up are here only if they do. */
export interface Footing {
  readonly grid: Grid;
  readonly sum: Sum;
  readonly held: readonly Trial[];
  readonly missed: readonly Trial[];
}

export function footingsOf(table: Table): Footing[] {
  return gridsOf(table).flatMap((grid) => outline(grid).map((sum) => foot(grid, sum)));
}

function foot(grid: Grid, sum: Sum): Footing {
  const held: Trial[] = [];
  const missed: Trial[] = [];
  for (let lane = 0; lane < sum.total.figures.length; lane++) {
    const trial = tryIn(sum.total, sum.parts, lane);
    if (trial?.holds) held.push(trial);
    else if (trial && mustAdd(grid, lane, trial.total)) missed.push(trial);
  }
  return { grid, sum, held, missed };
}
