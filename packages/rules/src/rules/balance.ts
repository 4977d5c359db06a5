import type { Role } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, type Relation, type Rule, tie } from "../relation.js";
import {
  added,
  figuresWith,
  gapIsALine,
  type Readings,
  rowsOf,
  seriesOf,
  tablesOfKind,
  UNCHECKED,
  withDoubt,
} from "./series.js";

const OTHER_OWNERS = /non ?controlling|minority|redeemable|mezzanine|temporary equity/;

export const balance: Rule = {
  name: "balance",
  description: "Assets equal liabilities plus equity, with non-controlling interests and temporary equity.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesOfKind(ledger.tables, "balance-sheet")) {
      yield* bothSides(table);
      yield* claims(table, ledger);
    }
  },
};

/** Pairs each total of liabilities and equity with the total of assets above it. */
function* bothSides(table: Table): Iterable<Relation> {
  const assetRows = rowsOf(table, "totalAssets");
  for (const claimed of figuresWith(table, "liabilitiesAndEquity")) {
    const { row, column } = claimed.ref;
    const assets = assetRows.flatMap((each) => table.figures[each]?.[column] ?? []);
    const above = assets.findLast((figure) => figure.ref.row < row) ?? assets[0];
    const equal = assets.find((figure) => figure.amount === claimed.amount);
    const total = equal ?? above;
    if (total) yield tie(total, claimed);
  }
}

/** Liabilities and equity against their total or, where none is printed, against assets. */
function claims(table: Table, ledger: Ledger): Relation[] {
  const totals = figuresWith(table, "liabilitiesAndEquity");
  const open =
    totals.length > 0 ? totals.filter((total) => !ledger.footed.has(total)) : figuresWith(table, "totalAssets");
  const series = seriesOf(open.map(readingsOf).filter((readings) => readings.length > 0));
  if (series.broken.length === 0) return series.relations;
  if (table.statement.complete === false || rowsOf(table, "totalLiabilities").length > 1) {
    return withDoubt(series, UNCHECKED);
  }
  if (series.broken.some(gapIsALine)) return withDoubt(series, UNCHECKED);
  // Other owners' claims can only be missing from the parts, so they cannot explain parts that exceed the total.
  const short = series.broken.filter((relation) => evaluate(relation).gap > 0);
  const hinted = ledger.tables.some(({ labels }) => labels.some((label) => OTHER_OWNERS.test(label)));
  const printed = rowsOf(table, "noncontrollingInterest", "totalEquity").length > 0;
  const mayLack = printed ? short.length > 1 && !series.attested : short.length > 1 || hinted;
  if (table.statement.complete || !mayLack) return series.relations;
  const more = short.length > 1 ? ` The parts fall short in ${short.length} columns.` : "";
  const caveat = `Non-controlling interests or temporary equity may have been left out.${more}`;
  return series.relations.map((relation) => {
    if (!short.includes(relation)) return relation;
    return relation === short[0] ? { ...relation, ifBroken: "warning", caveat } : { ...relation, ...UNCHECKED };
  });
}

function readingsOf(total: Figure): Readings {
  const { table, ref } = total;
  const all = (role: Role): Figure[] => rowsOf(table, role).flatMap((row) => table.figures[row]?.[ref.column] ?? []);
  const liabilities = all("totalLiabilities").at(-1);
  const [whole, parent] = [all("totalEquity").at(-1), all("equity").at(-1)];
  if (!liabilities || !(whole || parent)) return [];
  const minority = all("noncontrollingInterest").at(-1);
  const temporary = all("temporaryEquity");
  const equities = [whole && [whole], parent && [parent, minority], parent && [parent], whole && [whole, minority]];
  const kind = table.roles[ref.row] === "totalAssets" ? "tie" : "foot";
  return [temporary, temporary.slice(-1), []].flatMap((mezzanine) =>
    equities.flatMap((equity): Relation[] =>
      equity ? [{ kind, basis: "accounting", total, terms: added(liabilities, ...mezzanine, ...equity) }] : [],
    ),
  );
}
