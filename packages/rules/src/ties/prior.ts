import { groupBy } from "@fvb/taxonomy";
import { byConcept, isTagged, tagSign } from "../facts.js";
import { type Figure, figuresOf, type Ledger, type Table } from "../ledger.js";
import { opens } from "../periods.js";
import { linesIn, linesOf, type Quantity } from "../prose/lines.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";
import { flowPeriod } from "../rules/cash.js";
import { figuresWith, tablesOfKind } from "../rules/series.js";
import { labelOfLine, likenessOf, type Meeting, type Pair, pairOf } from "./pairs.js";
import { Places } from "./places.js";

/** A line that was relabelled or moved is known by a figure of this many digits. */
const LEAST_DIGITS = 3;

export const prior: Rule = {
  name: "prior",
  description: "Comparatives and opening balances agree with the earlier filing. A difference is a warning.",
  *relations(ledger: Ledger): Iterable<Relation> {
    if (ledger.prior.length === 0) return;
    const found = [...byTag(ledger), ...byLine(ledger), ...openingCash(ledger)];
    const relations = [...groupBy(found, ({ total }) => total).values()].map((own) => own.find(holds) ?? own[0]);
    for (const relation of relations) yield { ...relation, ifBroken: mayBeTagging(relation) ? "unchecked" : "warning" };
    const message = "The earlier filing has no line and period in common with this one.";
    if (relations.length === 0) ledger.notices.push({ rule: "prior", message });
  },
};

/** A comparative is copied, and not rounded anew, unless it is printed to another precision. */
function copied(figure: Figure, earlier: Figure, weight: number = 1): Relation {
  return { ...tie(figure, earlier, weight), exact: figure.slack === earlier.slack };
}

/** One tag may serve another sentence a year later, and a note's figure may be tagged with the other sign. */
function mayBeTagging({ total, terms }: Relation): boolean {
  const { kind } = total.table.statement;
  const sameSize = terms.some(({ figure }) => Math.abs(figure.amount) === Math.abs(total.amount));
  return kind === "narrative" || (isTagged(total) && kind === "other" && sameSize);
}

function byTag({ figures, prior }: Ledger): Relation[] {
  const facts = byConcept(figuresOf(prior));
  return figures.filter(isTagged).flatMap((figure) => {
    const others = facts.get(figure.cell.fact.concept)?.get(figure.context) ?? [];
    return others.map((other) => copied(figure, other, tagSign(figure) * tagSign(other)));
  });
}

function openingCash({ tables, prior }: Ledger): Relation[] {
  const closings = tablesOfKind(prior, "cash-flow").flatMap((table) => figuresWith(table, "closingCash"));
  return tablesOfKind(tables, "cash-flow")
    .flatMap((table) => figuresWith(table, "openingCash"))
    .flatMap((opening) =>
      closings
        .filter((closing) => opens(flowPeriod(closing), flowPeriod(opening), 12))
        .map((closing) => copied(opening, closing)),
    );
}

/** A line is held against its namesake in the same table of the earlier filing, or else tied wherever its figure is. */
function byLine(ledger: Ledger): Relation[] {
  const earlier = ledger.prior.flatMap((table) => linesOf(table, []));
  const places = new Places(earlier);
  const byTable = groupBy(earlier, ({ table }) => table);
  return [...groupBy(linesIn(ledger), ({ table }) => table)].flatMap(([table, lines]) => {
    const sharing = lines.map((line) => pairsSharing(line, places));
    const before = counterpartOf(table, sharing.flat(), ledger.prior);
    const [own, others] = [lines, (before && byTable.get(before)) ?? []].map((each) => groupBy(each, labelOfLine));
    const pairs = lines.flatMap((line, at) => {
      const namesake = namesakeOf(line, own?.get(labelOfLine(line)) ?? [], others?.get(labelOfLine(line)) ?? []);
      return namesake ? [pairOf(line, namesake)] : (sharing[at]?.map((pair) => ({ ...pair, differing: [] })) ?? []);
    });
    const isUntagged = ({ copy, source }: Meeting): boolean => !isTagged(copy.of) || !isTagged(source.of);
    const meetings = pairs.flatMap(({ agreeing, differing }) => [...agreeing, ...differing]).filter(isUntagged);
    // On the face a changed sign is a change, while a note may only have turned its presentation round.
    return meetings.map(({ copy, source, factor }) =>
      copied(copy.of, source.of, table.primary ? Math.abs(factor) : factor),
    );
  });
}

function pairsSharing(line: Quantity, places: Places): Pair[] {
  const sources = new Set(line.entries.flatMap((entry) => places.of(entry).map((place) => place.line)));
  return [...sources]
    .map((source) => pairOf(line, source))
    .filter((pair) => pair.digits >= LEAST_DIGITS || likenessOf(pair) > 0.65);
}

/** The earlier table that has most of this one's comparatives, if it has several or the same title or kind. */
function counterpartOf(
  { statement, primary }: Table,
  pairs: readonly Pair[],
  prior: readonly Table[],
): Table | undefined {
  const votes = groupBy(pairs, ({ source }) => source.table);
  const undated = (title: string): string => title.toLowerCase().replace(/\P{L}/gu, "");
  const alike = prior.filter(({ statement: { kind, title } }) =>
    primary ? kind === statement.kind : undated(title) === undated(statement.title),
  );
  const worthOf = (table: Table): number =>
    (votes.get(table)?.length ?? 0) + (alike.includes(table) ? 1 + Number(primary || alike.length === 1) : 0);
  const [best] = [...alike, ...votes.keys()]
    .filter((table) => table.primary === primary)
    .sort((a, b) => worthOf(b) - worthOf(a));
  return best && worthOf(best) > 1 ? best : undefined;
}

/** Where a label repeats, its column and the heading over it tell the lines apart, or else their order. */
function namesakeOf(line: Quantity, own: readonly Quantity[], others: readonly Quantity[]): Quantity | undefined {
  const keyOf = ({ own, section, titled }: Quantity, headed: boolean): string =>
    titled ? "" : [...own, ...(headed ? section : [])].map(({ stem }) => stem).join();
  for (const headed of [false, true]) {
    const isLike = (other: Quantity): boolean => keyOf(other, headed) === keyOf(line, headed);
    const [mine, theirs] = [own.filter(isLike), others.filter(isLike)];
    if (mine.length === theirs.length && (headed || mine.length === 1)) return theirs[mine.indexOf(line)];
  }
  return undefined;
}
