import { mayMixStatements } from "@fvb/taxonomy";
import { type Figure, isKey, stepsOf, type Table } from "../ledger.js";
import { figuresIn } from "../relation.js";
import { withoutDates } from "./cues.js";
import { MAX_LANES, mustAdd, type Trial, tryIn } from "./fit.js";
import { type Direction, type GridLine, gridsOf, isCued, type SumGrid } from "./grid.js";
import { isNamed } from "./odds.js";
import { outline } from "./outline.js";
import type { Sum } from "./sum.js";

/** A sum with how it came out in each lane. Lanes that need not add up are here only if they do. */
export interface Footing {
  readonly grid: SumGrid;
  readonly sum: Sum;
  readonly held: readonly Trial[];
  readonly missed: readonly Trial[];
  readonly survey: Survey;
}

/** How many of some named totals foot in some lane, and how many in none. */
export interface Tally {
  footed: number;
  failed: number;
  /** The most plain lines in a sum that holds. A statement that prints a mere selection has only sums of subtotals. */
  longestList: number;
}

export function emptyTally(): Tally {
  return { footed: 0, failed: 0, longestList: 0 };
}

/** Smaller figures add up by chance too often to show what kind of figures a lane holds. */
const TELLING_STEPS = 100;

/** The share of well-known lines in what a model returns when it is asked for the usual figures. */
const KEY_SHARE = 0.6;

/** An object whose keys are nearly all well known has no lists, even if some of its neighbours add up. */
const ALL_KEYS_SHARE = 0.9;

function hasKeyFigures(table: Table, { longestList }: Tally): boolean {
  const { statement } = table;
  const hasKeys = table.figures.some((row) => {
    const first = row.find(Boolean);
    return first && isKey(first);
  });
  if (!hasKeys && !mayMixStatements(statement)) return false;
  const share = table.roles.filter(Boolean).length / statement.rows.length;
  return (hasKeys && share >= ALL_KEYS_SHARE) || (longestList < 3 && share >= KEY_SHARE);
}

/** A statement may open with a total, but under a heading or after other lines one has parts. */
function hollowTotals({ lines }: SumGrid, sums: readonly Sum[]): number {
  const summed = new Set(sums.map(({ total }) => total));
  const isHollow = (line: GridLine): boolean =>
    line.cue === "total" && !summed.has(line) && line.index + line.headings.length > 0;
  return lines.filter((line) => isHollow(line) && line.figures.some((figure) => figure?.measure === "money")).length;
}

/** Fewer rates than this add up by chance, unless they come to 100%. */
const LEAST_RATES = 6;

/** Rates must add up in a reconciliation or as shares of a whole, which shows where they do for another period. */
function areAddedRates({ direction, labels }: SumGrid, trial: Trial, held: readonly Trial[]): boolean {
  const isList = ({ total, figures }: Trial): boolean =>
    total.measure === "ratio" && figures >= (total.cell.value === 100 ? 3 : LEAST_RATES);
  const own = labels[trial.lane];
  if (direction === "across" || !own || !isList(trial) || own.says("change")) return false;
  return held.some((other) => isList(other) && withoutDates(labels[other.lane] ?? own) === withoutDates(own));
}

/** A table's sums, and what they say together, to judge any one of them by. */
export class Survey {
  readonly footings: Footing[] = [];
  readonly own: Tally = emptyTally();
  /** The same over all the tables of the document. */
  readonly document: Tally;
  /** And over its statements. */
  readonly face: Tally;
  readonly listsKeyFigures: boolean;
  /** How many totals that hold stand above their parts. */
  totalsFirst = 0;
  /** How many totals of a statement have no sum at all. */
  hollow = 0;
  #proofs: { addable: Record<Direction, Set<number>>; added: Set<Figure>; takenIn: Set<GridLine> } | undefined;

  constructor(table: Table, document: Tally, face: Tally) {
    this.document = document;
    this.face = face;
    for (const grid of gridsOf(table)) {
      const sums = outline(grid);
      for (const sum of sums) this.#add(grid, sum);
      if (table.primary && grid.direction === "down") this.hollow = hollowTotals(grid, sums);
    }
    this.listsKeyFigures = hasKeyFigures(table, this.own);
  }

  #add(grid: SumGrid, sum: Sum): void {
    const held: Trial[] = [];
    const failed: Trial[] = [];
    for (let lane = 0; lane < sum.total.figures.length; lane++) {
      const trial = tryIn(sum.total, sum.parts, lane);
      if (trial) (trial.holds ? held : failed).push(trial);
    }
    const witnesses = held.slice(0, MAX_LANES);
    const missed = failed.filter(
      (trial) => mustAdd(grid, trial.lane, trial.total) || areAddedRates(grid, trial, witnesses),
    );
    this.footings.push({ grid, sum, held, missed, survey: this });
    if (grid.direction === "across") return;
    if (sum.fit.proofs > 0 && (sum.parts[0]?.line.index ?? 0) > sum.total.index) this.totalsFirst++;
    for (const tally of grid.table.primary ? [this.own, this.document, this.face] : [this.own, this.document]) {
      if (sum.fit.proofs > 0) {
        tally.footed++;
        tally.longestList = Math.max(tally.longestList, sum.parts.filter(({ line }) => !isCued(line)).length);
      } else if (missed.length > 0 && isNamed(grid, sum.total)) tally.failed++;
    }
  }

  get #shown(): { addable: Record<Direction, Set<number>>; added: Set<Figure>; takenIn: Set<GridLine> } {
    if (this.#proofs) return this.#proofs;
    const addable = { down: new Set<number>(), across: new Set<number>() };
    this.#proofs = { addable, added: new Set(), takenIn: new Set() };
    for (const { grid, sum, held } of this.footings) {
      if (sum.fit.proofs > 0) for (const { line } of sum.parts) this.#proofs.takenIn.add(line);
      for (const trial of held) {
        const telling = trial.figures > 2 && stepsOf(trial.total, trial.largest) >= TELLING_STEPS;
        for (const figure of figuresIn(trial)) {
          if (grid.direction === "down") this.#proofs.added.add(figure);
          if (!telling || figure.amount === 0) continue;
          addable.down.add(figure.ref.column);
          addable.across.add(figure.ref.row);
        }
      }
    }
    return this.#proofs;
  }

  /** Whether the lane's figures add up in another sum, or are added to those of other lanes. */
  isAddable({ direction }: SumGrid, lane: number): boolean {
    return this.#shown.addable[direction].has(lane);
  }

  /** Whether a sum down the figure's column holds. */
  isFooted(figure: Figure): boolean {
    return this.#shown.added.has(figure);
  }

  /** Whether the line is a part of a sum that holds in some lane. */
  isTakenIn(line: GridLine): boolean {
    return this.#shown.takenIn.has(line);
  }
}
