import type { Role, StatementKind } from "@fvb/taxonomy";
import { figuresIn } from "../check.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import type { Relation, Rule, Term } from "../relation.js";
import {
  figuresWith,
  firstRow,
  gapIsALine,
  type Readings,
  rowsOf,
  seriesOf,
  tablesOfKind,
  UNCHECKED,
  withDoubt,
} from "./series.js";

interface Identity {
  statement: StatementKind;
  total: Role;
  add: Role[];
  /** A cost, which may be printed with either sign. */
  less?: Role;
  /** A part that filers put inside or outside the total. */
  optional?: Role;
  /** The parts leave no room for another line, so a single period that fails is an error. */
  closed?: boolean;
}

const IDENTITIES: readonly Identity[] = [
  { statement: "balance-sheet", total: "totalAssets", add: ["currentAssets", "noncurrentAssets"], closed: true },
  {
    statement: "balance-sheet",
    total: "totalLiabilities",
    add: ["currentLiabilities", "noncurrentLiabilities"],
    closed: true,
  },
  { statement: "balance-sheet", total: "totalEquity", add: ["equity", "noncontrollingInterest"] },
  { statement: "income-statement", total: "grossProfit", add: ["revenue"], less: "costOfRevenue", closed: true },
  { statement: "income-statement", total: "operatingIncome", add: ["grossProfit"], less: "operatingExpenses" },
  { statement: "income-statement", total: "operatingIncome", add: ["revenue"], less: "operatingExpenses" },
  { statement: "income-statement", total: "consolidatedNetIncome", add: ["pretaxIncome"], less: "incomeTax" },
  { statement: "income-statement", total: "netIncome", add: ["pretaxIncome"], less: "incomeTax" },
  { statement: "income-statement", total: "netIncome", add: ["consolidatedNetIncome"], less: "noncontrollingIncome" },
  {
    statement: "cash-flow",
    total: "netChangeInCash",
    add: ["operatingCashFlow", "investingCashFlow", "financingCashFlow"],
    optional: "exchangeEffect",
  },
  {
    statement: "cash-flow",
    total: "closingCash",
    add: ["openingCash", "netChangeInCash"],
    optional: "exchangeEffect",
    closed: true,
  },
];

export const subtotal: Rule = {
  name: "subtotal",
  description: "Totals that accounting defines, such as gross profit and closing cash, where no sum covers them.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const identity of IDENTITIES) {
      for (const table of tablesOfKind(ledger.tables, identity.statement)) yield* apply(identity, table, ledger);
    }
  },
};

function apply(identity: Identity, table: Table, ledger: Ledger): Relation[] {
  // Closing cash is often reconciled to the balance sheet as well, which says nothing of how it rolls forward.
  const rolls = identity.total === "closingCash";
  const isOpen = (total: Figure): boolean => rolls || !ledger.footed.has(total);
  const totals = rolls ? firstRow(figuresWith(table, identity.total)) : figuresWith(table, identity.total);
  if (!totals.some(isOpen)) return [];
  const roles = [...(rolls ? [] : [identity.total]), ...identity.add, ...(identity.less ? [identity.less] : [])];
  const series = seriesOf(totals.map((total) => readingsOf(identity, total)).filter((each) => each.length > 0));
  const unambiguous = roles.every((role) => rowsOf(table, role).length === 1);
  // Where the identity holds in some periods and the same lines fail in others, the lines are not what is missing.
  const evident = identity.closed ? series.held.length > 0 || series.broken.length === 1 : series.attested;
  const certain =
    !series.broken.some(gapIsALine) &&
    table.statement.complete !== false &&
    unambiguous &&
    evident &&
    (identity.closed || series.held.length > 1) &&
    ((identity.closed && !rolls) || series.broken.every(isUnbroken));
  return withDoubt(series, certain ? {} : UNCHECKED).filter(({ total }) => isOpen(total));
}

function readingsOf(identity: Identity, total: Figure): Readings {
  const { table, ref } = total;
  const find = (role: Role): Figure | undefined => table.figures[rowsOf(table, role).at(-1) ?? -1]?.[ref.column];
  const terms: Term[] = [];
  for (const figure of identity.add.map(find)) {
    if (!figure) return [];
    terms.push({ figure, weight: 1 });
  }
  const reading = (...more: Term[]): Relation => ({
    kind: "foot",
    basis: "accounting",
    total,
    terms: [...terms, ...more],
  });
  if (identity.less) {
    const figure = find(identity.less);
    const weight = figure && figure.amount < 0 ? 1 : -1;
    if (!figure) return [];
    const usual = reading({ figure, weight });
    return identity.closed ? [usual] : [usual, reading({ figure, weight: -weight })];
  }
  const figure = identity.optional && find(identity.optional);
  return figure ? [reading({ figure, weight: 1 }), reading()] : [reading()];
}

/** Whether no other figure is printed between a sum's lines. */
function isUnbroken(relation: Relation): boolean {
  const { table, ref } = relation.total;
  const rows = figuresIn(relation).map((figure) => figure.ref.row);
  const span = table.figures.slice(Math.min(...rows), Math.max(...rows) + 1);
  return span.filter((row) => row[ref.column]).length === rows.length;
}
