import { groupBy } from "@fvb/taxonomy";
import { attemptsOf } from "./attempts.js";
import type { Part } from "./grid.js";
import { type GridLine, isCued, type SumGrid } from "./grid.js";
import { lastOf, leadingSums, readsBetterFirst } from "./leading.js";
import { opensBlockOf } from "./odds.js";
import { evidentSum, sumBefore } from "./propose.js";
import { reread } from "./reread.js";
import { scatteredSums } from "./scattered.js";
import { isSettled, merit, type Sum } from "./sum.js";

/** How far back a sum that its label did not vouch for can still be undone. */
const MAX_UNDONE = 30;
/** A labelled sum of these odds is never undone. */
const FIRM_BITS = 10;
/** Long lists are searched whole until this many lines have been visited for each line of the table. */
const LONG_SEARCH_BUDGET = 4;
/** How far back a total that does not add up is taken to reach. */
const MAX_BLOCK = 120;

/** The sums that a grid means. */
export function outline(grid: SumGrid): Sum[] {
  if (grid.lines.length < 2) return [];
  const { sums } = new Outline(grid);
  const scattered = scatteredSums(
    grid,
    sums.filter(({ fit }) => fit.held > 0),
  );
  const found = new Set(scattered.map(({ total }) => total));
  const settled = (some: readonly Sum[]): Sum[] =>
    some.filter(({ total }) => !found.has(total)).map((sum) => reread(grid, sum));
  const kept = withoutNeighbours(settled(sums), scattered);
  const attempts = settled(attemptsOf(grid, kept));
  return [...withoutNeighbours(kept, attempts), ...attempts, ...scattered];
}

/** A line that is added up together with the lines before it is their neighbour, whatever it is called. */
function withoutNeighbours(sums: readonly Sum[], others: readonly Sum[]): readonly Sum[] {
  if (sums.every(({ fit }) => fit.held > 0 && fit.missed.length === 0)) return sums;
  const proven = [...sums, ...others].filter(({ fit }) => fit.proofs > 0);
  const takers = groupBy(
    proven.flatMap((sum) => sum.parts.map(({ line }) => ({ line, sum }))),
    ({ line }) => line,
  );
  return sums.filter(({ total, parts, fit }) => {
    if (fit.held === 0) return !takers.has(total) || !parts.some(({ line }) => takers.has(line));
    const isBeside = ({ line }: Part): boolean =>
      !!takers.get(line)?.some(({ sum }) => takers.get(total)?.some((other) => other.sum === sum));
    return fit.missed.length === 0 || isCued(total) || !parts.some(isBeside);
  });
}

/** Reads a grid as a person does: each total takes in open lines before it, and stands for them from then on. */
class Outline {
  readonly #grid: SumGrid;
  readonly #leading: Map<GridLine, Sum>;
  readonly #trailing: Map<GridLine, Sum> = new Map();
  /** The lines that no sum has taken in. */
  readonly #open: GridLine[] = [];
  /** The lines that each doubtful sum took in, in case a later total needs them back. */
  readonly #taken: Map<GridLine, GridLine[]> = new Map();
  /** The open lines that have yet to be tried as sums, in order. */
  readonly #waiting: Set<GridLine> = new Set();
  #budget: number;

  constructor(grid: SumGrid) {
    this.#grid = grid;
    this.#leading = leadingSums(grid);
    this.#budget = LONG_SEARCH_BUDGET * grid.lines.length;
    for (const line of grid.lines) this.#read(line);
    this.#examineWaiting();
  }

  get sums(): Sum[] {
    const trailing = [...this.#trailing.values()];
    if (this.#leading.size === 0) return trailing;
    const claims = new Map(trailing.flatMap((sum) => sum.parts.map(({ line }) => [line, sum] as const)));
    // A line is a part of one total. Where two claim it, the weaker must hold throughout, and not stand beside it.
    const stands = (sum: Sum): boolean =>
      sum.parts.every(({ line }) => {
        const rival = claims.get(line);
        if (!rival) return true;
        return rival !== claims.get(sum.total) && (rival.bits <= sum.bits || (isSettled(sum) && sum.fit.proofs > 1));
      });
    return [...trailing, ...[...this.#leading.values()].filter(stands)];
  }

  /** Plain lines wait until a total has had its turn: those that it adds up are items, and no sums themselves. */
  #read(line: GridLine): void {
    for (const part of this.#leading.get(line)?.parts ?? []) part.line.included = true;
    if (!isCued(line)) {
      this.#waiting.add(line);
      this.#open.push(line);
      return;
    }
    const evident = evidentSum(this.#grid, line, this.#open);
    if (evident) {
      this.#examineFirstOf(evident);
      this.#place(line, evident);
      return;
    }
    this.#examineWaiting();
    const sum = sumBefore(this.#grid, line, this.#open);
    this.#place(line, isSettled(sum) ? sum : (this.#longList(line, sum) ?? this.#secondThoughts(line, sum)));
  }

  /** The line that a sum starts with may still be a sum of lines before it, as in a running total. */
  #examineFirstOf({ length }: Sum): void {
    const first = this.#open.at(-length);
    if (!first || !this.#waiting.has(first) || this.#open.length === length || first.headings.length > 0) return;
    const rest = this.#open.splice(this.#open.length - length + 1);
    for (const line of rest) this.#waiting.delete(line);
    this.#examineWaiting();
    for (const line of rest) this.#open.push(line);
  }

  #examineWaiting(): void {
    const [first] = this.#waiting;
    if (!first) return;
    for (const line of this.#open.splice(this.#open.lastIndexOf(first))) {
      if (this.#waiting.has(line)) this.#examine(line);
      else this.#open.push(line);
    }
    this.#waiting.clear();
  }

  #examine(line: GridLine): void {
    const sum = sumBefore(this.#grid, line, this.#open);
    const isBlocked =
      line.cue === "result" &&
      !isSettled(sum) &&
      this.#open.slice(-MAX_UNDONE).some((each) => this.#trailing.get(each)?.fit.missed.length);
    this.#place(line, isBlocked ? this.#secondThoughts(line, sum) : sum);
  }

  #place(line: GridLine, sum: Sum | undefined): void {
    if (sum && this.#winsOverLeading(sum)) this.#close(sum);
    else if (!this.#leading.has(line) && line.cue === "total") this.#markBlockIncluded(line);
    this.#open.push(line);
  }

  #close(sum: Sum): void {
    const { total, fit } = sum;
    const taken = this.#open.splice(-sum.length);
    for (const line of taken) this.#waiting.delete(line);
    total.parts = sum.parts;
    this.#trailing.set(total, sum);
    if (!isCued(total) || fit.proofs === 0 || sum.bits < FIRM_BITS) this.#taken.set(total, taken);
  }

  /** The total of a ledger or a schedule, of more lines than the usual search covers. */
  #longList(total: GridLine, first: Sum | undefined): Sum | undefined {
    const { length } = this.#open;
    if (total.cue === "subtotal" || length <= MAX_BLOCK || length > this.#budget) return undefined;
    this.#budget -= length;
    const whole = sumBefore(this.#grid, total, this.#open, length);
    return whole && (!first || merit(whole) > merit(first)) ? whole : undefined;
  }

  /** A line can equal the sum of its neighbours by chance or by algebra. The next total shows it up. */
  #secondThoughts(total: GridLine, first: Sum | undefined): Sum | undefined {
    const recent = this.#open.slice(-MAX_UNDONE);
    const doubtful = recent.filter((line) => this.#taken.has(line));
    if (doubtful.length === 0) return first;
    const reopened = recent.flatMap((line) => [...(this.#taken.get(line) ?? []), line]);
    for (const line of doubtful) line.parts = undefined;
    const second = sumBefore(this.#grid, total, reopened);
    for (const line of doubtful) line.parts = this.#trailing.get(line)?.parts;
    if (!second || (first && merit(second) <= merit(first) + 1)) return first;
    // A sum that passes over such a line and takes its parts does not show it to be an item: it may be a wrong total.
    if (!second.parts.some(({ line }) => this.#taken.has(line))) return first;
    const reached = new Set(reopened.slice(-second.length));
    const restored = recent.flatMap((line) => (reached.has(line) ? this.#undo(line, second) : [line]));
    this.#open.splice(-recent.length, recent.length, ...restored);
    return second;
  }

  #undo(line: GridLine, later: Sum): GridLine[] {
    const taken = this.#taken.get(line);
    if (!taken) return [line];
    const mereItem = later.parts.some((part) => part.line === line);
    if (mereItem && (!isCued(line) || !isSettled(this.#trailing.get(line)))) this.#trailing.delete(line);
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

  /** A total that is no sum of its block still stands for it: back to the heading that it repeats, or the nearest. */
  #markBlockIncluded(total: GridLine): void {
    const lines = this.#open.slice(-MAX_BLOCK);
    const echoed = lines.findLastIndex((line) => opensBlockOf(total, line));
    const start = lines.findLastIndex(({ parts, cue, headings }) => parts || cue === "total" || headings.length > 0);
    for (const line of lines.slice(Math.max(echoed < 0 ? start : echoed, 0))) {
      line.included ||= echoed >= 0 || !(line.parts || line.cue === "total");
    }
  }
}
