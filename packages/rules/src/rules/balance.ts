import { meaningOf, type Role, says } from "@fvb/taxonomy";
import { type ClaimKind, claimOf, type Failure } from "../judge/claim.js";
import { lacksLines } from "../judge/common.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { sameEnd } from "../periods.js";
import { holds, type Relation, type Rule, type Term, tie } from "../relation.js";
import {
  added,
  claimed,
  figuresWith,
  inColumn,
  isComparison,
  type Readings,
  rowsOf,
  seriesOf,
  tablesWithLinesOf,
} from "./series.js";

/** A shorter table is an extract, of which nobody expects both sides. */
const LEAST_ROWS = 5;

export const balance: Rule = {
  name: "balance",
  description: "A balance sheet's sides are equal: assets against liabilities and equity, net position or funds.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const sheets = tablesWithLinesOf(ledger, "balance-sheet");
    let compared = false;
    for (const [index, table] of sheets.entries()) {
      const relations = [...bothSides(table, sheets[index - 1]), ...netAssets(table), ...claims(table)];
      compared ||= relations.length > 0;
      yield* relations;
    }
    const [sheet] = sheets;
    if (compared || sheet?.statement.kind !== "balance-sheet" || sheet.statement.complete === false) return;
    if (sheets.every(({ figures }) => figures.length < LEAST_ROWS) || sheets.some((each) => sidesAgree(each, ledger)))
      return;
    const message = `${sheet.statement.title}: its two sides could not be compared, since no total of each was recognised.`;
    ledger.notices.push({ rule: "balance", message });
  },
};

/** A gap between the totals that are left is no less a gap because it is large, or is in every year. */
const OF_ANY_SIZE = { far: -0.5, veryFar: -0.5, slight: 0, vouched: 0, failsAgain: -1, footsOtherwise: 0 };

/** Two sides that were read rightly and differ are an error, whatever the cause. */
const SIDES: ClaimKind = { name: "sides", bits: 6, only: ["guessed", "unread", "asPrinted"] };

function totalsWith(table: Table, ...roles: Role[]): Figure[] {
  return figuresWith(table, ...roles).filter((figure) => !isComparison(figure));
}

/** Where no label is understood, two totals that are the same in every column are the two sides. */
function sidesAgree({ figures }: Table, { footed }: Ledger): boolean {
  const totals = figures.filter((row) => row.some((figure) => figure && footed.has(figure)));
  return new Set(totals.map((row) => row.map((figure) => figure?.amount).join())).size < totals.length;
}

/** Pairs each total of liabilities and equity with the total of assets above it, which may end the table before. */
function bothSides(table: Table, before: Table | undefined): Relation[] {
  const apart = rowsOf(table, ...ASSETS).length === 0 && before && rowsOf(before, "liabilitiesAndEquity").length === 0;
  const periods = totalsWith(table, "liabilitiesAndEquity").map((claims): Readings => {
    const all = totalsWith(apart ? before : table, ...ASSETS).filter(
      (each) => each.ref.column === claims.ref.column && (!apart || sameEnd(each, claims)),
    );
    const total =
      all.find(({ amount }) => amount === claims.amount) ??
      all.findLast(({ ref }) => apart || ref.row < claims.ref.row) ??
      all[0];
    if (!total || (total.amount !== claims.amount && isMatchedBelow(total, claims))) return [];
    const credits = claims.amount < 0 && total.amount > 0 && hasCreditsNegative(claims) ? -1 : 1;
    const sides = { ...tie(total, claims, credits), exact: true };
    const withOutflows = deferred(total, "deferredOutflows").map((terms) => ({
      ...tie(claims, total),
      terms: [...added(total), ...terms],
    }));
    return total.table.roles[total.ref.row] === "totalAssets" ? [...withOutflows, sides] : [sides];
  });
  return claimed(seriesOf(periods), claimOf(SIDES, undefined));
}

const ASSETS: Role[] = ["totalAssets", "assetsAndDeferredOutflows"];

/** Whether the other side ends further down, so that `claims` is a subtotal on the way or wrongly tagged. */
function isMatchedBelow(assets: Figure, claims: Figure): boolean {
  const { table, ref } = claims;
  const from = assets.table === table ? Math.max(ref.row, assets.ref.row) : ref.row;
  return table.figures.slice(from + 1).some((row) => {
    const figure = row[ref.column];
    return figure?.amount === assets.amount && says(figure.row.label, "total");
  });
}

/** A ledger's export prints liabilities and equity below zero. */
function hasCreditsNegative(column: Figure): boolean {
  return [...inColumn(column, "totalLiabilities"), ...inColumn(column, "currentLiabilities")].some(
    ({ amount }) => amount < 0,
  );
}

/** A government's deferred outflows or inflows: their total or, if none is printed, the lines under their heading. */
function deferred(column: Figure, role: Role): Term[][] {
  const total = inColumn(column, role).at(-1);
  if (total) return [added(total)];
  const { figures, statement, roles } = column.table;
  const heading = statement.rows.findIndex(({ label }, row) => !roles[row] && meaningOf(label).roles.includes(role));
  if (heading < 0) return [];
  const length = figures
    .slice(heading + 1)
    .findIndex((row, at) => !row.some(Boolean) || says(statement.rows[heading + 1 + at]?.label ?? "", "total"));
  return [added(...figures.slice(heading + 1, heading + 1 + Math.max(length, 0)).map((row) => row[column.ref.column]))];
}

const NET_ASSETS: ClaimKind = {
  name: "net-assets",
  bits: 3,
  common: { ...OF_ANY_SIZE, failsAgain: -3 },
  clues: {
    ambiguous: [
      -8,
      "several rows could be net assets",
      ({ relation }) => rowsOf(relation.total.table, "netAssets").length > 1,
    ],
  },
};

/** Where a balance sheet ends in net assets, equity or the funds are its other side. */
function netAssets(table: Table): Relation[] {
  const printed = totalsWith(table, "netAssets");
  const endsEarly =
    rowsOf(table, "creditorsAfterOneYear", "provisions", "accruals", "noncurrentLiabilities").length === 0;
  const totals = printed.length > 0 || !endsEarly ? printed : totalsWith(table, "assetsLessCurrentLiabilities");
  const periods = totals.map((total) =>
    [...equitiesIn(total), ...inColumn(total, "totalFunds").map((funds) => added(funds))].map((terms) => ({
      ...tie(total, total),
      terms,
      exact: terms.length === 1,
    })),
  );
  const { held, broken } = seriesOf(periods);
  // Lines with no role may stand between total assets less current liabilities and equity.
  return claimed({ held, broken: printed.length > 0 || held.length > 0 ? broken : [] }, claimOf(NET_ASSETS, undefined));
}

// biome-ignore format: a table reads best with a row to a line
const CLAIMS: ClaimKind = {
  name: "claims",
  bits: 3,
  common: { ...OF_ANY_SIZE, footsOtherwise: -9, slight: -1, otherSign: -1, incomplete: 0 },
  clues: {
    ambiguous: [-9, "several rows could be total liabilities", ({ relation }) => rowsOf(relation.total.table, "totalLiabilities").length > 1],
    exceeded: [5, "liabilities and equity come to more than assets", ({ gap, relation }) => gap * relation.total.amount < 0],
    lacksLines: [-8, "the source is known to lack lines", (failure) => lacksLines(failure) && failure.gap * failure.relation.total.amount > 0],
    otherOwners: [-4, "non-controlling interests or temporary equity may have been left out", mayLackOwners],
  },
};

/** Liabilities and equity against their total or, where none is printed, against assets. */
function claims(table: Table): Relation[] {
  const printed = totalsWith(table, "liabilitiesAndEquity");
  const joined = totalsWith(table, "assetsAndDeferredOutflows");
  const totals = [printed, joined].find((each) => each.length > 0) ?? totalsWith(table, "totalAssets");
  return claimed(seriesOf(totals.map(readingsOf)), claimOf(CLAIMS, undefined, printed.length > 0));
}

/** Other owners' claims can only be missing from the parts, so they cannot explain parts that exceed the total. */
function mayLackOwners({ relation: { total }, failed, held, ledger }: Failure): boolean {
  const { table } = total;
  const hasOwners = rowsOf(table, "equity", "totalEquity").length > 0;
  if (!hasOwners || table.statement.complete || failed.some(({ gap }) => gap < 0)) return false;
  if (says(total.row.label, "otherOwners") && rowsOf(table, "temporaryEquity").length === 0) return true;
  if (rowsOf(table, "noncontrollingInterest", "totalEquity").length > 0)
    return failed.length > Math.max(held.length, 1);
  return failed.length > 1 || ledger.tables.some((each) => each.says("otherOwners"));
}

/** The ways in which a column may state the equity of all owners. */
function equitiesIn(column: Figure): Term[][] {
  const [whole, parent] = [inColumn(column, "totalEquity").at(-1), inColumn(column, "equity").at(-1)];
  const minority = inColumn(column, "noncontrollingInterest").at(-1);
  const ways = [whole && [whole], parent && [parent, minority], parent && [parent], whole && [whole, minority]];
  return ways.flatMap((figures) => (figures ? [added(...figures)] : []));
}

/** What stands for equity where there are no owners. */
function ownFundsIn(column: Figure): Term[][] {
  const roles: Role[] = ["netPosition", "fundBalances", "netAssets"];
  return roles.flatMap((role) => inColumn(column, role).slice(-1)).map((figure) => added(figure));
}

/** Deducted liabilities are all in brackets. A lone minus is a slip, and a ledger prints equity negative too. */
function deductsLiabilities(column: Figure): boolean {
  if (inColumn(column, "netAssets").length > 0) return true;
  const owed = totalsWith(column.table, "totalLiabilities", "currentLiabilities", "noncurrentLiabilities");
  const isLedger = equitiesIn(column).some(([first]) => !!first && first.figure.amount < 0);
  return owed.length > 1 && owed.every(({ amount }) => amount <= 0) && !isLedger;
}

function readingsOf(total: Figure): Readings {
  const joined = inColumn(total, "liabilitiesAndDeferredInflows").at(-1);
  const liabilities = joined ?? inColumn(total, "totalLiabilities").at(-1);
  if (!liabilities) return [];
  const role = total.table.roles[total.ref.row];
  const kind = role === "liabilitiesAndEquity" ? "foot" : "tie";
  const reading = (terms: Term[]): Relation => ({ kind, basis: "accounting", total, terms });
  const deducted = liabilities.amount < 0 && deductsLiabilities(total);
  const [inflows = []] = joined ? [] : deferred(total, "deferredInflows");
  const [outflows = []] = role === "totalAssets" ? deferred(total, "deferredOutflows") : [];
  const owed = [
    { figure: liabilities, weight: deducted ? -1 : 1 },
    ...inflows,
    ...outflows.map(({ figure }) => ({ figure, weight: -1 })),
  ];
  const temporary = inColumn(total, "temporaryEquity");
  const equities = equitiesIn(total);
  const usual = [temporary, temporary.slice(-1), []].flatMap((mezzanine) =>
    (equities.length > 0 ? equities : ownFundsIn(total)).map((equity) =>
      reading([...owed, ...added(...mezzanine), ...equity]),
    ),
  );
  const asCredits = ({ terms }: Relation): Relation => reading(terms.map(({ figure }) => ({ figure, weight: -1 })));
  return liabilities.amount < 0 ? [...usual, ...usual.map(asCredits).filter(holds)] : usual;
}
