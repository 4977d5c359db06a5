import { FvbError, roundTo } from "@fvb/taxonomy";
import type { QaLabel } from "@fvb/taxonomy/records";
import { LABEL_SCORES, labelOfScore } from "./fuse.js";

/** One answer with each judge's label and the label that it should get. */
export interface LabelledItem {
  judged: readonly QaLabel[];
  label: QaLabel;
}

/** From Fin-RATE's appendix I. */
export const PAPER_STEP = 0.02;
/** Six judges at the paper's step make 3.5 million points. */
const MOST_GRID_POINTS = 4_000_000;

/** The items on which the judges said the same. They share a fused label, whatever the weights. */
interface Pattern {
  scores: number[];
  /** For each label, how many of the items should get it. */
  wanted: Record<QaLabel, number>;
}

function patternsOf(items: readonly LabelledItem[]): Pattern[] {
  const patterns = new Map<string, Pattern>();
  for (const { judged, label } of items) {
    const pattern = patterns.get(judged.join()) ?? {
      scores: judged.map((each) => LABEL_SCORES[each]),
      wanted: { correct: 0, partial: 0, incorrect: 0, failure: 0 },
    };
    pattern.wanted[label]++;
    patterns.set(judged.join(), pattern);
  }
  return [...patterns.values()];
}

function stepsOf(step: number, judges: number): number {
  const steps = Math.round(1 / step);
  if (!(step > 0 && step <= 1) || Math.abs(steps * step - 1) > 1e-9) {
    throw new FvbError("usage", `The step must divide 1, as 0.02 and 0.05 do, and ${step} does not`);
  }
  let points = 1;
  for (let judge = 1; judge < judges; judge++) points *= (steps + judge) / judge;
  if (points > MOST_GRID_POINTS) {
    throw new FvbError("limit", `${judges} judges at a step of ${step} make too large a grid. Take a larger step`);
  }
  return steps;
}

/** Visits every way to share `steps` among the judges, with the number of items that it labels as wanted. */
function walkGrid(patterns: readonly Pattern[], steps: number, visit: (shares: number[], hits: number) => void): void {
  const judges = patterns[0]?.scores.length ?? 0;
  const labels = Array.from({ length: steps * LABEL_SCORES.correct + 1 }, (_, total) => labelOfScore(total / steps));
  const gains = patterns.map(({ wanted }) => Int32Array.from(labels, (label) => wanted[label]));
  const scores = Array.from({ length: judges }, (_, judge) => Int32Array.from(patterns, (p) => p.scores[judge] ?? 0));
  const totals = new Int32Array(patterns.length);
  const shares: number[] = Array(judges).fill(0);
  const give = (judge: number, share: number): void => {
    const change = share - (shares[judge] ?? 0);
    const column = scores[judge] ?? [];
    for (let at = 0; at < totals.length; at++) totals[at] = (totals[at] ?? 0) + change * (column[at] ?? 0);
    shares[judge] = share;
  };
  const share = (judge: number, left: number): void => {
    if (judge < judges - 1) {
      for (let part = 0; part <= left; part++) {
        give(judge, part);
        share(judge + 1, left - part);
      }
      return;
    }
    give(judge, left);
    let hits = 0;
    for (let at = 0; at < totals.length; at++) hits += gains[at]?.[totals[at] ?? 0] ?? 0;
    visit(shares, hits);
  };
  share(0, steps);
}

/**
 * The grid search of Fin-RATE's appendix I: the weights whose fused label most often equals the wanted one. Labels
 * are coarse, so a whole region of the grid ties; the tied point nearest to its centre is the safest on new items.
 */
export function searchWeights(items: readonly LabelledItem[], step: number = PAPER_STEP): number[] {
  const judges = items[0]?.judged.length ?? 0;
  if (judges === 0 || items.some(({ judged }) => judged.length !== judges)) {
    throw new FvbError("input", "The search needs items that all have a label from each judge");
  }
  const steps = stepsOf(step, judges);
  let most = -1;
  let tied: number[] = [];
  walkGrid(patternsOf(items), steps, (shares, hits) => {
    if (hits > most) [most, tied] = [hits, []];
    if (hits === most) tied.push(...shares);
  });
  return nearestToCentre(tied, judges).map((share) => roundTo(share / steps, 9));
}

/** `points` holds the points' coordinates end to end. */
function nearestToCentre(points: readonly number[], width: number): number[] {
  const centre: number[] = Array(width).fill(0);
  for (const [at, value] of points.entries()) centre[at % width] = (centre[at % width] ?? 0) + value;
  const count = points.length / width;
  let nearest = { start: 0, distance: Number.POSITIVE_INFINITY };
  for (let start = 0; start < points.length; start += width) {
    const distance = centre.reduce((total, sum, at) => total + (sum / count - (points[start + at] ?? 0)) ** 2, 0);
    if (distance < nearest.distance) nearest = { start, distance };
  }
  return points.slice(nearest.start, nearest.start + width);
}
