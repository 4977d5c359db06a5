import { exactSum, shiftPoint } from "@fvb/taxonomy";
import { stepsOf } from "../ledger.js";
import { namedAlike } from "../names.js";
import { sameEnd } from "../periods.js";
import type { Outcome } from "../relation.js";
import { figuresIn, sideOf } from "../relation.js";
import type { Slip } from "../slips.js";
import { type Clue, DECISIVE, type Failure } from "./claim.js";
import {
  crossFoots,
  digitPlaceOf,
  gapElsewhere,
  gapEndsTableBefore,
  gapFollows,
  gapIsAFigure,
  gapIsALine,
  gapIsInALabel,
  isTelling,
  MOST_COLUMNS,
  shareOf,
  swappedLine,
  turnsOnOneLine,
  zerosIn,
} from "./gaps.js";
import type { Candidate } from "./graph.js";
import { isMisheaded, isRagged } from "./misread.js";

/** A difference imitates a slip, or another figure, by chance where a figure has fewer steps than this. */
const LEAST_TELLING = 100;

/** The evidence that is weighed for every kind of claim. */
// biome-ignore format: a table reads best with a row to a line
export const COMMON: Readonly<Record<string, Clue<unknown>>> = {
  holdsElsewhere: [3, "it holds in another column", (failure) => witnesses(failure) > 0],
  holdsOften: [1, "it holds in several other columns", (failure) => witnesses(failure) > 1],
  failsAgain: [-2, "it fails in more than one column", failsAgain],
  failsInPart: [-3, "it holds in some columns and fails in several", (failure) => failsAgain(failure) && failure.held.length > 0],
  wholeRow: [4, "the total column is off by just what the others are", crossFoots],
  slight: [-3, "the difference is little more than rounding", isSlight],
  close: [1, "the difference is under 3%", (failure) => everywhere(failure, (each) => shareOf(each) < 0.03)],
  near: [1, "the difference is under 10%", (failure) => everywhere(failure, (each) => shareOf(each) < 0.1)],
  far: [-2, "the difference is over a quarter", (failure) => shareOf(failure) > 0.25 && !isBigSlip(failure)],
  veryFar: [-1, "the difference is over half", (failure) => !everywhere(failure, (each) => shareOf(each) <= 0.5) && !isBigSlip(failure)],
  sameGap: [-1, "the difference is the same in each column", (failure) => failure.failed.length > 1 && everywhere(failure, ({ gap }) => gap === failure.gap)],

  oneDigit: [2, "one mistyped digit would explain it", (failure) => digitPlaces(failure) > 0],
  highDigit: [3, "all the digits after that one agree", (failure) => digitPlaces(failure) > 1],
  higherDigit: [3, "many digits after that one agree", (failure) => digitPlaces(failure) > 3],
  swappedDigits: [3, "two swapped digits would explain it", (failure) => hasSlip(failure, "digits")],
  wrongScale: [7, "a figure in the wrong scale would explain it", (failure) => hasSlip(failure, "scale")],
  flippedSign: [3, "a flipped sign would explain it", (failure) => hasSlip(failure, "sign")],
  swappedPeriods: [9, "a line whose periods have changed places would explain it", (failure) => !!swappedLine(failure)],

  crossed: [5, "the same change would mend another check", isCrossed],
  crossedSign: [2, "the same change of sign would mend another check", (failure) => failure.candidates.some((each) => each.slip?.kind === "sign" && isCrossing(failure, each))],
  printedMended: [4, "the mended figure is printed elsewhere", (failure) => failure.candidates.some((each) => isPrintedMended(failure, each))],
  vouched: [-3, "other checks vouch for each of its figures", ({ candidates }) => candidates.every(({ vouched, figure }) => vouched || figure.amount === 0)],
  footsOtherwise: [-7, "the total foots in another way", ({ footsOtherwise }) => footsOtherwise],
  footsWithMore: [-8, "the total foots with these lines and more", ({ footsWithMore }) => footsWithMore],

  gapIsALine: [-6, "the difference is another line of the table", gapIsALine],
  gapFollows: [-6, "the difference is the line after the total", gapFollows],
  gapInLabel: [-20, "the difference stands in a label, where it may be a figure that was not read", gapIsInALabel],
  gapIsAFigure: [-3, "the difference is printed in the same table", gapIsAFigure],
  continued: [-12, "the last lines of the table before make up the difference", gapEndsTableBefore],
  asPrinted: [-12, "it holds as printed, so a figure was read in the wrong scale", holdsAsPrinted],
  gapElsewhere: [1, "the difference is a line of another table", (failure) => !!gapElsewhere(failure)],
  extraLine: [-6, "it holds without one of its lines", (failure) => turnsOnOneLine(failure, 1)],
  otherSign: [-4, "it holds throughout if one line counts with the other sign", (failure) => turnsOnOneLine(failure, 2)],

  incomplete: [-8, "the source is known to lack lines", (failure) => lacksLines(failure) && !breaksRowAndColumn(failure)],
  misheaded: [-4, "a table's headings may not have been read over the right columns", ({ relation }) => sideOf(relation) === "elsewhere" && figuresIn(relation).some(({ table }) => isMisheaded(table))],
  ragged: [-4, "the table has figures whose column had to be guessed", ({ relation: { total } }) => !total.table.primary && isRagged(total.table)],
  guessed: [-5, "one of its figures was hard to read", ({ relation }) => figuresIn(relation).some(({ cell }) => cell.doubt && cell.doubt !== "sign")],
  guessedSign: [-DECISIVE, "it holds if a dash that may be no minus is read the other way", holdsWithOtherSigns],
  unread: [-DECISIVE, "a figure among its lines is left open or could not be read", hasUnread],
};

function isBigSlip(failure: Failure): boolean {
  return hasSlip(failure, "sign") || hasSlip(failure, "scale") || !!swappedLine(failure);
}

function isSlight({ gap, tolerance }: Outcome): boolean {
  return Math.abs(gap) <= 2 * tolerance;
}

function failsAgain({ failed, relation }: Failure): boolean {
  return failed.slice(0, MOST_COLUMNS).some((other) => other.relation !== relation && !isSlight(other));
}

function witnesses({ held }: Failure): number {
  return held.slice(0, MOST_COLUMNS).filter(isTelling).length;
}

function everywhere({ failed }: Failure, test: (outcome: Outcome) => boolean): boolean {
  return failed.slice(0, MOST_COLUMNS).every(test);
}

/** The digits that agree after a mistyped one, over all the columns that fail. Columns that repeat count once. */
function digitPlaces({ failed }: Failure): number {
  const places = new Map(failed.slice(0, MOST_COLUMNS).map(({ relation, gap }) => [gap, digitPlaceOf(relation, gap)]));
  const found = [...places.values()].filter((place) => place > 0);
  return found.length < Math.min(places.size, Math.max(2, places.size - 1))
    ? 0
    : found.reduce((sum, place) => sum + place, 0);
}

export function hasSlip({ candidates, failed, relation }: Failure, kind: Slip["kind"]): boolean {
  // The zeros of figures that are all round tell nothing.
  const least = LEAST_TELLING * 10 ** (kind === "sign" ? 0 : (zerosIn(relation)[0] ?? 0));
  const isSlip = ({ figure, suggested, slip, breaks }: Candidate): boolean =>
    slip?.kind === kind &&
    breaks === 0 &&
    Math.min(stepsOf(figure), Math.abs(shiftPoint(suggested, figure.cell.decimals))) >= least;
  return failed.length === 1 && candidates.some(isSlip);
}

export function lacksLines({ relation }: Failure): boolean {
  return figuresIn(relation).some(({ table }) => table.statement.complete === false);
}

/** No missing line does that. */
function breaksRowAndColumn(failure: Failure): boolean {
  const hasRow = ({ mends }: Candidate): boolean => mends.some(({ relation }) => sideOf(relation) === "beside");
  return failure.candidates.some((each) => hasRow(each) && isCrossing(failure, each));
}

/** A sign is more often read or meant otherwise than it is wrong, and so is weighed apart. */
function isCrossed(failure: Failure): boolean {
  return failure.candidates.some((each) => each.slip?.kind !== "sign" && isCrossing(failure, each));
}

/** Relations that share more than the one figure may fail alike because they lack the same line. */
function isCrossing({ relation, gap, tolerance }: Failure, { mends, breaks }: Candidate): boolean {
  if (mends.length < 2 || breaks > 0 || Math.abs(gap) <= 2 * tolerance) return false;
  const own = new Set(figuresIn(relation).map(({ occurrence }) => occurrence));
  const shared = ({ relation: other }: Outcome): number =>
    figuresIn(other).filter(({ occurrence }) => own.has(occurrence)).length;
  return mends.some((other) => !other.relation.divisor && shared(other) === 1);
}

function isPrintedMended({ ledger, relation }: Failure, { figure, suggested, breaks }: Candidate): boolean {
  const amount = shiftPoint(suggested, figure.cell.scale ?? 0);
  // Of two figures that should be equal, each is the other's mended value.
  if (breaks > 0 || stepsOf(figure, amount) < LEAST_TELLING || Math.abs(amount) === Math.abs(figure.amount))
    return false;
  const isPrinted = ledger
    .printedAs(amount)
    .some((other) => other.table !== figure.table && sameEnd(figure, other) && namedAlike(figure, other));
  return isPrinted && !figuresIn(relation).some((each) => Math.abs(each.amount) === Math.abs(amount));
}

function holdsWithOtherSigns({ relation: { total, terms }, gap, tolerance }: Failure): boolean {
  const turns = [{ figure: total, weight: -1 }, ...terms].flatMap(({ figure, weight }) =>
    figure.cell.doubt === "sign" ? 2 * weight * figure.amount : [],
  );
  return [exactSum(turns), ...turns].some((turn) => Math.abs(gap + turn) <= tolerance);
}

function holdsAsPrinted({ relation }: Failure): boolean {
  const { total, terms, divisor } = relation;
  if (divisor || terms.some(({ figure }) => figure.table !== total.table)) return false;
  const rest = terms.reduce((left, { figure, weight }) => left - weight * figure.cell.value, total.cell.value);
  return (
    Math.abs(shiftPoint(rest, total.cell.decimals)) < terms.length / 2 &&
    terms.some(({ figure }) => figure.cell.scale !== total.cell.scale)
  );
}

/** Whether a cell without a figure stands among a sum's lines, or just before them, where it may be the first. */
function hasUnread({ relation }: Failure): boolean {
  const { table, ref, row } = relation.total;
  const side = sideOf(relation);
  if (side === "beside") return row.unread !== undefined;
  if (side === "elsewhere") return false;
  const isUnread = (index: number): boolean =>
    table.statement.rows[index]?.unread?.some(({ column }) => column === ref.column) ?? false;
  const rows = figuresIn(relation).map((figure) => figure.ref.row);
  const last = rows.reduce((a, b) => Math.max(a, b));
  for (let index = rows.reduce((a, b) => Math.min(a, b)) - 1; index < last; index++) if (isUnread(index)) return true;
  return false;
}
