import { requirePaired } from "./arguments.js";
import { type Estimate, type Rate, wilson } from "./wilson.js";

/** True and false positives and negatives. */
export interface Confusion {
  tp: number;
  fp: number;
  tn: number;
  fn: number;
}

export interface DetectionRates {
  accuracy: Rate;
  precision: Rate;
  recall: Rate;
  f1: Estimate;
  /** The false-positive rate. */
  fpr: Rate;
  specificity: Rate;
}

/** The count that one answer adds to. */
export function outcomeOf(positive: boolean, flagged: boolean): keyof Confusion {
  if (flagged) return positive ? "tp" : "fp";
  return positive ? "fn" : "tn";
}

export function confusion(positive: readonly boolean[], flagged: readonly boolean[]): Confusion {
  requirePaired(positive, flagged);
  const counts = { tp: 0, fp: 0, tn: 0, fn: 0 };
  for (const [index, truth] of positive.entries()) counts[outcomeOf(truth, flagged[index] === true)]++;
  return counts;
}

/** Each rate with its Wilson interval. */
export function detectionRates({ tp, fp, tn, fn }: Confusion, confidence?: number): DetectionRates {
  // F1 is no proportion, but it is 2J / (1 + J) of one: J = tp / (tp + fp + fn). J's interval carries over.
  const overlap = wilson(tp, tp + fp + fn, confidence);
  const toF1 = (share: number): number => (2 * share) / (1 + share);
  return {
    accuracy: wilson(tp + tn, tp + fp + tn + fn, confidence),
    precision: wilson(tp, tp + fp, confidence),
    recall: wilson(tp, tp + fn, confidence),
    f1: { value: (2 * tp) / (2 * tp + fp + fn), low: toF1(overlap.low), high: toF1(overlap.high) },
    fpr: wilson(fp, fp + tn, confidence),
    specificity: wilson(tn, fp + tn, confidence),
  };
}

export interface DetectionThreshold {
  magnitude: number;
  /** `at-most`: the smallest magnitude tried is already detected. `above`: the largest is not. */
  bound: "at" | "at-most" | "above";
}

/**
 * The magnitude from which the detection rate stays at `level` or more: m50 by default. Between two points it is
 * interpolated on a logarithmic scale. Points without a rate or a positive magnitude are passed over.
 */
export function detectionThreshold(
  curve: readonly { magnitude: number; rate: number }[],
  level: number = 0.5,
): DetectionThreshold | undefined {
  const points = curve
    .filter((point) => point.magnitude > 0 && !Number.isNaN(point.rate))
    .sort((first, second) => first.magnitude - second.magnitude);
  const lastMiss = points.findLastIndex((point) => point.rate < level);
  const below = points[lastMiss];
  const above = points[lastMiss + 1];
  if (!below) return above && { magnitude: above.magnitude, bound: "at-most" };
  if (!above) return { magnitude: below.magnitude, bound: "above" };
  const share = (level - below.rate) / (above.rate - below.rate);
  return { magnitude: below.magnitude * (above.magnitude / below.magnitude) ** share, bound: "at" };
}
