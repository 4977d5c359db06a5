import { type Sum, sumAfter, sumBefore } from "./choose.js";
import type { Grid, Line } from "./grid.js";

/** The sums whose totals are printed before their parts, by total. */
function totalsFirst(grid: Grid): Map<Line, Sum> {
  const sums = new Map<Line, Sum>();
  const open: Line[] = [];
  for (const line of grid.lines.toReversed()) {
    const sum = sumAfter(grid, line, open);
    if (sum) {
      sums.set(line, sum);
      open.length -= sum.length;
    }
    open.push(line);
  }
  return sums;
}

function lastOf(sum: Sum): Line {
  return sum.parts.at(-1)?.line ?? sum.total;
}

/**
 * "Revenue, cost, profit" reads both ways: profit is revenue less cost, and revenue is cost plus profit. Whether a
 * sum is better read from its first line, as `leading` has it.
 */
function readsBetterFirst(leading: Sum, trailing: Sum): boolean {
  const lead = leading.evidence.bits - trailing.evidence.bits;
  if (Math.abs(lead) > 1) return lead > 0;
  const { total } = trailing;
  if (total.cue === "total" || total.cue === "balance") return false;
  if (total.cue === "item" || total.depth > leading.total.depth) return true;
  return leading.total.cue === "total" && total.cue !== "subtotal";
}

/** A total that is no sum of its block still stands for that block. */
function markBlockIncluded(open: readonly Line[]): void {
  for (let at = open.length - 1; at >= 0; at--) {
    const line = open[at];
    if (!line || line.parts || line.cue === "total") return;
    line.included = true;
    if (line.headings.length > 0) return;
  }
}

/** Finds a grid's sums as a reader does: each total takes in open lines before it, and stands for them from then on. */
export function outline(grid: Grid): Sum[] {
  const leading = totalsFirst(grid);
  const sums: Sum[] = [];
  const open: Line[] = [];
  for (const line of grid.lines) {
    let sum = sumBefore(grid, line, open);
    const rival = sum?.parts[0] && leading.get(sum.parts[0].line);
    if (sum && rival && lastOf(rival).index >= line.index && sum.parts.some((part) => part.weight < 0)) {
      if (readsBetterFirst(rival, sum)) sum = undefined;
      else {
        leading.delete(rival.total);
        for (const part of rival.parts) part.line.included = false;
      }
    }
    if (sum) {
      sums.push(sum);
      line.parts = sum.parts;
      open.length -= sum.length;
    } else if (line.cue === "total" && !leading.has(line)) markBlockIncluded(open);
    for (const part of leading.get(line)?.parts ?? []) part.line.included = true;
    open.push(line);
  }
  return [...sums, ...leading.values()];
}
