import { groupBy, shortTitle } from "@fvb/taxonomy";
import { type Notice, stepsOf } from "../ledger.js";
import type { Quantity } from "../prose/lines.js";
import { likenessOf, type Pair, pairOf } from "./pairs.js";
import type { Places } from "./places.js";

/** A line must agree in this many digits under the other years, and in two periods. */
const LEAST_DIGITS = 5.5;

/** Tables whose figures are those of the statements for a year later than they are headed. The first figure is theirs. */
export function staleHeadings(lines: readonly Quantity[], places: Places): Notice[] {
  const notes = lines.filter(({ table, entries }) => !table.primary && entries.length > 1);
  return [...groupBy(notes, ({ table }) => table)].flatMap(([table, own]) => {
    const moved = own.flatMap((line) => aYearLater(line, places));
    const [first] = moved;
    const isPlaced = ({ entries }: Quantity): boolean =>
      entries.some((entry) => stepsOf(entry.of) > 100 && places.of(entry).some(({ line }) => line.table.primary));
    if (!first || own.filter(isPlaced).length >= moved.length) return [];
    const years = (shift: number): string =>
      first.agreeing.map(({ source }) => (source.when.year ?? 0) + shift).join(" and ");
    const [{ copy, source }] = first.agreeing as [Pair["agreeing"][0]];
    const message =
      `${shortTitle(table.statement.title)}: the columns are headed ${years(-1)}, but "${copy.of.row.label}" has the figures ` +
      `that ${shortTitle(source.of.table.statement.title)} gives for ${years(0)}. The headings are probably last year's.`;
    return [{ rule: "repeated", message, figures: [copy.of, source.of] }];
  });
}

function aYearLater(line: Quantity, places: Places): Pair[] {
  const entries = line.entries.map(({ of, when }) => ({ of, when: { ...when, year: when.year && when.year + 1 } }));
  const [latest] = entries;
  // An opening balance is rightly the year before's closing one.
  if (!latest || entries.some(({ of }) => of.row.balance || !of.period)) return [];
  return places
    .of(latest)
    .filter((place) => place.line.table.primary && !place.entry.of.row.balance)
    .map((place) => pairOf({ ...line, entries }, place.line))
    .filter(
      (pair) =>
        pair.differing.length === 0 &&
        pair.digits >= LEAST_DIGITS &&
        pair.agreeing.length > 1 &&
        likenessOf(pair) > 0.65,
    )
    .slice(0, 1);
}
