import type { RawCell } from "../../grid.js";
import { isEntry } from "./figures.js";
import type { DrawnRule } from "./page.js";
import type { Phrase } from "./phrases.js";

/** In type sizes from the baseline: how far over and under a figure its rules are looked for. */
const [OVER, UNDER] = [1.9, 1];

export type Ruling = Pick<RawCell, "ruleAbove" | "ruleBelow" | "doubleRule">;

/** Gives the rules that are drawn over and under a figure. */
export function rulingsOf(rules: readonly DrawnRule[]): (phrase: Phrase) => Ruling | undefined {
  const sorted = rules.toSorted((a, b) => a.y - b.y);
  return (phrase) => {
    if (sorted.length === 0 || !isEntry(phrase)) return undefined;
    const { y, size, end } = phrase;
    const [top, x] = [y - OVER * size, end - size / 2];
    const ruling: Ruling = {};
    let first: number | undefined;
    for (let index = firstFrom(sorted, top); (sorted[index]?.y ?? Infinity) < y + UNDER * size; index++) {
      const rule = sorted[index] as DrawnRule;
      if (rule.start > x || rule.end < x) continue;
      if (rule.y < y - size / 2) ruling.ruleAbove = true;
      else if (rule.y > y) {
        ruling.ruleBelow = true;
        first ??= rule.y;
        if (rule.y - first > size / 10) ruling.doubleRule = true;
      }
    }
    return ruling;
  };
}

function firstFrom(sorted: readonly DrawnRule[], y: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as DrawnRule).y < y) low = middle + 1;
    else high = middle;
  }
  return low;
}
