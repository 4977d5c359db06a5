import { shiftPoint } from "@fvb/taxonomy";
import type { Failure } from "../judge/claim.js";
import { isGap, largestIn, MOST_COLUMNS } from "../judge/gaps.js";
import type { Figure } from "../ledger.js";
import { withoutDates } from "./cues.js";
import { mustAdd, type Trial } from "./fit.js";
import type { GridLine } from "./grid.js";
import type { Footing } from "./survey.js";

// What a failing lane's own figures, and those of the lanes that hold, say of it.

/** Percentages printed without their sign are at least this many times smaller than the amounts beside them. */
const SLIGHT_RATIO = 20;
const MOST_PERCENT = 1000;
/** How many lines on either side of a sum could be ones that it should have taken in. */
const NEIGHBOURS = 8;
const LONGEST_SEARCHED = 64;

export function laneOf({ relation: { total } }: Failure, { grid }: Footing): number {
  return grid.direction === "down" ? total.ref.column : total.ref.row;
}

/** The lanes where the sum holds, with figures of the failing lane's measure. */
function witnessesOf({ relation }: Failure, { grid, held }: Footing): Trial[] {
  const { measure } = relation.total;
  return held
    .slice(0, 2 * MOST_COLUMNS)
    .filter(({ lane, total }) => total.measure === measure && (measure === "ratio" || mustAdd(grid, lane, total)));
}

/** The lines that a sum spans, and some on either side. */
function vicinityOf({ grid, sum }: Footing): GridLine[] {
  const ends = [sum.total.index, sum.parts[0]?.line.index ?? 0, sum.parts.at(-1)?.line.index ?? 0];
  const from = Math.max(Math.min(...ends) - NEIGHBOURS, Math.max(...ends) - LONGEST_SEARCHED, 0);
  return grid.lines.slice(from, Math.max(...ends) + NEIGHBOURS + 1);
}

/** Whether the sum holds in a lane that is the same as this one but for its period. */
export function hasTwin(failure: Failure, footing: Footing): boolean {
  const { labels, direction } = footing.grid;
  const [own, concept] = [labels[laneOf(failure, footing)], failure.relation.total.cell.fact?.concept];
  return witnessesOf(failure, footing).some(({ lane, total, figures }) => {
    const other = labels[lane];
    if (!own || !other || figures < 2) return false;
    if (direction === "down" && concept !== undefined && total.cell.fact?.concept === concept) return true;
    return (other.text !== "" || direction === "down") && withoutDates(other) === withoutDates(own);
  });
}

/** Whether some lane where the sum holds has a figure in this line, and so shows that it belongs, and its sign. */
function isProven(witnesses: readonly Trial[], line: GridLine): boolean {
  return witnesses.some(
    ({ lane, total }) => line.figures[lane]?.measure === total.measure && line.figures[lane].amount,
  );
}

/** Whether a part has a figure here, and none in any lane that holds. */
export function hasUnprovenPart(failure: Failure, footing: Footing): boolean {
  const [lane, witnesses] = [laneOf(failure, footing), witnessesOf(failure, footing)];
  const isUnproven = (line: GridLine): boolean => !!line.figures[lane]?.amount && !isProven(witnesses, line);
  return witnesses.length > 0 && footing.sum.parts.some(({ line }) => isUnproven(line));
}

/** Whether the parts that no other lane has are all that is too much. */
export function holdsWithoutUnproven(failure: Failure, footing: Footing): boolean {
  const [lane, witnesses] = [laneOf(failure, footing), witnessesOf(failure, footing)];
  const unproven = footing.sum.parts.filter(({ line }) => line.figures[lane]?.amount && !isProven(witnesses, line));
  const amount = unproven.reduce((sum, { line, weight }) => sum + weight * (line.figures[lane]?.amount ?? 0), 0);
  return witnesses.length > 0 && unproven.length > 1 && Math.abs(failure.gap + amount) <= failure.tolerance;
}

/** A sum across starts at the first column for want of a better place, also where nothing shows that it belongs. */
export function hasUnprovenStart(failure: Failure, footing: Footing): boolean {
  const { grid, sum } = footing;
  const [first, witnesses] = [sum.parts[0]?.line, witnessesOf(failure, footing)];
  if (grid.direction === "down" || !first?.figures[laneOf(failure, footing)]?.amount) return false;
  return witnesses.length > 0 && !isProven(witnesses, first);
}

/** The parts that have no amount in the failing lane, and do in one that holds, if any holds. */
export function blanksOf(failure: Failure, footing: Footing): GridLine[] {
  const [lane, witnesses] = [laneOf(failure, footing), witnessesOf(failure, footing)];
  return footing.sum.parts
    .map(({ line }) => line)
    .filter((line) => line.figures[lane]?.measure !== failure.relation.total.measure)
    .filter((line) => witnesses.length === 0 || isProven(witnesses, line));
}

/** In a table that leaves its nils blank, a blank says nothing, unless it is in a total. */
export function hasOddBlank(failure: Failure, footing: Footing): boolean {
  const isSparse = ({ terms }: Trial): boolean => terms.length < footing.sum.parts.length;
  const ofTotals = footing.grid.labels[laneOf(failure, footing)]?.says("totalColumn");
  return blanksOf(failure, footing).length > 0 && (ofTotals || !witnessesOf(failure, footing).some(isSparse));
}

export function isMuchSmaller(failure: Failure, footing: Footing): boolean {
  const [largest, witnesses] = [largestIn(failure.relation), witnessesOf(failure, footing)];
  if (shiftPoint(largest, -(failure.relation.total.cell.scale ?? 0)) > MOST_PERCENT) return false;
  return witnesses.length > 0 && witnesses.every((witness) => witness.largest > SLIGHT_RATIO * largest);
}

/** Whether the total lies among its parts, or just below several, in every lane that fails. */
export function couldBeAverage({ failed }: Failure): boolean {
  return failed.slice(0, MOST_COLUMNS).every(({ relation: { total, terms } }) => {
    const shares = terms.flatMap(({ figure }) => (figure.amount === 0 ? [] : figure.amount / total.amount));
    const straddled =
      shares.some((share) => share <= (shares.length > 2 ? 1.25 : 1)) && shares.some((share) => share >= 1);
    const adds = terms.every(({ weight }) => weight > 0) && total.table.roles[total.ref.row] === undefined;
    return adds && shares.length > 1 && straddled && shares.every((share) => share > 0);
  });
}

/** The ways in which a percentage follows from two amounts: as a rate of change, and as a share. */
const PERCENTAGES: readonly ((of: number, over: number) => number)[] = [
  (of, over) => 100 * (of / over - 1),
  (of, over) => (100 * of) / over,
];
/** Among all pairs of lanes, fewer percentages than this follow from one by chance. */
const LEAST_PERCENTAGES = 3;

/** Whether each of the failing lane's figures is a percentage of two lanes that hold, printed without its sign. */
export function holdsPercentages(failure: Failure, footing: Footing): boolean {
  const lane = laneOf(failure, footing);
  const lanes = witnessesOf(failure, footing).map((witness) => witness.lane);
  const lines = [footing.sum.total, ...footing.sum.parts.map(({ line }) => line)].filter(
    ({ figures }) => figures[lane]?.amount,
  );
  const follows = ({ figures }: GridLine, percentage: number): boolean => {
    const { value, decimals } = (figures[lane] as Figure).cell;
    return !Number.isFinite(percentage) || Math.abs(Math.abs(percentage) - Math.abs(value)) <= 10 ** -decimals;
  };
  const gives = (of: number, over: number): boolean =>
    lines.filter(({ figures }) => figures[over]?.amount).length >= LEAST_PERCENTAGES &&
    PERCENTAGES.some((way) =>
      lines.every((line) => follows(line, way(line.figures[of]?.amount ?? 0, line.figures[over]?.amount ?? 0))),
    );
  return lanes.some((of) => lanes.some((over) => of !== over && gives(of, over)));
}

/** Prices that are weighted by a roll-forward of units only come near their average, since units leave at any price. */
const AVERAGE_SHARE = 0.03;

/** Whether the total is the average of its parts, weighted by a lane that holds. */
export function isWeightedAverage(failure: Failure, footing: Footing): boolean {
  const { total, terms } = failure.relation;
  const own = laneOf(failure, footing);
  return (
    terms.length > 1 &&
    witnessesOf(failure, footing).some(({ lane, total: whole }) => {
      const weighted = footing.sum.parts.reduce(
        (sum, { line: { figures }, weight }) =>
          sum + weight * (figures[lane]?.amount ?? 0) * Math.abs(figures[own]?.amount ?? 0),
        0,
      );
      return Math.abs(weighted / whole.amount / total.amount - 1) < AVERAGE_SHARE;
    })
  );
}

/** A label such as "Dividends ($0.25 per share)" can make a reader take amounts for another unit. */
export function hasGapInOtherUnit(failure: Failure, footing: Footing): boolean {
  const { total } = failure.relation;
  let run = 0;
  return vicinityOf(footing).some(({ figures }) => {
    const other = figures[laneOf(failure, footing)];
    const isOther = other && (other.measure !== total.measure || other.cell.scale !== total.cell.scale);
    const amount = isOther ? shiftPoint(other.cell.value, total.cell.scale ?? 0) : 0;
    run = isOther ? run + amount : 0;
    return isOther && (isGap(amount, failure) || isGap(run, failure));
  });
}

/** Where a row has blanks, its figures may have slid into other columns, as they do in text copied from a PDF. */
export function hasStrayFigure(failure: Failure, footing: Footing): boolean {
  const { sum, grid } = footing;
  if (grid.direction === "across") return false;
  const weights = new Map(sum.parts.map(({ line, weight }) => [line, weight])).set(sum.total, -1);
  const lane = laneOf(failure, footing);
  return vicinityOf(footing).some((line) => {
    const own = line.figures[lane]?.amount ?? 0;
    if ((own !== 0 && !weights.has(line)) || !line.figures.includes(undefined)) return false;
    const mended = own + (weights.get(line) ?? 1) * failure.gap;
    const isMended = (amount: number): boolean => Math.abs(amount - mended) <= failure.relation.total.slack;
    return mended === 0 || line.figures.some((figure) => figure && isMended(figure.amount));
  });
}

/** No row that adds up across has its blanks where this one does. */
export function hasOwnShape(failure: Failure, footing: Footing): boolean {
  const { table, direction } = footing.grid;
  const [own, witnesses] = [table.figures[laneOf(failure, footing)], witnessesOf(failure, footing)];
  const isAlike = ({ lane }: Trial): boolean => !!own?.every((figure, at) => !figure === !table.figures[lane]?.[at]);
  return direction === "across" && witnesses.length > 0 && !witnesses.some(isAlike);
}

/** The total is of the lines that its parts start from, and the adjustments to those are nil in the other lanes. */
export function addsUpUnadjusted(failure: Failure, footing: Footing): boolean {
  const lane = laneOf(failure, footing);
  let gap = failure.relation.total.amount;
  for (const { line, weight } of footing.sum.parts) {
    gap -= weight * ((line.parts?.[0]?.line ?? line).figures[lane]?.amount ?? 0);
  }
  return Math.abs(gap) <= failure.tolerance;
}
