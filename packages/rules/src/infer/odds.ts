import { ROLES, type Role } from "@fvb/taxonomy";
import type { LineCue } from "./cues.js";
import { type Grid, isCued, isSubtotal, type Line, type Part } from "./grid.js";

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
const RAGGED_START_BITS = -3;
const LONE_PART_BITS = -3;
const DEMANDED_BITS = 9;
const MAX_NESTING = 8;

function bitsOfCue(grid: Grid, line: Line): number {
  // In a statement of equity, net income is a line like any other.
  const footed = grid.table.primary && (line.cue !== "subtotal" || grid.table.statement.kind !== "equity");
  return CUE_BITS[line.cue] + (footed ? (STATEMENT_BITS[line.cue] ?? 0) : 0);
}

/** Each departure is one choice among the lines of the run, and sums seldom need one. */
export function bitsOfDepartures(departures: number, length: number): number {
  return -departures * (4 + Math.log2(length));
}

export function isBalance(line: Line): boolean {
  return line.cue === "opening" || line.cue === "balance";
}

/** Whether a block starts at `first`, where `before` is the open line that comes before it. */
export function startsBlock(first: Line, before: Line | undefined): boolean {
  if (!before || first.headings.length > 0 || first.parts || first.cue === "total" || isBalance(first)) return true;
  return before.parts !== undefined || before.cue === "total" || before.depth < first.depth;
}

/** Whether the parts start under a heading that the total repeats: "Current assets:" and "Total current assets". */
function echoesHeading(total: Line, first: Line): boolean {
  let opener: Line | undefined = first;
  for (let nesting = 0; opener && nesting < MAX_NESTING; nesting++, opener = opener.parts?.[0]?.line) {
    if (opener.headings.some(({ subject }) => subject === total.label.subject)) return true;
  }
  return false;
}

/** Whether the labels say outright that `total` is the sum of these parts. */
export function isDemanded(total: Line, parts: readonly Part[], before: Line | undefined): boolean {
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
export function bitsOfLayout(grid: Grid, total: Line, parts: readonly Part[], before: Line | undefined): number {
  const first = parts[0]?.line;
  if (!first) return Number.NEGATIVE_INFINITY;
  if (isDemanded(total, parts, before)) return DEMANDED_BITS;
  const start = startsBlock(first, before) ? 0 : RAGGED_START_BITS;
  // With no label to say where its parts start, a line could be the sum of a run of any length.
  const extent = isCued(total) ? 0 : -Math.log2(parts.length / 2);
  return bitsOfCue(grid, total) + start + extent + (parts.length === 1 ? LONE_PART_BITS : 0);
}

/** Log-odds that `total` is the sum of these parts after it. Its label counts for less than at the foot of a block. */
export function bitsOfLeading(total: Line, parts: readonly Part[]): number {
  const indented = parts.every(({ line }) => line.depth > total.depth || line.cue === "memo");
  return (indented ? CUE_BITS.total : Math.min(CUE_BITS[total.cue], CUE_BITS.subtotal)) - Math.log2(parts.length / 2);
}

/** Whether a line is named as a total, by its label or by its role in a statement. */
export function isNamed({ table, direction }: Grid, { cue, label }: Line): boolean {
  if (cue === "total") return label.text !== "";
  if (!table.primary || direction === "across") return false;
  const { kind } = table.statement;
  const isOwn = (role: Role): boolean =>
    ROLES[role].statement === kind || (role === "comprehensiveIncome" && kind !== "equity");
  return cue === "balance" || (cue === "subtotal" && label.roles.some((role) => isSubtotal(role) && isOwn(role)));
}

/** Whether a reader expects a named total to be the sum of these lines, the best that there are, and so to foot. */
export function isOwed(grid: Grid, total: Line, parts: readonly Part[], demanded: boolean): boolean {
  const last = parts.at(-1)?.line;
  if (!last || !isNamed(grid, total) || total.headings.length > 0) return false;
  if (demanded || total.cue === "subtotal") return true;
  if (total.cue === "balance") return false;
  if (parts.length > 1) return !isCued(last) || last.parts !== undefined;
  const [role] = last.label.roles;
  return role ? total.label.roles.some((whole) => whole === role || whole === PART_OF[role]) : !isCued(last);
}

/** The total that a well-known line is a part of. Just above any other, it is a neighbour in a summary. */
const PART_OF: Partial<Record<Role, Role>> = {
  cash: "currentAssets",
  currentAssets: "totalAssets",
  payables: "currentLiabilities",
  currentLiabilities: "totalLiabilities",
  capitalExpenditures: "investingCashFlow",
};
