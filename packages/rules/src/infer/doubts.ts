import { saysRemainder } from "./cues.js";
import { isNearMiss, type Trial } from "./evidence.js";
import type { Footing } from "./footing.js";
import { isPrimary, type Line } from "./grid.js";
import type { Survey } from "./survey.js";

/** A sum that fails in one lane. */
export interface Miss extends Footing {
  readonly trial: Trial;
  readonly survey: Survey;
  readonly corroborated: boolean;
}

/** A reason why a miss may be no error. */
type Doubt = (miss: Miss) => boolean;

const STATEMENT_BITS = 2;
const NOTE_BITS = 6;
const TELLING_STEPS = 50;

export function isRollForward({ sum }: Footing): boolean {
  return sum.demanded && sum.total.cue === "balance";
}

function isStatementFooting({ grid }: Footing): boolean {
  return grid.direction === "down" && isPrimary(grid.table);
}

const unlikely: Doubt = (miss) => {
  const { bits, evidence, total } = miss.sum;
  if (evidence.held === 0) return false;
  const unnamed = total.cue === "item" || total.cue === "opening";
  if (unnamed && evidence.proofs < 2 && !miss.corroborated) return true;
  return bits < (isStatementFooting(miss) || miss.corroborated ? STATEMENT_BITS : NOTE_BITS);
};

const failsOften: Doubt = (miss) => {
  const holding = miss.held.filter((trial) => trial.figures > 1).length;
  return miss.missed.length > Math.max(1, isRollForward(miss) && isPrimary(miss.grid.table) ? holding : holding / 4);
};

function withoutDates(label: string | undefined): string | undefined {
  return label?.replace(/\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[^\p{L}]/gu, "");
}

function hasTwin({ grid, held, trial }: Miss): boolean {
  const label = withoutDates(grid.labels[trial.lane]);
  const concept = trial.total.cell.fact?.concept;
  return held.some(({ lane, total, figures }) => {
    if (figures < 2) return false;
    if (concept !== undefined && grid.direction === "down" && total.cell.fact?.concept === concept) return true;
    return withoutDates(grid.labels[lane]) === label && (label !== "" || grid.labels[lane] !== "");
  });
}

const mayNotAdd: Doubt = (miss) => {
  const { grid, trial, survey } = miss;
  if (miss.corroborated || survey.isAddable(grid, trial.lane) || hasTwin(miss)) return false;
  if (grid.direction === "down" && grid.labels.length === 1) return false;
  const amounts = trial.terms.map(({ figure }) => figure.amount).filter((amount) => amount !== 0);
  const { amount } = trial.total;
  const likeAverage = amounts.some((each) => each <= amount) && amounts.some((each) => each >= amount);
  return likeAverage || !isNearMiss(trial);
};

const hasBlank: Doubt = ({ sum, held, trial, corroborated }) => {
  if (corroborated) return false;
  if (trial.terms.every(({ figure }) => figure.amount === 0) && !isPrimary(trial.total.table)) return true;
  const blankIn = (lane: number): boolean => sum.parts.some(({ line }) => !line.figures[lane]);
  const alien = sum.parts.some(
    ({ line }) =>
      (line.figures[trial.lane] ?? trial.total).measure !== trial.total.measure &&
      held.some((each) => line.figures[each.lane]?.measure === each.total.measure),
  );
  return alien || (blankIn(trial.lane) && !held.some(({ lane, figures }) => figures > 2 && blankIn(lane)));
};

const readsOtherwise: Doubt = (miss) => {
  const { grid, sum, trial, held } = miss;
  const { gap, total, lane } = trial;
  const telling = Math.abs(gap) >= TELLING_STEPS * 2 * total.slack;
  const same = (a: number, b: number): boolean => Math.abs(a - b) <= (telling ? 3 : 1) * total.slack;
  const proven = (line: Line): boolean =>
    held.some((each) => each.total.measure === total.measure && line.figures[each.lane]?.amount);
  const across = grid.direction === "across";
  if (trial.figures > 2 && trial.terms.some(({ figure }) => figure.amount === total.amount) && !miss.corroborated)
    return true;
  if (across && !miss.corroborated && same(gap, 2 * total.amount)) return true;
  const weights = new Map(sum.parts.map(({ line, weight }) => [line, weight]));
  return grid.lines.some((line) => {
    const amount = line.figures[lane]?.amount;
    if (!amount || line === sum.total) return false;
    const weight = weights.get(line);
    if (weight === undefined)
      return (
        telling &&
        !(isStatementFooting(miss) && proven(line)) &&
        !miss.corroborated &&
        same(Math.abs(gap), Math.abs(amount))
      );
    const changed = same(gap, -weight * amount) || same(gap, -2 * weight * amount);
    return changed && (!proven(line) || (across && !miss.corroborated));
  });
};

const mayBeAbridged: Doubt = (miss) => {
  const { grid, sum, trial, survey } = miss;
  if (sum.evidence.held > 0 || miss.corroborated) return false;
  if (sum.parts.length < 2) return !(sum.demanded && (miss.held.length > 0 || grid.table.statement.complete));
  if (!isNearMiss(trial) && !(sum.demanded && isPrimary(grid.table))) return true;
  if (grid.table.statement.complete || isRollForward(miss)) return false;
  const remainder = sum.parts.some(({ line }) => saysRemainder(line.label));
  const alone = survey.unexplainedTotals(grid).every((line) => line === sum.total);
  if (sum.total.cue !== "total") return !(remainder && alone && isPrimary(grid.table));
  const exceeded = trial.gap < 0 && trial.terms.every(({ figure, weight }) => weight * figure.amount >= 0);
  if (sum.demanded && (exceeded || remainder)) return false;
  if (!alone) return true;
  return (
    isPrimary(grid.table) &&
    !remainder &&
    !exceeded &&
    survey.footings.filter((each) => each.sum.evidence.proofs > 0).length < 2
  );
};

export const DOUBTS: Readonly<Record<string, Doubt>> = {
  unlikely,
  failsOften,
  mayNotAdd,
  hasBlank,
  readsOtherwise,
  mayBeAbridged,
};
