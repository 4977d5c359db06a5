import { requireCounts } from "./arguments.js";
import { confusion } from "./detection.js";
import { fairCoinTail, normalTail } from "./distributions.js";

/** How many items each of two systems got right. */
export interface PairedCounts {
  both: number;
  onlyFirst: number;
  onlySecond: number;
  neither: number;
}

export interface McNemar {
  /** With Edwards's continuity correction: (|b - c| - 1)² / (b + c). */
  chiSquare: number;
  /** From `chiSquare`, on one degree of freedom. */
  p: number;
  /** From the binomial distribution, two-sided. */
  exactP: number;
}

export function pairedCounts(first: readonly boolean[], second: readonly boolean[]): PairedCounts {
  const { tp, fp, tn, fn } = confusion(first, second);
  return { both: tp, onlyFirst: fn, onlySecond: fp, neither: tn };
}

/** McNemar's (1947) test that two systems are right equally often. As in R, an even split is not corrected. */
export function mcnemar({ onlyFirst, onlySecond }: Pick<PairedCounts, "onlyFirst" | "onlySecond">): McNemar {
  requireCounts(onlyFirst, onlySecond);
  if (onlyFirst === onlySecond) return { chiSquare: 0, p: 1, exactP: 1 };
  const discordant = onlyFirst + onlySecond;
  const chiSquare = (Math.abs(onlyFirst - onlySecond) - 1) ** 2 / discordant;
  return {
    chiSquare,
    p: 2 * normalTail(Math.sqrt(chiSquare)),
    exactP: Math.min(1, 2 * fairCoinTail(Math.min(onlyFirst, onlySecond), discordant)),
  };
}

/** Each p-value times the number of tests, to be read against the usual level. */
export function bonferroni(pValues: readonly number[]): number[] {
  return pValues.map((p) => Math.min(1, p * pValues.length));
}
