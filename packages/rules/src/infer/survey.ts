import { addTo } from "@fvb/taxonomy";
import type { Figure } from "../ledger.js";
import type { Trial } from "./evidence.js";
import type { Footing } from "./footing.js";
import type { Grid, Line } from "./grid.js";

export function figuresOf({ total, terms }: Trial): Figure[] {
  return [total, ...terms.map((term) => term.figure)];
}

/** What all the sums of a table say together, to judge any one of them by. */
export class Survey {
  readonly footings: readonly Footing[];
  /** The rows and columns that some sum shows to hold amounts. */
  readonly #addable: Record<Grid["direction"], Set<number>> = { down: new Set(), across: new Set() };
  readonly #misses: Map<Figure, Trial[]> = new Map();
  readonly #explained: Set<Line> = new Set();

  constructor(footings: readonly Footing[]) {
    this.footings = footings;
    for (const { sum, held, missed } of footings) {
      if (sum.evidence.held > 0) this.#explained.add(sum.total);
      for (const trial of held) if (trial.figures > 2) this.#addProof(trial);
      for (const trial of missed) for (const figure of figuresOf(trial)) addTo(this.#misses, figure, trial);
    }
  }

  #addProof(trial: Trial): void {
    for (const { ref, amount } of figuresOf(trial)) {
      if (amount === 0) continue;
      this.#addable.down.add(ref.column);
      this.#addable.across.add(ref.row);
    }
  }

  /** Whether the lane's figures add up elsewhere, or are added to those of other lanes. */
  isAddable(grid: Grid, lane: number): boolean {
    return this.#addable[grid.direction].has(lane);
  }

  /** Whether another sum misses by the same amount, with one figure in common that would mend both. */
  isCorroborated(trial: Trial): boolean {
    const slopeIn = ({ total, terms }: Trial, figure: Figure): number =>
      figure === total ? -1 : (terms.find((term) => term.figure === figure)?.weight ?? 0);
    return figuresOf(trial).some((figure) =>
      this.#misses.get(figure)?.some((other) => {
        if (other === trial) return false;
        const apart = Math.abs(trial.gap * slopeIn(trial, figure) - other.gap * slopeIn(other, figure));
        return apart <= Math.min(trial.tolerance + other.tolerance, Math.abs(trial.gap) / 4);
      }),
    );
  }

  /** The lines that say they are totals of lines before them, and add up in no lane. */
  unexplainedTotals(grid: Grid): Line[] {
    return grid.lines.filter(
      (line, at) =>
        line.cue === "total" &&
        !this.#explained.has(line) &&
        grid.lines[at - 1]?.cue !== undefined &&
        line.headings.length === 0,
    );
  }
}
