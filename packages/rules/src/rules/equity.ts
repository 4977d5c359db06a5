import { groupBy, type Role, roleOfLabel, says } from "@fvb/taxonomy";
import { type Figure, headingOf, type Ledger, type Table } from "../ledger.js";
import { sameEnd, samePeriod } from "../periods.js";
import { type Relation, type Rule, tie } from "../relation.js";
import { claimed, figuresWith, seriesOf, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

const TOTALS: Role[] = ["totalEquity", "equity"];
const NET_INCOME: Role[] = ["consolidatedNetIncome", "netIncome"];

export const equity: Rule = {
  name: "equity",
  description: "The statement of equity has the balance sheet's balances and the income statement's net income.",
  *relations({ tables }: Ledger): Iterable<Relation> {
    const [sheet, ...otherSheets] = tablesOfKind(tables, "balance-sheet");
    const [income, ...otherIncomes] = tablesOfKind(tables, "income-statement");
    // Where several entities report together, nothing says whose equity a statement shows.
    if (otherSheets.length + otherIncomes.length > 0) return;
    for (const table of tablesOfKind(tables, "equity")) {
      const balances = table.figures.flat().filter((figure): figure is Figure => !!figure?.row.balance);
      if (sheet) {
        yield* against(figuresWith(sheet, ...TOTALS), under(balances, TOTALS), sameEnd);
        const retained = under(balances, ["retainedEarnings"]);
        yield* against(figuresWith(sheet, "retainedEarnings"), retained, sameEnd);
      }
      if (income) yield* againstIncome(table, income);
    }
  },
};

/** The amounts in the columns whose headings name one of these roles. A bare "Total" is all of equity. */
function under(figures: Figure[], roles: Role[]): Figure[] {
  return figures.filter((figure) => {
    const heading = headingOf(figure);
    const role = says(heading, "bareTotal") ? "totalEquity" : roleOfLabel(heading, "balance-sheet");
    return figure.measure === "money" && role !== undefined && roles.includes(role);
  });
}

function againstIncome(table: Table, income: Table): Relation[] {
  const profits = figuresWith(table, ...NET_INCOME).filter(({ row }) => row.period?.start);
  return against(figuresWith(income, ...NET_INCOME), under(profits, [...TOTALS, "retainedEarnings"]), samePeriod);
}

/** A period agrees if any of its lines equals any of its figures: either side may count other owners or not. */
function against(lines: Figure[], figures: Figure[], matches: (a: Figure, b: Figure) => boolean): Relation[] {
  const periods = [...groupBy(lines, ({ ref }) => ref.column).values()];
  const series = seriesOf(
    periods.map((column) =>
      column.flatMap((line) => figures.filter((figure) => matches(line, figure)).map((figure) => tie(figure, line))),
    ),
  );
  const mayDiffer = (): boolean => [lines[0], figures[0]].some((figure) => figure?.table.says("otherOwners"));
  // A restatement or a change of accounting sets the two apart, and then each statement foots by itself.
  return claimed(series, tieClaim({ mayBeRestated: true, mayDiffer }));
}
