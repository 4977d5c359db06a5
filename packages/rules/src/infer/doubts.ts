import { shiftPoint } from "@fvb/taxonomy";
import { saysPosition, saysRemainder, saysTotalFirst } from "./cues.js";
import { figuresOf, isNearMiss } from "./evidence.js";
import { isCued, isPrimary, type Line } from "./grid.js";
import { hasNoParts, hasTwin, isChangeLane, isProven, isRollForward, type Miss } from "./miss.js";
import { isBalance } from "./odds.js";

/** The log-odds that a sum needs for its failure to count, by how much else speaks for it. */
const BACKED_BITS = 2;
const NOTE_BITS = 6;
const UNUSUAL_BITS = 16;
const SLIGHT_RATIO = 20;
/** A gap of fewer steps of the last digit equals some other figure by chance too often. */
const TELLING_STEPS = 30;

/** The sum itself may be a coincidence. The less its label says, the more lanes must bear it out. */
function mayBeChance({ grid, sum, trial, held, onFace, corroboration }: Miss): boolean {
  if (held === 0) return false;
  const { bits, evidence, total, departures } = sum;
  const named = total.cue === "total" || sum.demanded;
  if (corroboration === "crossing" || (onFace && isCued(total))) return bits < BACKED_BITS;
  const plain = !isCued(total) && total.cue !== "result";
  const leastProofs = (grid.direction === "across" ? 3 : 1) + Number(plain);
  // Figures that are nearly in proportion, as in a sensitivity table, nearly add up.
  if (
    !named &&
    ((evidence.proofs < leastProofs && !(isCued(total) && held > 3)) || Math.abs(trial.gap) <= 2 * trial.tolerance)
  )
    return true;
  if (corroboration) return bits < BACKED_BITS;
  return bits < (departures > 1 || plain ? UNUSUAL_BITS : NOTE_BITS);
}

/** Wrong figures are rare. A sum that fails in many lanes lacks a line. */
function failsOften({ grid, sum, held, failed, corroboration }: Miss): boolean {
  if (failed <= 1 || (corroboration === "crossing" && failed <= held)) return false;
  if (isRollForward(sum) && isPrimary(grid.table)) return failed > held;
  return grid.direction === "across" || !(sum.demanded || corroboration) || failed > held / 4;
}

/** Nothing shows that the lane holds amounts, rather than averages, rates or running balances. */
function mayNotAdd(miss: Miss): boolean {
  const { grid, trial, survey } = miss;
  if (miss.corroboration === "crossing" || (grid.direction === "down" && grid.labels.length === 1)) return false;
  if (isChangeLane(miss)) return true;
  if ((miss.onFace && (miss.sum.demanded || trial.total.period)) || survey.isAddable(grid, trial.lane)) return false;
  // Percentages printed without their sign are far smaller than the amounts beside them.
  const slight = miss.witnesses.every(({ largest }) => largest > SLIGHT_RATIO * trial.largest);
  if (hasTwin(miss) && !slight) return false;
  const amounts = trial.terms.map(({ figure }) => figure.amount).filter((amount) => amount !== 0);
  const { amount } = trial.total;
  const amongThem = amounts.some((each) => each <= amount) && amounts.some((each) => each >= amount);
  const oneSign = amounts.every((each) => each * amount > 0);
  return (amongThem && oneSign && amounts.length > 1) || !isNearMiss(trial);
}

/** A figure may be missing from the lane. A blank is a zero only where the table is seen to use it so. */
function mayLackFigure(miss: Miss): boolean {
  const { grid, sum, trial, witnesses } = miss;
  if (miss.corroboration === "crossing") return false;
  if (hasNoParts(trial)) return true;
  const { measure, cell } = trial.total;
  const inOtherUnit = ({ figures }: Line): boolean => {
    const other = figures[trial.lane];
    if (!other || other.measure === measure) return false;
    return isAbout(Math.abs(shiftPoint(other.cell.value, cell.scale ?? 0)), Math.abs(trial.gap), miss);
  };
  if (miss.vicinity.some(inOtherUnit)) return true;
  const lacking = sum.parts.filter(({ line }) => line.figures[trial.lane]?.measure !== trial.total.measure);
  if (!miss.onFace) return lacking.some(({ line }) => witnesses.length === 0 || isProven(miss, line));
  const isTotalLane = saysTotalFirst(grid.labels[trial.lane] ?? "");
  return lacking.some(
    ({ line }) => isBalance(line) || ((isTotalLane || !!line.figures[trial.lane]) && isProven(miss, line)),
  );
}

/** Where a row has blanks, its figures may have slid into other columns, as they do in text copied from a PDF. */
function mayBeMisaligned(miss: Miss): boolean {
  const { grid, sum, trial, witnesses } = miss;
  if (miss.corroboration === "crossing") return false;
  const rows = grid.table.figures;
  const { ref, amount } = trial.total;
  if (grid.direction === "across") {
    const sameShape = (row: number): boolean => rows[ref.row]?.every((each, at) => !each === !rows[row]?.[at]) ?? false;
    return witnesses.length > 0 && !witnesses.some(({ lane }) => sameShape(lane));
  }
  const first = sum.parts[0]?.line.figures ?? [];
  const shortTotal = sum.total.figures.some((each, lane) => !each && first[lane]?.measure === trial.total.measure);
  if (shortTotal && miss.held < 2 && !isRollForward(sum)) return true;
  const weights = new Map(sum.parts.map(({ line, weight }) => [line, weight]));
  return miss.vicinity.some((line) => {
    const own = line.figures[trial.lane]?.amount ?? 0;
    const mended = line === sum.total ? amount - trial.gap : own + (weights.get(line) ?? 1) * trial.gap;
    const ragged = line.figures.includes(undefined) && (weights.has(line) || line === sum.total || own === 0);
    return ragged && (mended === 0 || line.figures.some((each) => each && isAbout(each.amount, mended, miss)));
  });
}

function isAbout(a: number, b: number, { trial }: Miss): boolean {
  return Math.abs(a - b) <= trial.total.slack * (isTelling(trial.gap, trial.total.slack) ? 3 : 1);
}

function isTelling(gap: number, slack: number): boolean {
  return Math.abs(gap) >= TELLING_STEPS * 2 * slack;
}

/** The lane adds up with one line more, one line less or one sign changed, and may mean to. */
function readsOtherwise(miss: Miss): boolean {
  const { sum, trial, corroboration } = miss;
  const { gap, total, lane } = trial;
  const strict = miss.grid.direction === "down" && !isChangeLane(miss) && (miss.onFace || hasTwin(miss));
  if (!strict && figuresOf(trial).some(({ amount }) => isAbout(Math.abs(gap), 2 * Math.abs(amount), miss))) return true;
  if (corroboration === "crossing") return false;
  if (trial.figures > 2 && trial.terms.some(({ figure }) => figure.amount === total.amount)) return true;
  const weights = new Map(sum.parts.map(({ line, weight }) => [line, weight]));
  return miss.vicinity.some((line) => {
    const amount = line.figures[lane]?.amount;
    if (!amount || line === sum.total || (strict && isProven(miss, line))) return false;
    const weight = weights.get(line);
    if (weight === undefined) return isTelling(gap, total.slack) && isAbout(Math.abs(gap), Math.abs(amount), miss);
    if (!strict && (!sum.demanded || miss.grid.direction === "across") && miss.held > 0 && !isProven(miss, line))
      return true;
    return isAbout(gap, -weight * amount, miss) || isAbout(gap, -2 * weight * amount, miss);
  });
}

/** The sum holds nowhere, so only the labels speak for it, and the table may print a selection of its lines. */
export function mayBeAbridged(miss: Miss): boolean {
  const { grid, sum, trial, survey, onFace } = miss;
  if (miss.corroboration) return false;
  const unexplained = survey.unexplainedTotals(grid).filter((line) => line !== sum.total).length;
  // In a selection of lines, one that is left out may just be nil in the lane that adds up.
  if (miss.held > 0) return miss.held === 1 && unexplained > 1 && !sum.demanded;
  const { complete } = grid.table.statement;
  if (sum.parts.length < 2) return !(sum.demanded && onFace && (miss.witnesses.length > 0 || complete));
  if (!isNearMiss(trial) && !(sum.demanded && onFace)) return true;
  if (isRollForward(sum) || (complete && onFace)) return false;
  // A heading just above a total may be a line whose figure was lost.
  if (sum.total.headings.length > 0 || (!onFace && !sum.demanded && sum.parts.length < 3)) return true;
  const namesRemainder = sum.parts.some(({ line }) => saysRemainder(line.label));
  const alone = unexplained === 0;
  if (sum.total.cue !== "total") return !(onFace && alone && (namesRemainder || survey.printsWholeLists));
  // No line left out can explain parts that come to more than their total.
  const exceeded = trial.gap < 0 && trial.terms.every(({ figure, weight }) => weight * figure.amount >= 0);
  if (sum.demanded && (exceeded || namesRemainder)) return false;
  return (
    !alone || ((onFace || saysPosition(sum.total.label)) && !exceeded && !namesRemainder && !survey.printsWholeLists)
  );
}

/** The reasons why a miss may be no error. It is one only if none of them applies. */
export const DOUBTS: readonly ((miss: Miss) => boolean)[] = [
  failsOften,
  mayBeChance,
  mayNotAdd,
  mayLackFigure,
  mayBeMisaligned,
  readsOtherwise,
  mayBeAbridged,
];
