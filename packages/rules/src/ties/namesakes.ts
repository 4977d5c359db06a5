import { addTo, groupBy } from "@fvb/taxonomy";
import { type Ledger, stepsOf } from "../ledger.js";
import type { Entry, Quantity } from "../prose/lines.js";
import { type Pair, pairOf, shareIn } from "./pairs.js";
import { isSameTime, type Places } from "./places.js";

/** With no period that agrees, a copy is taken to be within this factor of its source, and to have this many steps. */
const NEAR = 1.3;
const LEAST_STEPS = 100;
/** With no figure to go by, most of a line's name must be there. */
const LEAST_SHARE = 0.65;
/** How many tables back a note's own totals are looked for, and how many lines are tried for one word. */
const REACH = 2;
const MOST_TRIED = 24;

/**
 * Pairs by name alone, for the lines that no figure leads to: a schedule for one date, a note that is stale throughout.
 * The source is a line of the balance sheet or the income statement, or a total just before in the same note.
 */
export function pairsByName(lines: readonly Quantity[], places: Places, { footed }: Ledger): Pair[] {
  const sources = new Map<number, Quantity[]>();
  const isTotal = ({ entries }: Quantity): boolean => entries.some(({ of }) => footed.has(of));
  for (const line of lines) {
    const { kind } = line.table.statement;
    const word = line.own.find((each) => each.kind === "name");
    if (word && (kind === "balance-sheet" || kind === "income-statement" || (kind === "other" && isTotal(line))))
      addTo(sources, word.stem, line);
  }
  const pairs = lines.flatMap((copy) => {
    const [latest] = copy.entries;
    if (copy.table.primary || latest?.of.measure !== "money" || stepsOf(latest.of) < LEAST_STEPS) return [];
    const words = copy.bare && isTotal(copy) ? [...copy.own, ...copy.section, ...copy.setting] : copy.own;
    const isInReach = ({ table, index, heading }: Quantity): boolean =>
      table.primary || (copy.bare && index < copy.index && index >= copy.index - REACH && heading === copy.heading);
    const tried = words
      .flatMap(({ stem }) => sources.get(stem)?.filter(isInReach).slice(0, MOST_TRIED) ?? [])
      .filter(
        (source) => source.entries.some((entry) => isNear(latest, entry)) && shareIn(source.own, copy) >= LEAST_SHARE,
      );
    if (tried.length === 0 || places.of(latest).some(({ line }) => isInReach(line))) return [];
    return best(
      tried
        .map((source) => pairOf(copy, source))
        .filter(({ agreeing, differing }) => agreeing.length === 0 && differing.length > 0),
    );
  });
  return [...groupBy(pairs, ({ source }) => source).values()].flatMap(best);
}

/** The one that is most alike in name and size. */
function best(pairs: Pair[]): Pair[] {
  const worthOf = ({ copy, source, differing: [first] }: Pair): number => {
    const ratio = first ? Math.abs(first.copy.of.amount / first.source.of.amount) : 1;
    return shareIn(source.own, copy) + shareIn(copy.own, source) - 4 * Math.abs(Math.log(ratio));
  };
  return pairs.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, 1);
}

function isNear(a: Entry, b: Entry): boolean {
  const ratio = Math.abs(a.of.amount / b.of.amount);
  return ratio < NEAR && ratio > 1 / NEAR && isSameTime(a, b);
}
