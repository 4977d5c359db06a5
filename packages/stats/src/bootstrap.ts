import { requireConfidence, requirePaired } from "./arguments.js";
import { createRandom } from "./random.js";
import { mean, quantile } from "./summary.js";
import type { Estimate } from "./wilson.js";

export interface BootstrapOptions {
  /** Default 0. */
  seed?: number | string;
  /** Default 2,000. */
  resamples?: number;
  /** Default 0.95. */
  confidence?: number;
  /** Each value's cluster, such as its company. Values that share one are not independent, and are drawn together. */
  clusters?: readonly (string | number)[];
}

/** A mean difference, with the two-sided chance of one so far from 0 if the two were alike. */
export interface Difference extends Estimate {
  p: number;
}

/** All that a mean needs to know of a cluster. */
interface ClusterTotal {
  sum: number;
  count: number;
}

function totalsOf(values: readonly number[], clusters: BootstrapOptions["clusters"]): ClusterTotal[] {
  if (!clusters) return values.map((value) => ({ sum: value, count: 1 }));
  requirePaired(values, clusters);
  const totals = new Map<unknown, ClusterTotal>();
  for (const [index, value] of values.entries()) {
    const total = totals.get(clusters[index]) ?? { sum: 0, count: 0 };
    total.sum += value;
    total.count++;
    totals.set(clusters[index], total);
  }
  return [...totals.values()];
}

/** Draws as many clusters as there are, with replacement, again and again. `add` sums one into a total from `empty`. */
export function resample<Cluster>(
  clusters: readonly Cluster[],
  { seed = 0, resamples = 2000 }: BootstrapOptions,
  empty: Cluster,
  add: (total: Cluster, cluster: Cluster) => void,
): Cluster[] {
  if (!Number.isInteger(resamples) || resamples < 1) throw new RangeError(`Cannot draw ${resamples} resamples`);
  const random = createRandom(seed);
  return Array.from({ length: resamples }, () => {
    const total = { ...empty };
    for (let drawn = 0; drawn < clusters.length; drawn++) add(total, random.pick(clusters));
    return total;
  });
}

function resampleMeans(totals: readonly ClusterTotal[], options: BootstrapOptions): number[] {
  const drawn = resample(totals, options, { sum: 0, count: 0 }, (total, { sum, count }) => {
    total.sum += sum;
    total.count += count;
  });
  return drawn.map(({ sum, count }) => sum / count);
}

export function percentileInterval(value: number, drawn: readonly number[], confidence: number = 0.95): Estimate {
  requireConfidence(confidence);
  const tail = (1 - confidence) / 2;
  return { value, low: quantile(drawn, tail), high: quantile(drawn, 1 - tail) };
}

/** The mean, with Efron's percentile interval. */
export function bootstrapMean(values: readonly number[], options: BootstrapOptions = {}): Estimate {
  const means = resampleMeans(totalsOf(values, options.clusters), options);
  return percentileInterval(mean(values), means, options.confidence);
}

/**
 * The mean of `first` less `second`, item by item. One cluster shows no variation between clusters, so with fewer
 * than two the interval and `p` are NaN.
 */
export function pairedBootstrap(
  first: readonly number[],
  second: readonly number[],
  options: BootstrapOptions = {},
): Difference {
  requirePaired(first, second);
  const differences = first.map((value, index) => value - (second[index] as number));
  const value = mean(differences);
  const totals = totalsOf(differences, options.clusters);
  if (totals.length < 2) return { value, low: Number.NaN, high: Number.NaN, p: Number.NaN };
  const means = resampleMeans(totals, options);
  const crossing = Math.min(means.filter((each) => each <= 0).length, means.filter((each) => each >= 0).length);
  // Counting the observed sample keeps p above 0 (Davison and Hinkley 1997, section 4.2).
  const p = Math.min(1, (2 * (crossing + 1)) / (means.length + 1));
  return { ...percentileInterval(value, means, options.confidence), p };
}
