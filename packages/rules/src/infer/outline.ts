import { isCued, isSettled, merit, type Sum, sumAfter, sumBefore } from "./choose.js";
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
  if (total.cue === "total" || total.cue === "balance" || total.cue === "subtotal") return false;
  return total.cue === "item" || total.depth > leading.total.depth || leading.total.cue === "total";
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

/** How far back a sum that its label did not vouch for can still be undone. */
const MAX_UNDONE = 30;

/** Reads a grid as a person does: each total takes in open lines before it, and stands for them from then on. */
class Outline {
  readonly #grid: Grid;
  readonly #leading: Map<Line, Sum>;
  readonly #trailing: Map<Line, Sum> = new Map();
  /** The lines that no sum has taken in. */
  readonly #open: Line[] = [];
  /** The lines that each doubtful sum took in, in case a later total needs them back. */
  readonly #taken: Map<Line, Line[]> = new Map();

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#leading = totalsFirst(grid);
    for (const line of grid.lines) this.#read(line);
  }

  get sums(): Sum[] {
    return [...this.#trailing.values(), ...this.#leading.values()];
  }

  #read(line: Line): void {
    let sum = sumBefore(this.#grid, line, this.#open);
    if (isCued(line) && !isSettled(sum)) sum = this.#secondThoughts(line, sum);
    if (sum && this.#winsOverLeading(sum)) this.#close(sum);
    else if (line.cue === "total" && !this.#leading.has(line)) markBlockIncluded(this.#open);
    for (const part of this.#leading.get(line)?.parts ?? []) part.line.included = true;
    this.#open.push(line);
  }

  #close(sum: Sum): void {
    const { total, evidence } = sum;
    const taken = this.#open.splice(-sum.length);
    total.parts = sum.parts;
    this.#trailing.set(total, sum);
    if (!isCued(total) || evidence.proofs === 0) this.#taken.set(total, taken);
  }

  /** A line can equal the sum of its neighbours by chance or by algebra. The next total shows it up. */
  #secondThoughts(total: Line, first: Sum | undefined): Sum | undefined {
    const recent = this.#open.slice(-MAX_UNDONE);
    if (!recent.some((line) => this.#taken.has(line))) return first;
    const reopened = recent.flatMap((line) => [...(this.#taken.get(line) ?? []), line]);
    const second = sumBefore(this.#grid, total, reopened);
    if (!second || (first && merit(second) <= merit(first) + 1)) return first;
    const reached = new Set(reopened.slice(-second.length));
    const undone = recent.filter((line) => reached.has(line) && this.#taken.has(line));
    const restored = recent.flatMap((line) => (undone.includes(line) ? this.#undo(line, second) : [line]));
    this.#open.splice(-recent.length, recent.length, ...restored);
    return second;
  }

  #undo(line: Line, later: Sum): Line[] {
    const taken = this.#taken.get(line) ?? [];
    const mereItem = later.parts.some((part) => part.line === line);
    if (mereItem && (this.#trailing.get(line)?.evidence.proofs ?? 0) < 2) this.#trailing.delete(line);
    this.#taken.delete(line);
    line.parts = undefined;
    return [...taken, line];
  }

  #winsOverLeading(sum: Sum): boolean {
    const rival = sum.parts[0] && this.#leading.get(sum.parts[0].line);
    if (!rival || lastOf(rival).index < sum.total.index || sum.parts.every((part) => part.weight > 0)) return true;
    if (readsBetterFirst(rival, sum)) return false;
    this.#leading.delete(rival.total);
    for (const part of rival.parts) part.line.included = false;
    return true;
  }
}

export function outline(grid: Grid): Sum[] {
  return new Outline(grid).sums;
}
