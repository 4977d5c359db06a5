import { type BootstrapOptions, percentileInterval, resample } from "./bootstrap.js";
import { type Confusion, type DetectionRates, detectionRates, detectionValues } from "./detection.js";
import { sum } from "./summary.js";
import { type Estimate, type Rate, wilson } from "./wilson.js";

const NONE: Confusion = { tp: 0, fp: 0, tn: 0, fn: 0 };

function add(total: Confusion, { tp, fp, tn, fn }: Confusion): void {
  total.tp += tp;
  total.fp += fp;
  total.tn += tn;
  total.fn += fn;
}

/**
 * Detection rates from each cluster's counts, with percentile intervals from resampling the clusters. Those have no
 * width where the clusters all agree, or there is one, so each is widened to hold the interval of `detectionRates`.
 */
export function clusteredDetectionRates(
  clusters: readonly Confusion[],
  options: Omit<BootstrapOptions, "clusters"> = {},
): DetectionRates {
  const total = { ...NONE };
  for (const cluster of clusters) add(total, cluster);
  const rates = detectionRates(total, options.confidence);
  if (clusters.length < 2) return rates;
  const drawn = resample(clusters, options, NONE, add).map(detectionValues);
  for (const [metric, rate] of Object.entries(rates) as [keyof DetectionRates, Estimate][]) {
    const defined = drawn.map((values) => values[metric]).filter((value) => !Number.isNaN(value));
    const { low, high } = percentileInterval(rate.value, defined, options.confidence);
    Object.assign(rate, { low: Math.min(rate.low, low), high: Math.max(rate.high, high) });
  }
  return rates;
}

/**
 * Wilson's interval on the effective sample size: the trials over Kish's (1965) design effect, which is the variance of
 * the ratio between clusters over that of independent trials. It is taken as `leastEffect` or more. Nothing is drawn.
 */
export function clusteredWilson(
  clusters: readonly Pick<Rate, "count" | "total">[],
  { confidence, leastEffect = 1 }: { confidence?: number; leastEffect?: number } = {},
): Rate {
  const sampled = clusters.filter((cluster) => cluster.total > 0);
  const [count, total] = [sum(sampled.map((each) => each.count)), sum(sampled.map((each) => each.total))];
  const value = count / total;
  const squares = sum(sampled.map((each) => (each.count - value * each.total) ** 2));
  const measured = sampled.length > 1 ? squares / (1 - 1 / sampled.length) / (total * value * (1 - value)) : 0;
  const effect = Math.max(measured || 0, leastEffect);
  return { ...wilson(count / effect, total / effect, confidence), value, count, total };
}
