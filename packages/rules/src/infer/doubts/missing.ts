import { shiftPoint } from "@fvb/taxonomy";
import { saysTotalFirst } from "../cues.js";
import type { Line } from "../grid.js";
import { isBalance } from "../odds.js";
import { hasNoParts, isAbout, isProven, isRollForward, type Miss, weightsOf } from "./miss.js";

/** With this many lanes that add up, a row's figures are in their right columns. */
const ALIGNED_LANES = 3;

/** The lane may lack a figure. A blank is a zero only in a statement, or where other lanes use it so. */
export function mayLackFigure(miss: Miss): boolean {
  const { grid, sum, trial, witnesses } = miss;
  if (miss.corroboration === "crossing") return false;
  if (hasNoParts(trial) || miss.vicinity.some((line) => hasGapInOtherUnit(miss, line))) return true;
  const lacking = sum.parts
    .map(({ line }) => line)
    .filter((line) => line.figures[trial.lane]?.measure !== trial.total.measure);
  // Debits and credits are each blank where the other is not.
  const blankIn = (lane: number): boolean => sum.parts.filter(({ line }) => !line.figures[lane]).length > 1;
  const usesBlanks = sum.demanded && witnesses.some(({ lane, figures }) => figures > 2 && blankIn(lane));
  if (!miss.onFace && !usesBlanks) return lacking.some((line) => witnesses.length === 0 || isProven(miss, line));
  // A total column is often left blank beside a single figure.
  const isTotalLane = saysTotalFirst(grid.labels[trial.lane] ?? "");
  const mayBeLost = (line: Line): boolean => (isTotalLane || !!line.figures[trial.lane]) && isProven(miss, line);
  return lacking.some((line) => isBalance(line) || mayBeLost(line));
}

/** A label such as "Dividends ($0.25 per share)" can make a reader take amounts for another unit. */
function hasGapInOtherUnit({ trial }: Miss, line: Line): boolean {
  const other = line.figures[trial.lane];
  if (!other || other.measure === trial.total.measure) return false;
  return isAbout(Math.abs(shiftPoint(other.cell.value, trial.total.cell.scale ?? 0)), Math.abs(trial.gap), trial);
}

/** Where a row has blanks, its figures may have slid into other columns, as they do in text copied from a PDF. */
export function mayBeMisaligned(miss: Miss): boolean {
  if (miss.corroboration === "crossing") return false;
  if (miss.grid.direction === "across") return hasOwnShape(miss);
  return hasShortTotal(miss) || hasStrayFigure(miss);
}

/** No row that adds up has its blanks where this one does. */
function hasOwnShape({ grid, trial, witnesses }: Miss): boolean {
  const rows = grid.table.figures;
  const isAlike = (row: number): boolean => !!rows[trial.lane]?.every((figure, at) => !figure === !rows[row]?.[at]);
  return witnesses.length > 0 && !witnesses.some(({ lane }) => isAlike(lane));
}

function hasShortTotal({ sum, trial, held }: Miss): boolean {
  const first = sum.parts[0]?.line.figures ?? [];
  const short = sum.total.figures.some((figure, lane) => !figure && first[lane]?.measure === trial.total.measure);
  return short && held < 2 && !isRollForward(sum);
}

/** The figure that would mend the sum stands elsewhere in a row with blanks. */
function hasStrayFigure({ sum, trial, held, vicinity }: Miss): boolean {
  const weights = weightsOf(sum).set(sum.total, -1);
  return vicinity.some((line) => {
    const own = line.figures[trial.lane]?.amount ?? 0;
    if (own !== 0 && (held >= ALIGNED_LANES || !weights.has(line))) return false;
    if (!line.figures.includes(undefined)) return false;
    const mended = own + (weights.get(line) ?? 1) * trial.gap;
    return mended === 0 || line.figures.some((figure) => figure && isAbout(figure.amount, mended, trial));
  });
}
