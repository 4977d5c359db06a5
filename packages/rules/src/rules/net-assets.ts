import { type Role, says } from "@fvb/taxonomy";
import { type Figure, headingOf, type Ledger, type Table } from "../ledger.js";
import { type Relation, type Rule, tie } from "../relation.js";
import { claimed, figuresWith, seriesOf, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

const OWN_FUNDS: Role[] = ["netAssets", "netPosition", "fundBalances", "totalFunds"];

export const netAssets: Rule = {
  name: "net-assets",
  description: "A statement of activities ends in the balance sheet's net assets, net position or fund balances.",
  *relations({ tables }: Ledger): Iterable<Relation> {
    const sheets = tablesOfKind(tables, "balance-sheet");
    const balances = sheets.flatMap((sheet) => figuresWith(sheet, ...OWN_FUNDS));
    if (balances.length === 0) return;
    const statements = tablesOfKind(tables, "income-statement", "equity");
    for (const table of statements) {
      const periods = figuresWith(table, "closingNetAssets").map((closing) =>
        balances.filter((balance) => isSame(closing, balance)).map((balance) => tie(closing, balance)),
      );
      yield* claimed(seriesOf(periods), tieClaim({ severalEntities: sheets.length > 1 }));
    }
  },
};

/** What a column is of, where a table has several for one date: a fund, a kind of activity, or their total. */
function fundOf(figure: Figure): string {
  const heading = headingOf(figure);
  const isAlone = figure.period && sameDay(figure.table, figure) === 1;
  return isAlone || says(heading, "totalColumn") ? "" : heading.toLowerCase();
}

function sameDay({ statement }: Table, { period }: Figure): number {
  return statement.columns.filter((column) => column.period?.end === period?.end).length;
}

/** Columns of funds have no dates, and are for the year that the report is on: the balance sheet's latest. */
function isSame(closing: Figure, balance: Figure): boolean {
  if (fundOf(closing) !== fundOf(balance)) return false;
  if (!balance.period) return true;
  const ends = balance.table.statement.columns.map(({ period }) => period?.end ?? "");
  const end = closing.period?.end ?? ends.sort().at(-1) ?? "";
  return end.slice(0, 4) === balance.period.end.slice(0, 4);
}
