import type { Role } from "@fvb/taxonomy";
import { type GridLine, isCued, type SumGrid } from "./grid.js";
import { enterNearMisses } from "./near-misses.js";
import { isNamed } from "./odds.js";
import { Contest, type Sum } from "./sum.js";

/** How far back a total that does not add up is taken to reach. */
const REACH = 60;

/**
 * The best readings of the totals that no sum is likely for. Each line of a whole table is added up once, so such a
 * total is owed the lines before it that no other sum takes in.
 */
export function attemptsOf(grid: SumGrid, sums: readonly Sum[]): Sum[] {
  const explained = new Set(sums.map(({ total }) => total));
  const takenBy = new Map<GridLine, Sum>();
  for (const sum of sums) for (const { line } of sum.parts) takenBy.set(line, sum);
  const attempts: Sum[] = [];
  const loose: GridLine[] = [];
  for (const line of grid.lines) {
    if (!explained.has(line) && mayBeTotal(grid, line, takenBy.get(line))) {
      // A line that a later sum takes in beside the total is its neighbour, and so is everything before it.
      const recent = loose.slice(-REACH).filter((each) => (takenBy.get(each)?.total.index ?? line.index) >= line.index);
      const open = recent.slice(recent.findLastIndex((each) => takenBy.has(line) && takenBy.has(each)) + 1);
      const contest = new Contest(grid, line, open);
      enterNearMisses(contest, grid, line, open, REACH);
      const { best } = contest;
      if (best && isOwed(grid, best, takenBy.get(line))) {
        attempts.push(best);
        loose.length = loose.lastIndexOf(open.at(-best.length) as GridLine);
      }
    }
    // A balance sheet's other side starts afresh.
    if (line.role === "totalAssets" || line.role === "liabilitiesAndEquity") loose.length = 0;
    else loose.push(line);
  }
  return attempts;
}

/** In a statement, a line that the next sum starts from stands for whatever is left over before it. */
function mayBeTotal(grid: SumGrid, line: GridLine, next: Sum | undefined): boolean {
  if (line.headings.length > 0) return false;
  if (isNamed(grid, line)) return true;
  return grid.table.primary && grid.direction === "down" && isCued(line) && !!next?.fit.proofs;
}

/** Whether a reader expects the total to be the sum of these lines, and so to foot. */
function isOwed({ table }: SumGrid, { total, parts, demanded }: Sum, next: Sum | undefined): boolean {
  const last = parts.at(-1)?.line;
  if (!last) return false;
  if (demanded || total.cue === "subtotal") return true;
  if (total.cue === "balance")
    return last.label.roles.includes("netChangeInCash") && !table.roles.includes("openingCash");
  if (table.primary && next?.fit.proofs) return true;
  if (parts.length > 1) return last.cue !== "total" || last.parts !== undefined;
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
