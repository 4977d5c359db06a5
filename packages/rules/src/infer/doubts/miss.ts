import { saysChange, withoutDates } from "../cues.js";
import { MAX_LANES, mustAdd, type Trial } from "../evidence.js";
import type { Footing } from "../footing.js";
import { type Grid, isPrimary, type Line } from "../grid.js";
import { isBalance } from "../odds.js";
import type { Sum } from "../sum.js";
import type { Corroboration, Survey } from "./survey.js";

/** How many lines on either side of a sum could be ones that it should have taken in. */
const NEIGHBOURS = 8;
/** In steps of the last printed digit. */
const TELLING_STEPS = 30;

/** A sum that fails in one lane, with what there is to judge it by. */
export interface Miss {
  readonly grid: Grid;
  readonly sum: Sum;
  readonly trial: Trial;
  readonly survey: Survey;
  /** Lanes where the sum holds, with amounts of the same measure. */
  readonly witnesses: readonly Trial[];
  /** How many lanes it holds in with some figure, and how many it fails in. */
  readonly held: number;
  readonly failed: number;
  readonly corroboration: Corroboration;
  /** It runs down one of the financial statements. */
  readonly onFace: boolean;
  /** The lines that it spans, and some on either side. */
  readonly vicinity: readonly Line[];
}

export function missesOf({ grid, sum, held, missed }: Footing, survey: Survey): Miss[] {
  const telling = held.filter((trial) => trial.figures > 1);
  const sample = [...telling.slice(0, MAX_LANES), ...held.filter((trial) => trial.figures < 2).slice(0, 1)];
  const ends = [sum.total.index, sum.parts[0]?.line.index ?? 0, sum.parts.at(-1)?.line.index ?? 0];
  const from = Math.max(Math.min(...ends) - NEIGHBOURS, Math.max(...ends) - sum.length - MAX_LANES, 0);
  const vicinity = grid.lines.slice(from, Math.max(...ends) + NEIGHBOURS + 1);
  // A period with no opening balance, such as the first of a model, says nothing against a roll-forward.
  const opening = sum.parts.find(({ line }) => isBalance(line))?.line;
  const failed = missed.filter((trial) => (!opening || opening.figures[trial.lane]) && !hasNoParts(trial)).length;
  return missed.map((trial) => ({
    grid,
    sum,
    trial,
    survey,
    witnesses: sample.filter(({ lane, total }) => total.measure === trial.total.measure && mustAdd(grid, lane, total)),
    held: telling.length,
    failed,
    corroboration: survey.corroborationOf(trial),
    onFace: grid.direction === "down" && isPrimary(grid.table),
    vicinity,
  }));
}

/** Vendors print dashes where they have a total and not its parts. */
export function hasNoParts({ terms }: Trial): boolean {
  return terms.every(({ figure }) => figure.amount === 0);
}

export function isRollForward({ demanded, total }: Sum): boolean {
  return demanded && total.cue === "balance";
}

/** Whether the lane is a column of differences, whose signs and units are the writer's choice. */
export function isChangeLane({ grid, trial }: Miss): boolean {
  return grid.direction === "down" && saysChange(grid.labels[trial.lane] ?? "");
}

/** Whether the sum holds in a lane that is the same as this one but for its period. */
export function hasTwin({ grid, witnesses, trial }: Miss): boolean {
  const label = withoutDates(grid.labels[trial.lane] ?? "");
  const concept = grid.direction === "down" ? trial.total.cell.fact?.concept : undefined;
  return witnesses.some(({ lane, total }) => {
    if (concept !== undefined && total.cell.fact?.concept === concept) return true;
    const other = grid.labels[lane] ?? "";
    return (other !== "" || grid.direction === "down") && withoutDates(other) === label;
  });
}

/** Whether some lane where the sum holds has a figure in this line, and so shows that it belongs, and its sign. */
export function isProven({ witnesses }: Miss, line: Line): boolean {
  return witnesses.some(
    ({ lane, total }) => line.figures[lane]?.measure === total.measure && !!line.figures[lane]?.amount,
  );
}

/** Whether the total's label says that it is one. */
export function isNamed({ total, demanded }: Sum): boolean {
  return demanded || total.cue === "total";
}

export function weightsOf({ parts }: Sum): Map<Line, number> {
  return new Map(parts.map(({ line, weight }) => [line, weight]));
}

/** Whether the gap has enough digits not to equal some other figure by chance. */
export function isTelling({ gap, total }: Trial): boolean {
  return Math.abs(gap) >= TELLING_STEPS * 2 * total.slack;
}

/** Whether an amount accounts for a gap: within a step of the last digit, or exactly if the gap is small. */
export function isAbout(a: number, b: number, trial: Trial): boolean {
  return Math.abs(a - b) <= trial.total.slack * (isTelling(trial) ? 3 : 1);
}
