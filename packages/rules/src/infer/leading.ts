import { type GridLine, isCued, type SumGrid } from "./grid.js";
import { sumAfter } from "./propose.js";
import type { Sum } from "./sum.js";

/** After this many, the table is taken to print its totals first as a rule. */
const HABIT = 2;

/** The sums whose totals are printed before their parts, by total. */
export function leadingSums(grid: SumGrid): Map<GridLine, Sum> {
  const sums = new Map<GridLine, Sum>();
  const open: GridLine[] = [];
  let plainCases = 0;
  for (const line of grid.lines.toReversed()) {
    const sum = sumAfter(grid, line, open, plainCases >= HABIT);
    if (sum) {
      sums.set(line, sum);
      open.length -= sum.length;
      if (sum.fit.proofs > 1 && !sum.parts.some((part) => isCued(part.line))) plainCases++;
    } else if (grid.direction === "down" && isCopy(line, open.at(-1))) open.pop();
    open.push(line);
  }
  return sums;
}

/** A group of one line prints the same figures twice. One of them may be wrong. */
function isCopy(line: GridLine, next: GridLine | undefined): boolean {
  let same = 0;
  let different = 0;
  for (let lane = 0; next && lane < line.figures.length && different < 2; lane++) {
    const amount = line.figures[lane]?.amount ?? 0;
    if (amount !== (next.figures[lane]?.amount ?? 0)) different++;
    else if (amount !== 0) same++;
  }
  return different < 2 && same > 1 + different;
}

export function lastOf(sum: Sum): GridLine {
  return sum.parts.at(-1)?.line ?? sum.total;
}

/**
 * "Revenue, cost, profit" reads both ways: profit is revenue less cost, and revenue is cost plus profit. Whether such
 * lines are better read with the total first.
 */
export function readsBetterFirst(leading: Sum, trailing: Sum): boolean {
  const lead = leading.fit.bits - trailing.fit.bits;
  if (Math.abs(lead) > 1) return lead > 0;
  const { total } = trailing;
  if (isCued(total)) return false;
  return total.cue === "item" || total.depth > leading.total.depth || leading.total.cue === "total";
}
