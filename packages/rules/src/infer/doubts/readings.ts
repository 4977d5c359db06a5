import { figuresOf, hasStrayMinus } from "../evidence.js";
import { hasTwin, isAbout, isChangeLane, isNamed, isProven, isTelling, type Miss, weightsOf } from "./miss.js";

/**
 * The lane adds up with one line more, one line less or one sign changed, and may mean to. Between two periods of one
 * table that is an error all the same, where the other period shows how the line counts.
 */
export function readsOtherwise(miss: Miss): boolean {
  const { grid, sum, trial } = miss;
  const signed = grid.direction === "down" && !isChangeLane(miss);
  const backed = miss.onFace || miss.corroboration === "crossing" || (sum.demanded && sum.total.cue === "total");
  if (signed && backed && isNamed(sum) && hasStrayMinus(trial)) return false;
  const strict = signed && (miss.onFace || hasTwin(miss));
  const gap = Math.abs(trial.gap);
  if (!strict && figuresOf(trial).some(({ amount }) => isAbout(gap, 2 * Math.abs(amount), trial))) return true;
  if (miss.corroboration === "crossing") return false;
  return repeatsOnePart(miss) || addsUpUnadjusted(miss) || turnsOnOneLine(miss, strict);
}

/** Share counts and closing balances stand unchanged in a total. */
function repeatsOnePart({ trial }: Miss): boolean {
  return trial.figures > 2 && trial.terms.some(({ figure }) => figure.amount === trial.total.amount);
}

/** The total is of the lines that its parts start from, and the adjustments to those are nil in the other lanes. */
function addsUpUnadjusted({ sum, trial, onFace }: Miss): boolean {
  let gap = trial.total.amount;
  for (const { line, weight } of sum.parts) {
    gap -= weight * ((line.parts?.[0]?.line ?? line).figures[trial.lane]?.amount ?? 0);
  }
  return !onFace && Math.abs(gap) <= trial.tolerance;
}

function turnsOnOneLine(miss: Miss, strict: boolean): boolean {
  const { grid, sum, trial } = miss;
  const weights = weightsOf(sum);
  // Where neither labels nor a twin lane say which lines belong, any that is nil in the other lanes may not.
  const loose = !strict && miss.held > 0 && (!sum.demanded || grid.direction === "across");
  return miss.vicinity.some((line) => {
    const amount = line.figures[trial.lane]?.amount;
    if (!amount || line === sum.total || (strict && isProven(miss, line))) return false;
    const weight = weights.get(line);
    if (weight === undefined) return isTelling(trial) && isAbout(Math.abs(trial.gap), Math.abs(amount), trial);
    if (loose && !isProven(miss, line)) return true;
    return isAbout(trial.gap, -weight * amount, trial) || isAbout(trial.gap, -2 * weight * amount, trial);
  });
}
