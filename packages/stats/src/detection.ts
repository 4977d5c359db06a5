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
  /** The mean of recall and specificity: a half for any answer that ignores the item. */
  balancedAccuracy: Estimate;
  /** Matthews's (1975) correlation, from -1 to 1. As in scikit-learn, it is 0 for a system that gives one answer. */
  mcc: Estimate;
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

/** The figures without their intervals. */
export function detectionValues({ tp, fp, tn, fn }: Confusion): Record<keyof DetectionRates, number> {
  const [recall, specificity] = [tp / (tp + fn), tn / (fp + tn)];
  const spread = Math.sqrt((tp + fn) * (fp + tn) * (tp + fp) * (tn + fn));
  const balancedAccuracy = (recall + specificity) / 2;
  return {
    balancedAccuracy,
    mcc: Number.isNaN(balancedAccuracy) ? Number.NaN : (tp * tn - fp * fn) / spread || 0,
    accuracy: (tp + tn) / (tp + fp + tn + fn),
    precision: tp / (tp + fp),
    recall,
    f1: (2 * tp) / (2 * tp + fp + fn),
    fpr: fp / (fp + tn),
    specificity,
  };
}

/** Each rate with its Wilson interval, or one that is carried over from those. */
export function detectionRates(counts: Confusion, confidence?: number): DetectionRates {
  const { tp, fp, tn, fn } = counts;
  const values = detectionValues(counts);
  const [recall, specificity] = [wilson(tp, tp + fn, confidence), wilson(tn, fp + tn, confidence)];
  // F1 is no proportion, but it is 2J / (1 + J) of one: J = tp / (tp + fp + fn). J's interval carries over.
  const overlap = wilson(tp, tp + fp + fn, confidence);
  const toF1 = (share: number): number => (2 * share) / (1 + share);
  const [low, high] = [
    detectionValues(towards("low", recall, specificity)),
    detectionValues(towards("high", recall, specificity)),
  ];
  return {
    balancedAccuracy: { value: values.balancedAccuracy, low: low.balancedAccuracy, high: high.balancedAccuracy },
    mcc: { value: values.mcc, low: low.mcc, high: high.mcc },
    accuracy: wilson(tp + tn, tp + fp + tn + fn, confidence),
    precision: wilson(tp, tp + fp, confidence),
    recall,
    f1: { value: values.f1, low: toF1(overlap.low), high: toF1(overlap.high) },
    fpr: wilson(fp, fp + tn, confidence),
    specificity,
  };
}

/**
 * The counts at one end of Newcombe's (1998) square-and-add interval for the sum of two rates. Each rate goes the same
 * share of the way to its own end.
 */
function towards(end: "low" | "high", recall: Rate, specificity: Rate): Confusion {
  const [first, second] = [recall[end] - recall.value, specificity[end] - specificity.value];
  const share = Math.hypot(first, second) / Math.abs(first + second) || 0;
  const tp = recall.count + recall.total * first * share;
  const tn = specificity.count + specificity.total * second * share;
  return { tp, fn: recall.total - tp, tn, fp: specificity.total - tn };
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
