import { requireConfidence, requireCounts } from "./arguments.js";
import { criticalZ } from "./distributions.js";

/** A figure with its confidence interval. All three are NaN where there is nothing to estimate from. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A proportion: `count` of `total`. */
export interface Rate extends Estimate {
  count: number;
  total: number;
}

/** Wilson's (1927) score interval, which keeps its coverage at 0% and 100%. Counts may be weighted. */
export function wilson(count: number, total: number, confidence: number = 0.95): Rate {
  requireCounts(count, total);
  requireConfidence(confidence);
  if (count > total) throw new RangeError(`A count of ${count} is more than its total of ${total}`);
  if (total === 0) return { value: Number.NaN, low: Number.NaN, high: Number.NaN, count, total };
  const z = criticalZ(confidence);
  const value = count / total;
  const centre = (count + (z * z) / 2) / (total + z * z);
  const margin = (z * Math.sqrt(count * (1 - value) + (z * z) / 4)) / (total + z * z);
  return { value, low: count === 0 ? 0 : centre - margin, high: count === total ? 1 : centre + margin, count, total };
}
