import type { TaggedCell } from "@fvb/statements/inline";
import { groupBy } from "../groups.js";
import { periodKey } from "../xbrl/periods.js";
import { type Aspects, columnKey, type Line } from "./grid.js";

/** Below this share of a table's rows, a difference between a row's cells is that row's own affair. */
const COMMON = 0.3;

/** Finds what a printed table's columns stand for: the fewest aspects that tell each row's cells apart. */
export function aspectsOf(lines: readonly Line[]): Aspects {
  const rows = lines.map((line) => line.cells).filter((cells) => cells.length > 1);
  const aspects: Aspects = { period: periodsRunAcross(lines, rows), axes: [], measure: false, concept: false };
  const enough = aspects.period ? rows.length * COMMON : 0;
  let clashes = clashesIn(rows, aspects);
  if (clashes.length <= enough) return aspects;

  aspects.axes = [...new Set(clashes.flat().flatMap(varyingAxes))];
  clashes = clashesIn(rows, aspects);
  if (clashes.length <= enough) return aspects;

  const remaining = clashesIn(rows, { ...aspects, measure: true });
  aspects.measure = remaining.flat(2).length < clashes.flat(2).length;
  aspects.concept = remaining.length > rows.length * COMMON;
  return aspects;
}

function periodsRunAcross(lines: readonly Line[], rows: readonly TaggedCell[][]): boolean {
  // A row of balances and changes is a roll-forward printed sideways, which says nothing of the columns' periods.
  const uniform = rows.filter((cells) =>
    cells.every(({ fact }) => !fact.period.start === !cells[0]?.fact.period.start),
  );
  const varying = uniform.filter((cells) => distinctPeriods(cells) > 1);
  if (varying.length > 0) return varying.length * 2 >= uniform.length;
  const cells = lines.flatMap((line) => line.cells);
  const changes = cells.filter((cell) => cell.fact.period.start);
  return distinctPeriods(cells) === 1 || (rows.length === 0 && distinctPeriods(changes) === 1);
}

function distinctPeriods(cells: readonly TaggedCell[]): number {
  return new Set(cells.map((cell) => periodKey(cell.fact.period))).size;
}

/** For each row that has any, the groups of its cells that would fall in one column. */
function clashesIn(rows: readonly TaggedCell[][], aspects: Aspects): TaggedCell[][][] {
  return rows
    .map((cells) => [...groupBy(cells, (cell) => columnKey(cell, aspects)).values()].filter((same) => same.length > 1))
    .filter((groups) => groups.length > 0);
}

function varyingAxes(cells: readonly TaggedCell[]): string[] {
  const first = cells[0]?.fact.members;
  const axes = new Set(cells.flatMap((cell) => Object.keys(cell.fact.members ?? {})));
  return [...axes].filter((axis) => cells.some((cell) => cell.fact.members?.[axis] !== first?.[axis]));
}
