import { addTo, without } from "@fvb/taxonomy";
import type { GridLine, SumGrid } from "./grid.js";
import { probeLanes, sumAmong } from "./propose.js";
import { Contest, type Sum } from "./sum.js";

/** The most columns that a table repeats for each segment or period. */
const MAX_STRIDE = 6;
/** Larger tables offer too many pairs, and are lists rather than statements. */
const MAX_PAIRED_LINES = 150;
/** Among so many pairs, one fits fewer lanes by chance. */
const LEAST_PAIRED_LANES = 3;

/** Sums whose parts are not next to their total, for the lines that are no total yet. */
export function scatteredSums(grid: SumGrid, known: readonly Sum[]): Sum[] {
  const totals = new Set(known.map((sum) => sum.total));
  const sums = grid.direction === "down" ? namesakeSums(grid, totals) : stridedSums(grid, totals);
  if (grid.direction === "across" || grid.table.statement.kind === "other") return sums;
  return [...sums, ...pairSums(grid, [...known, ...sums])];
}

/** "Revenue" under "Consolidated" is the sum of "Revenue" under each segment. */
function namesakeSums(grid: SumGrid, totals: ReadonlySet<GridLine>): Sum[] {
  if (!grid.lines.some((line, at) => at > 2 && line.headings.length > 0)) return [];
  const sums: Sum[] = [];
  const earlier = new Map<string, GridLine[]>();
  for (const line of grid.lines) {
    const subject = without(line.label.text, "totalFirst").trim() || line.label.text;
    const series = earlier.get(subject) ?? [];
    const sum = subject !== "" && series.length > 1 && !totals.has(line) ? sumAmong(grid, line, series) : undefined;
    if (sum && sum.fit.proofs > 0) {
      sums.push(sum);
      series.length -= sum.length;
    }
    addTo(earlier, subject, line);
  }
  return sums;
}

/** "Total 2024" is the sum of every second column where each segment has one for 2024 and one for 2023. */
function stridedSums(grid: SumGrid, totals: ReadonlySet<GridLine>): Sum[] {
  return grid.lines.flatMap((line) => {
    if (line.cue !== "total" || totals.has(line)) return [];
    for (let stride = 2; stride <= Math.min(MAX_STRIDE, line.index / 2); stride++) {
      const before = grid.lines.slice(Math.max(0, line.index - 24 * stride), line.index);
      const series = before.filter(({ index }) => (line.index - index) % stride === 0);
      const sum = sumAmong(grid, line, series);
      if (sum && sum.fit.proofs > 0) return [sum];
    }
    return [];
  });
}

/** Lines that vendors derive from two others anywhere in the statement: free cash flow, EBITDA, total debt. */
function pairSums(grid: SumGrid, known: readonly Sum[]): Sum[] {
  const { lines } = grid;
  if (lines.length > MAX_PAIRED_LINES || grid.labels.length < LEAST_PAIRED_LANES) return [];
  const members = new Set(known.flatMap(({ total, parts }) => [total, ...parts.map((part) => part.line)]));
  const sums: Sum[] = [];
  for (const total of lines) {
    const sum =
      total.cue === "item" || members.has(total) || total.label.says("position") ? undefined : pairSum(grid, total);
    if (!sum || sum.fit.proofs < LEAST_PAIRED_LANES - 1) continue;
    sums.push(sum);
    for (const { line } of sum.parts) members.add(line);
  }
  return sums;
}

function pairSum(grid: SumGrid, total: GridLine): Sum | undefined {
  const contest = new Contest(grid, total, []);
  const penalty = 2 * Math.log2(grid.lines.length);
  for (const lane of probeLanes(grid, total).slice(0, 2)) {
    const wanted = total.figures[lane];
    if (!wanted?.amount) continue;
    const lines = grid.lines.filter((line) => line !== total && line.figures[lane]?.measure === wanted.measure);
    const amounts = lines.map((line) => line.figures[lane]?.amount ?? 0);
    lines.forEach((first, at) => {
      const rest = wanted.amount - (amounts[at] ?? 0);
      for (let other = 0; other < lines.length && !contest.over; other++) {
        const amount = amounts[other] ?? 0;
        if (Math.abs(Math.abs(rest) - Math.abs(amount)) > 3 * wanted.slack) continue;
        const line = lines[other];
        if (!line || line === first || amount === 0) continue;
        const parts = [
          { line: first, weight: 1 },
          { line, weight: Math.sign(rest * amount) || 1 },
        ].sort((a, b) => a.line.index - b.line.index);
        contest.enter({ parts, length: 2, departures: 0, penalty });
      }
    });
    if (contest.over) break;
  }
  return contest.winner;
}
