import type { Figure, Table } from "../ledger.js";
import type { Relation } from "../relation.js";
import { mustAdd, type Trial, tryIn } from "./evidence.js";
import { type Grid, gridsOf } from "./grid.js";
import { outline, type Sum } from "./outline.js";

export interface Tried {
  grid: Grid;
  sum: Sum;
  held: Trial[];
  missed: Trial[];
}

export function triedIn(table: Table): Tried[] {
  return gridsOf(table).flatMap((grid) =>
    outline(grid).map((sum) => {
      const held: Trial[] = [];
      const missed: Trial[] = [];
      for (let lane = 0; lane < sum.total.figures.length; lane++) {
        const trial = tryIn(sum.total, sum.parts, lane);
        if (trial?.holds) held.push(trial);
        else if (trial && mustAdd(grid, lane, trial.total)) missed.push(trial);
      }
      return { grid, sum, held, missed };
    }),
  );
}

export function* judge(table: Table, footed: ReadonlySet<Figure>): Iterable<Relation> {
  for (const { grid, sum, held, missed } of triedIn(table)) {
    const wanted = ({ total }: Trial): boolean => grid.direction === "across" || !footed.has(total);
    for (const { total, terms } of held.filter(wanted)) {
      yield { kind: "foot", basis: "inferred", total, terms, ifBroken: "unchecked" };
    }
    if (table.statement.complete === false || sum.bits < 4 || missed.length > Math.max(1, sum.evidence.held / 4))
      continue;
    for (const { total, terms } of missed.filter(wanted)) yield { kind: "foot", basis: "inferred", total, terms };
  }
}
