import { looksMistyped, type Trial } from "../evidence.js";
import { isCued } from "../grid.js";
import { hasTwin, isChangeLane, isNamed, type Miss } from "./miss.js";

/** Percentages printed without their sign are at least this many times smaller than the amounts beside them. */
const SLIGHT_RATIO = 20;

/** Nothing shows that the lane holds amounts, rather than averages, rates or running balances. */
export function mayNotAdd(miss: Miss): boolean {
  const { grid, sum, trial, survey, witnesses, onFace } = miss;
  if (miss.corroboration === "crossing" || (grid.direction === "down" && grid.labels.length === 1)) return false;
  if (isChangeLane(miss)) return true;
  if ((onFace && (sum.demanded || trial.total.period)) || survey.isAddable(grid, trial.lane)) return false;
  const slight = witnesses.every(({ largest }) => largest > SLIGHT_RATIO * trial.largest);
  if (hasTwin(miss) && !slight) return false;
  return couldBeAverage(trial) || !looksMistyped(trial);
}

function couldBeAverage({ total, terms }: Trial): boolean {
  const shares = terms.filter(({ figure }) => figure.amount !== 0).map(({ figure }) => figure.amount / total.amount);
  const straddled = shares.some((share) => share <= 1) && shares.some((share) => share >= 1);
  return shares.length > 1 && straddled && shares.every((share) => share > 0);
}

/** Nothing shows that the lane is made up as those are where the sum holds. */
export function mayDifferInKind(miss: Miss): boolean {
  const { grid, sum, trial, held, onFace, corroboration } = miss;
  if (held === 0 || corroboration || hasTwin(miss)) return false;
  if (grid.direction === "across") return !looksMistyped(trial);
  if (isNamed(sum) || (onFace && isCued(sum.total))) return false;
  return !looksMistyped(trial) || sum.evidence.proofs < 2;
}

/** A wrong figure would upset its column too. A total column often takes in amounts that no other column shows. */
export function columnsAddUp({ grid, trial, survey, corroboration }: Miss): boolean {
  if (grid.direction === "down" || corroboration === "crossing") return false;
  return survey.isFooted(trial.total) && trial.terms.some(({ figure }) => survey.isFooted(figure));
}
