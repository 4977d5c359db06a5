import { groupBy } from "@fvb/taxonomy";
import { stepsOf } from "./ledger.js";
import type { Outcome } from "./relation.js";
import { coarsestSlack } from "./relation.js";

/** Fewer gaps than this, all on one side, are chance. */
const LEAST_TRUNCATED = 3;
/** A sum with deductions or a rounded total may still fall on the other side. */
const TRUNCATED_SHARE = 0.9;

/** A document that translates rounded figures into another currency has at least this many sums just past rounding. */
const LEAST_TRANSLATED = 6;
const TRANSLATED_SHARE = 0.05;
/** In steps of the last place for each figure. No currency in which reports are translated is finer by more. */
const MOST_GRAIN = 16;
/** And its gaps are this small beside its totals. */
const SLIGHT_SHARE = 0.01;

/** Whether a relation holds, but only because its figures may have been rounded. */
export function isRounded({ holds, gap, relation }: Outcome): boolean {
  return holds && gap !== 0 && !relation.divisor && Math.abs(gap) > coarsestSlack(relation);
}

/**
 * Widens the tolerances where a document's own sums show that it does not round to the nearest. Figures of each
 * precision are looked at apart, since those in another currency usually have another scale too.
 */
export function allowForHabits(outcomes: readonly Outcome[]): void {
  if (outcomes.every(({ holds }) => holds)) return;
  const sums = outcomes.filter(({ relation }) => relation.kind === "foot" && !relation.divisor && !relation.exact);
  const groups = [...groupBy(sums, ({ relation }) => relation.total.slack).values()].map((alike) => {
    const once = [...new Map(alike.map((sum) => [sum.key, sum])).values()];
    return { alike, own: grainOf(once), truncates: isTruncating(once) };
  });
  // A table in the other currency may not say its scale, and then shows only by how little it misses.
  const any = Math.max(0, ...groups.map(({ own }) => own));
  for (const { alike, own, truncates } of groups) {
    for (const sum of alike) {
      const grain =
        own ||
        (Math.abs(sum.gap) <= SLIGHT_SHARE * Math.abs(sum.relation.total.amount) && !sum.relation.total.cell.scale
          ? any
          : 0);
      if (sum.holds || !(grain ? gapPerFigure(sum) <= grain : truncates && fitsTruncation(sum))) continue;
      sum.holds = true;
      sum.tolerance = Math.max(grain, 1) * sum.relation.terms.length * 2 * sum.relation.total.slack;
    }
  }
}

function gapPerFigure({ relation, gap }: Outcome): number {
  return stepsOf(relation.total, gap) / relation.terms.length;
}

/** Cutting off digits, as Japanese reports do, brings each figure nearer to zero by less than one step. */
function fitsTruncation({ relation: { total, terms }, gap }: Outcome): boolean {
  let [least, most] = total.amount < 0 ? [0, 1] : [-1, 0];
  for (const { figure, weight } of terms) {
    if (weight * figure.amount < 0) least--;
    else most++;
  }
  const steps = Math.round(gap / (2 * total.slack));
  return steps > least && steps < most;
}

/** Rounding scatters gaps to both sides. Truncation leaves every total of positive lines at or above their sum. */
function isTruncating(sums: readonly Outcome[]): boolean {
  const telling = sums.filter(
    (sum) =>
      sum.gap !== 0 &&
      gapPerFigure(sum) < 1 &&
      sum.relation.terms.every(({ figure, weight }) => weight * figure.amount >= 0),
  );
  const above = telling.filter(({ gap }) => gap > 0).length;
  return above >= LEAST_TRUNCATED && above >= TRUNCATED_SHARE * telling.length;
}

/** Where many sums miss by a few steps, the gap for each figure that most of them stay within. Otherwise 0. */
function grainOf(sums: readonly Outcome[]): number {
  const slight = sums.filter(
    (sum) =>
      !sum.holds &&
      gapPerFigure(sum) <= MOST_GRAIN &&
      Math.abs(sum.gap) <= SLIGHT_SHARE * Math.abs(sum.relation.total.amount),
  );
  const tables = new Set(slight.map(({ relation }) => relation.total.table));
  if (slight.length < Math.max(LEAST_TRANSLATED, TRANSLATED_SHARE * sums.length) || tables.size < 2) return 0;
  const gaps = slight.map(gapPerFigure).sort((a, b) => a - b);
  // A translated step shows in about half of a sum's figures.
  return 2 * (gaps[Math.floor(gaps.length * 0.75)] ?? 0);
}
