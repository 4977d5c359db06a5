import type { LineCue } from "./cues.js";
import { type GridLine, isCued, isSubtotal, type Part, type SumGrid } from "./grid.js";

/** Log-odds, in bits, that a line is the sum of the block of lines just before it, by its label alone. */
const CUE_BITS: Readonly<Record<LineCue, number>> = {
  total: 5,
  balance: 2,
  subtotal: 2,
  result: -2,
  opening: -3,
  item: -6,
  memo: -10,
};
/** In the statements themselves, hardly any total or subtotal is not footed. */
const STATEMENT_BITS: Readonly<Partial<Record<LineCue, number>>> = { total: 2, subtotal: 4.5, balance: 3 };
/** A sum seldom starts in the middle of a block, more seldom before its own heading, and seldom has one part. */
const RAGGED_START_BITS = -3;
const OVERSHOOT_BITS = -6;
const LONE_PART_BITS = -3;
/** A bare "Total", one that repeats its heading, or a closing balance. It outweighs a lane that fails. */
const DEMANDED_BITS = 9;
/** Deeper than statements nest. It bounds the walk down a long running total. */
const MAX_NESTING = 8;

function bitsOfCue(grid: SumGrid, line: GridLine): number {
  // A rule above a line may only close the one before it.
  const footed = grid.table.primary && (line.cue !== "subtotal" || isNamed(grid, line));
  return CUE_BITS[line.cue] + (footed ? (STATEMENT_BITS[line.cue] ?? 0) : 0);
}

/** Each departure is one choice among the lines of the run, and sums seldom need one. */
export function bitsOfDepartures(departures: number, length: number): number {
  return -departures * (4 + Math.log2(length));
}

export function isBalance(line: GridLine): boolean {
  return line.cue === "opening" || line.cue === "balance";
}

/** Whether a block starts at `first`, where `before` is the open line that comes before it. */
export function startsBlock(first: GridLine, before: GridLine | undefined): boolean {
  if (!before || first.headings.length > 0 || first.parts || first.cue === "total" || isBalance(first)) return true;
  return before.parts !== undefined || before.cue === "total" || before.depth < first.depth;
}

/** Whether a line stands just under a heading that the total repeats: "Current assets:" and "Total current assets". */
export function opensBlockOf({ label }: GridLine, { headings }: GridLine): boolean {
  return headings.some(({ subject }) => subject === label.subject);
}

/** Whether the first of some parts does, or the first of its own parts. */
function echoesHeading(total: GridLine, first: GridLine): boolean {
  let opener: GridLine | undefined = first;
  for (let nesting = 0; opener && nesting < MAX_NESTING; nesting++, opener = opener.parts?.[0]?.line) {
    if (opensBlockOf(total, opener)) return true;
  }
  return false;
}

/** Whether the labels say outright that `total` is the sum of these parts. */
export function isDemanded(total: GridLine, parts: readonly Part[], before: GridLine | undefined): boolean {
  const first = parts[0]?.line;
  if (!first) return false;
  if (total.cue === "balance") {
    const opening = parts.filter(({ line }) => isBalance(line));
    const [only] = opening;
    const leads = only?.line === first || (only?.line.cue === "opening" && parts.length <= 3);
    return parts.length > 1 && opening.length === 1 && leads && only?.weight === 1;
  }
  if (total.cue !== "total" && total.cue !== "subtotal") return false;
  if (echoesHeading(total, first)) return true;
  return (
    total.label.says("bareTotal") &&
    startsBlock(first, before) &&
    parts.length > 1 &&
    parts.every(({ line, weight }) => weight > 0 || line.less)
  );
}

/** Log-odds from labels and layout that `total` is the sum of these parts. */
export function bitsOfLayout(
  grid: SumGrid,
  total: GridLine,
  parts: readonly Part[],
  before: GridLine | undefined,
): number {
  const first = parts[0]?.line;
  if (!first) return Number.NEGATIVE_INFINITY;
  if (isDemanded(total, parts, before)) return DEMANDED_BITS;
  const overshoots = isCued(total) && parts.some(({ line }) => opensBlockOf(total, line));
  const start = overshoots ? OVERSHOOT_BITS : startsBlock(first, before) ? 0 : RAGGED_START_BITS;
  // With no label to say where its parts start, a line could be the sum of a run of any length.
  const extent = isCued(total) ? 0 : -Math.log2(parts.length / 2);
  return bitsOfCue(grid, total) + start + extent + (parts.length === 1 ? LONE_PART_BITS : 0);
}

/** Log-odds that `total` is the sum of these parts after it. Its label counts for less than at the foot of a block. */
export function bitsOfLeading(total: GridLine, parts: readonly Part[]): number {
  const indented = parts.every(({ line }) => line.depth > total.depth || line.cue === "memo");
  return (indented ? CUE_BITS.total : Math.min(CUE_BITS[total.cue], CUE_BITS.subtotal)) - Math.log2(parts.length / 2);
}

/** Whether a line is named as a total, by its label or by its role in a statement. */
export function isNamed({ table, direction }: SumGrid, { cue, label, role }: GridLine): boolean {
  if (cue === "total") return label.text !== "" || role !== undefined;
  if (!table.primary || direction === "across") return false;
  const { kind } = table.statement;
  return cue === "balance" || (kind !== "equity" && isSubtotal(role, kind));
}
