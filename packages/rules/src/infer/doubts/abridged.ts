import { saysCost, saysPosition, saysRemainder } from "../cues.js";
import { hasStrayMinus, looksMistyped } from "../evidence.js";
import { isRollForward, type Miss } from "./miss.js";

/** The table may print only a selection of the total's lines. */
export function mayBeAbridged(miss: Miss): boolean {
  const { grid, sum, held, survey } = miss;
  if (miss.corroboration) return false;
  const others = survey.unexplainedTotals(grid);
  const unexplained = others.size - Number(others.has(sum.total));
  // In a selection, a line that is left out may just be nil in the one lane that adds up.
  if (held > 0) return held === 1 && unexplained > 1 && !sum.demanded;
  return !isWholeList(miss, unexplained === 0);
}

/** For a sum that holds nowhere: whether labels and layout rule out a missing line. `alone` if all other totals foot. */
function isWholeList(miss: Miss, alone: boolean): boolean {
  const { grid, sum, trial, survey, onFace } = miss;
  const { complete = false, kind } = grid.table.statement;
  const demandedOnFace = sum.demanded && onFace;
  if (sum.parts.length < 2)
    return demandedOnFace && (miss.witnesses.length > 0 || complete || (alone && survey.printsWholeLists));
  if (!looksMistyped(trial) && !demandedOnFace) return false;
  if (isRollForward(sum) || (complete && onFace)) return true;
  // A heading just above a total may be a line whose figure was lost.
  if (sum.total.headings.length > 0 || (!onFace && !sum.demanded && sum.parts.length < 3)) return false;
  const namesRemainder = sum.parts.some(({ line }) => saysRemainder(line.label));
  const detailed = kind !== "cash-flow" && survey.printsLongLists;
  if (sum.total.cue !== "total") return onFace && alone && (namesRemainder || detailed);
  // An income statement opens with revenue, which is no part of a total of costs.
  const fromTop = sum.parts[0]?.line === grid.lines[0] && !sum.demanded;
  if (kind === "income-statement" && fromTop && saysCost(sum.total.label)) return false;
  if (hasStrayMinus(trial)) return true;
  // No line left out can explain parts that come to more than their total.
  const exceeded = trial.gap < 0 && trial.terms.every(({ figure, weight }) => weight * figure.amount >= 0);
  if (exceeded || namesRemainder) return sum.demanded || alone;
  const listsCosts = sum.demanded && looksMistyped(trial) && kind === "income-statement";
  const oftenAbridged = (onFace && !listsCosts) || saysPosition(sum.total.label);
  return alone && (!oftenAbridged || survey.printsWholeLists);
}
