import type { Figure, Ledger, Table } from "../ledger.js";
import { only, opens, sameEnd, samePeriod } from "../periods.js";
import type { Relation, Rule, Term } from "../relation.js";
import { added, claimed, figuresWith, type Readings, seriesOf, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

export const retainedEarnings: Rule = {
  name: "retained-earnings",
  description: "Retained earnings roll forward by net income, less dividends and repurchases.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const [sheet] = tablesOfKind(ledger.tables, "balance-sheet");
    const [income] = tablesOfKind(ledger.tables, "income-statement");
    if (!sheet || !income) return;
    const [flows] = tablesOfKind(ledger.tables, "cash-flow");
    const balances = figuresWith(sheet, "retainedEarnings");
    const series = seriesOf(balances.map((closing) => readingsOf(closing, balances, income, flows)));
    // Dividends declared but unpaid, and changes of accounting, also pass through.
    yield* claimed(series, tieClaim({ oftenDiffers: true, mayDiffer: () => true }));
  },
};

function readingsOf(closing: Figure, balances: Figure[], income: Table, flows: Table | undefined): Readings {
  const profits = figuresWith(income, "netIncome", "netIncomeToCommon").filter((profit) => sameEnd(profit, closing));
  return profits.flatMap((profit) => {
    const opening = only(balances, (balance) => opens(balance.period, profit.period, 12));
    if (!opening) return [];
    const paid = (role: "dividends" | "shareRepurchases"): Term[] =>
      (flows ? figuresWith(flows, role) : [])
        .filter((figure) => samePeriod(figure, profit))
        .map((figure) => ({ figure, weight: figure.amount < 0 ? 1 : -1 }));
    return [paid("dividends"), [...paid("dividends"), ...paid("shareRepurchases")], []].map(
      (less): Relation => ({
        kind: "tie",
        basis: "accounting",
        total: closing,
        terms: [...added(opening, profit), ...less],
      }),
    );
  });
}
