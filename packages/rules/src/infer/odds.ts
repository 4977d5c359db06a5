import { type Cue, saysOpening, subjectOf } from "./cues.js";
import type { Grid, Line, Part } from "./grid.js";

/** Log-odds, in bits, that a line is the sum of the block of lines just before it, by its label alone. */
const CUE_BITS: Readonly<Record<Cue, number>> = { total: 3, balance: 1, result: -2, item: -6, memo: -10 };
const RAGGED_START_BITS = -3;
const DEMANDED_BITS = 4;

export function bitsOfCue(line: Line): number {
  return CUE_BITS[line.cue];
}

/** Each departure is one choice among the lines of the run, and sums seldom need one. */
export function bitsOfDepartures(departures: number, length: number): number {
  return -departures * (2.5 + Math.log2(length));
}

/** Whether a block starts at `first`, where `before` is the open line that comes before it. */
export function startsBlock(first: Line, before: Line | undefined): boolean {
  if (!before || first.headings.length > 0 || first.parts || first.cue === "balance") return true;
  return before.parts !== undefined || before.cue === "total" || before.depth < first.depth;
}

/** Whether the labels say outright that `total` is the sum of a block that starts at `first`. */
export function isDemanded(grid: Grid, total: Line, parts: readonly Part[], before: Line | undefined): boolean {
  const first = parts[0]?.line;
  if (!first) return false;
  if (total.cue === "balance") return first.cue === "balance" && parts.length > 1 && !saysOpening(total.label);
  if (total.cue !== "total") return false;
  const subject = subjectOf(total.label);
  if (subject === "") return startsBlock(first, before) && parts.length > 1;
  let opener = first;
  while (opener.parts?.[0] && opener.parts[0].line.index < opener.index && first.index - opener.index < 100) {
    opener = opener.parts[0].line;
  }
  return grid.direction === "down" && opener.headings.some((heading) => subjectOf(heading) === subject);
}

/** Log-odds that the layout adds to a sum of these parts. */
export function bitsOfLayout(grid: Grid, total: Line, parts: readonly Part[], before: Line | undefined): number {
  const first = parts[0]?.line;
  if (!first) return Number.NEGATIVE_INFINITY;
  if (isDemanded(grid, total, parts, before)) return DEMANDED_BITS;
  return startsBlock(first, before) ? 0 : RAGGED_START_BITS;
}
