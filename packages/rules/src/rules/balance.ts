import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Rule, type Term, tie } from "../relation.js";
import { hasSlip } from "../slips.js";
import {
  added,
  CERTAIN,
  type Doubt,
  figuresWith,
  gapIsALine,
  inColumn,
  isComparison,
  LIKELY,
  MAY_LACK_A_LINE,
  MISTAGGED,
  type Readings,
  rowsOf,
  type Series,
  seriesOf,
  tablesWithLinesOf,
  UNCHECKED,
  withDoubt,
} from "./series.js";

const OTHER_OWNERS = /non ?controlling|minority|redeemable|mezzanine|temporary equity|convertible preferred/;

export const balance: Rule = {
  name: "balance",
  description: "Assets equal liabilities plus equity, with non-controlling interests and temporary equity.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesWithLinesOf(ledger, "balance-sheet")) {
      yield* bothSides(table);
      yield* netAssets(table);
      yield* claims(table, ledger);
    }
  },
};

/** Pairs each total of liabilities and equity with the total of assets above it. */
function* bothSides(table: Table): Iterable<Relation> {
  for (const claimed of figuresWith(table, "liabilitiesAndEquity")) {
    const assets = inColumn(claimed, "totalAssets");
    const equal = assets.find((figure) => figure.amount === claimed.amount);
    const total = equal ?? assets.findLast((figure) => figure.ref.row < claimed.ref.row) ?? assets[0];
    if (!total || isComparison(total) || (!equal && isMatchedBelow(total, claimed))) continue;
    yield tie(total, claimed, hasCreditsNegative(total) && claimed.amount < 0 ? -1 : 1);
  }
}

/** Whether the other side ends further down, so that `claimed` is a subtotal on the way or wrongly tagged. */
function isMatchedBelow(assets: Figure, claimed: Figure): boolean {
  const { table, ref } = claimed;
  return table.figures.slice(Math.max(ref.row, assets.ref.row) + 1).some((row) => {
    const figure = row[ref.column];
    return figure?.amount === assets.amount && /liabilities/i.test(figure.row.label);
  });
}

/** A ledger's export prints liabilities and equity below zero. */
function hasCreditsNegative(assets: Figure): boolean {
  return [...inColumn(assets, "totalLiabilities"), ...inColumn(assets, "currentLiabilities")].some(
    ({ amount }) => amount < 0,
  );
}

/** Where a balance sheet ends in net assets, equity is its other side. */
function netAssets(table: Table): Relation[] {
  const totals = figuresWith(table, "netAssets").filter((total) => !isComparison(total));
  const series = seriesOf(totals.map((total) => equitiesIn(total).map((terms) => ({ ...tie(total, total), terms }))));
  const sure = rowsOf(table, "netAssets").length === 1 && (series.attested || series.broken.length === 1);
  const whole = table.statement.complete !== false;
  return withDoubt(series, (relation) => (sure && whole && !gapIsALine(relation) ? CERTAIN : UNCHECKED));
}

/** Liabilities and equity against their total or, where none is printed, against assets. */
function claims(table: Table, ledger: Ledger): Relation[] {
  const printed = figuresWith(table, "liabilitiesAndEquity");
  const totals = (printed.length > 0 ? printed : figuresWith(table, "totalAssets")).filter(
    (each) => !isComparison(each),
  );
  const isOpen = (total: Figure): boolean => printed.length === 0 || !ledger.footed.has(total);
  const series = seriesOf(totals.filter(isOpen).map(readingsOf));
  const unclear = rowsOf(table, "totalLiabilities").length > 1;
  if (unclear || series.broken.some(gapIsALine)) return withDoubt(series, UNCHECKED);
  // Other owners' claims can only be missing from the parts, so they cannot explain parts that exceed the total.
  const short = series.broken.filter((relation) => evaluate(relation).gap > 0 && !hasSlip(relation, "sign", "scale"));
  if (table.statement.complete === false) {
    return withDoubt(series, series.attested && series.broken.length === 1 ? abridgedDoubt : UNCHECKED);
  }
  const doubtful = short.length > 0 && mayLackOwners(table, series, short.length, ledger);
  const more = short.length > 1 ? ` The parts fall short in ${short.length} columns.` : "";
  const caveat = `Non-controlling interests or temporary equity may have been left out.${more}`;
  return withDoubt(series, (relation) => {
    if (!short.includes(relation)) return CERTAIN;
    if (!doubtful) return series.held.length === 0 && !table.statement.complete ? { caveat } : CERTAIN;
    return relation === short[0] ? { ifBroken: "warning", caveat } : UNCHECKED;
  });
}

/** Lines are missing, but another period balances without them. */
function abridgedDoubt(relation: Relation): Doubt {
  if (hasSlip(relation, "sign")) return MISTAGGED;
  return evaluate(relation).gap > 0 ? MAY_LACK_A_LINE : LIKELY;
}

function mayLackOwners(table: Table, { attested, broken }: Series, shortColumns: number, ledger: Ledger): boolean {
  if (table.statement.complete) return false;
  const namedInTotal = broken.some(({ total }) => OTHER_OWNERS.test(table.labels[total.ref.row] ?? ""));
  if (namedInTotal && rowsOf(table, "temporaryEquity").length === 0) return true;
  if (rowsOf(table, "noncontrollingInterest", "totalEquity").length > 0) return shortColumns > 1 && !attested;
  return shortColumns > 1 || ledger.tables.some(({ labels }) => labels.some((label) => OTHER_OWNERS.test(label)));
}

/** The ways in which a column may state the equity of all owners. */
function equitiesIn(column: Figure): Term[][] {
  const [whole, parent] = [inColumn(column, "totalEquity").at(-1), inColumn(column, "equity").at(-1)];
  const minority = inColumn(column, "noncontrollingInterest").at(-1);
  const ways = [whole && [whole], parent && [parent, minority], parent && [parent], whole && [whole, minority]];
  return ways.flatMap((figures) => (figures ? [added(...figures)] : []));
}

function readingsOf(total: Figure): Readings {
  const liabilities = inColumn(total, "totalLiabilities").at(-1);
  if (!liabilities) return [];
  const temporary = inColumn(total, "temporaryEquity");
  const kind = total.table.roles[total.ref.row] === "totalAssets" ? "tie" : "foot";
  const reading = (terms: Term[]): Relation => ({ kind, basis: "accounting", total, terms });
  // Liabilities that are deducted on the way to net assets are printed in brackets.
  const deducted = liabilities.amount < 0 && inColumn(total, "netAssets").length > 0;
  const owed = { figure: liabilities, weight: deducted ? -1 : 1 };
  const usual = [temporary, temporary.slice(-1), []].flatMap((mezzanine) =>
    equitiesIn(total).map((equity) => reading([owed, ...added(...mezzanine), ...equity])),
  );
  const asCredits = ({ terms }: Relation): Relation => reading(terms.map(({ figure }) => ({ figure, weight: -1 })));
  return liabilities.amount < 0 ? [...usual, ...usual.map(asCredits).filter(holds)] : usual;
}
