import { addTo } from "@fvb/taxonomy";
import type { Figure } from "../../ledger.js";
import { figuresOf, looksMistyped, type Trial } from "../evidence.js";
import type { Footing } from "../footing.js";
import { type Direction, type Grid, isCued, type Line } from "../grid.js";
import type { Sum } from "../sum.js";

/**
 * Another failed sum that the same change to one figure would mend. It may run the other way through the table
 * (`crossing`), or take the first sum's total further (`chained`).
 */
export type Corroboration = "crossing" | "chained" | undefined;

/** Smaller figures add up by chance too often to show what kind of figures a lane holds. */
const TELLING_STEPS = 100;

interface Failure {
  direction: Direction;
  trial: Trial;
  /** The change to this figure that would mend the sum. */
  change: number;
}

/** A sum of plain lines that holds, unlike one of subtotals, which an abridged statement also has. */
function isList({ total, parts, evidence }: Sum): boolean {
  const items = parts.filter(({ line }) => !isCued(line)).length;
  return evidence.proofs > 0 && (parts.length > 3 || (total.cue === "total" && items > 1));
}

/** What all the sums of a table say together, to judge any one of them by. */
export class Survey {
  /** The table has lists that add up, which shows that it does not print a mere selection. */
  readonly printsWholeLists: boolean;
  /** One of them has four lines or more, so that small lines are printed too. */
  readonly printsLongLists: boolean;
  readonly #missCount: number;
  readonly #footings: readonly Footing[];
  readonly #addable: Record<Direction, Set<number>> = { down: new Set(), across: new Set() };
  readonly #footed: Set<Figure> = new Set();
  readonly #failures: Map<Figure, Failure[]> = new Map();
  readonly #unexplained: Map<Grid, Set<Line>> = new Map();

  constructor(footings: readonly Footing[]) {
    this.#footings = footings;
    this.#missCount = footings.reduce((count, { missed }) => count + missed.length, 0);
    this.printsLongLists = footings.some(({ sum }) => isList(sum) && sum.parts.length > 3);
    this.printsWholeLists = footings.some(({ sum }) => isList(sum));
    for (const { grid, held, missed } of footings) {
      for (const trial of held) this.#addProof(trial);
      if (grid.direction === "down") for (const figure of held.flatMap(figuresOf)) this.#footed.add(figure);
      for (const trial of missed) this.#addFailure(grid.direction, trial);
    }
  }

  #addProof(trial: Trial): void {
    if (trial.figures < 3 || trial.largest < TELLING_STEPS * 2 * trial.total.slack) return;
    for (const { ref, amount } of figuresOf(trial)) {
      if (amount === 0) continue;
      this.#addable.down.add(ref.column);
      this.#addable.across.add(ref.row);
    }
  }

  #addFailure(direction: Direction, trial: Trial): void {
    addTo(this.#failures, trial.total, { direction, trial, change: -trial.gap });
    for (const { figure, weight } of trial.terms) {
      addTo(this.#failures, figure, { direction, trial, change: weight * trial.gap });
    }
  }

  /** Whether the lane's figures add up in another sum, or are added to those of other lanes. */
  isAddable(grid: Grid, lane: number): boolean {
    return this.#addable[grid.direction].has(lane);
  }

  /** Whether a sum down the figure's column holds. */
  isFooted(figure: Figure): boolean {
    return this.#footed.has(figure);
  }

  corroborationOf(trial: Trial): Corroboration {
    let found: Corroboration;
    for (const figure of figuresOf(trial)) {
      const failures = this.#failures.get(figure) ?? [];
      const own = failures.find((failure) => failure.trial === trial);
      for (const other of failures) {
        if (!own || other === own) continue;
        const allowed = Math.min(trial.tolerance + other.trial.tolerance, Math.abs(own.change) / 8);
        if (Math.abs(own.change - other.change) > allowed) continue;
        if (other.direction !== own.direction) return "crossing";
        if ((figure === trial.total) !== (figure === other.trial.total)) found = "chained";
      }
    }
    return found;
  }

  /** The lines that say they are totals of the items before them, and add up in no lane. */
  unexplainedTotals(grid: Grid): ReadonlySet<Line> {
    const known = this.#unexplained.get(grid);
    if (known) return known;
    const explained = new Set(this.#footings.filter(({ held }) => held.length > 0).map(({ sum }) => sum.total));
    const totals = grid.lines.filter((line, at) => {
      const previous = grid.lines[at - 1];
      return line.cue === "total" && line.headings.length === 0 && previous && !isCued(previous);
    });
    const lines = new Set(totals.filter((line) => !explained.has(line)));
    this.#unexplained.set(grid, lines);
    return lines;
  }

  /** Whether this is the one sum of the table that fails, by a near miss, while others hold. */
  isOnlyFault({ grid, sum, trial }: Pick<Footing, "grid" | "sum"> & { trial: Trial }): boolean {
    const unexplained = this.unexplainedTotals(grid);
    const alone = unexplained.size === Number(unexplained.has(sum.total));
    return alone && this.#missCount === 1 && this.#footings.length > 1 && sum.parts.length > 1 && looksMistyped(trial);
  }
}
