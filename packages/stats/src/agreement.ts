import { requirePaired } from "./arguments.js";
import { frequencies, mean, sum } from "./summary.js";
import { type Rate, wilson } from "./wilson.js";

type Rating = string | number | boolean;

/** The share of items to which two raters gave the same label. */
export function agreement<L extends Rating>(first: readonly L[], second: readonly L[], confidence?: number): Rate {
  requirePaired(first, second);
  return wilson(first.filter((label, index) => label === second[index]).length, first.length, confidence);
}

/** One less the disagreement observed over that expected by chance (Cohen 1968). */
function kappa<L>(first: readonly L[], second: readonly L[], distance: (a: L, b: L) => number): number {
  requirePaired(first, second);
  const observed = mean(first.map((label, index) => distance(label, second[index] as L)));
  const others = [...frequencies(second)];
  const byChance = [...frequencies(first)].flatMap(([a, countOfA]) =>
    others.map(([b, countOfB]) => countOfA * countOfB * distance(a, b)),
  );
  return 1 - observed / (sum(byChance) / first.length ** 2);
}

/** Cohen's (1960) kappa. NaN where both raters give one label throughout, since chance then explains everything. */
export function cohenKappa<L extends Rating>(first: readonly L[], second: readonly L[]): number {
  return kappa(first, second, (a, b) => (a === b ? 0 : 1));
}

/** Cohen's kappa for scores on a scale: a disagreement weighs as the scores' difference, or its square. */
export function weightedKappa(
  first: readonly number[],
  second: readonly number[],
  weights: "linear" | "quadratic" = "quadratic",
): number {
  const power = weights === "linear" ? 1 : 2;
  return kappa(first, second, (a, b) => Math.abs(a - b) ** power);
}

/** Fleiss's (1971) kappa. Each item is the labels that its raters gave, and every item has as many. */
export function fleissKappa<L extends Rating>(items: readonly (readonly L[])[]): number {
  const raters = items[0]?.length ?? 0;
  if (items.some((labels) => labels.length !== raters)) throw new RangeError("Every item needs as many ratings");
  const squares = (labels: readonly L[]): number => sum([...frequencies(labels).values()].map((count) => count ** 2));
  const observed = mean(items.map((labels) => (squares(labels) - raters) / (raters * (raters - 1))));
  const byChance = squares(items.flat()) / (items.length * raters) ** 2;
  return (observed - byChance) / (1 - byChance);
}
