import { groupBy, type Role, roleOfLabel } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { sameEnd, samePeriod } from "../periods.js";
import { type Relation, type Rule, tie } from "../relation.js";
import { figuresWith, LIKELY, type Series, seriesOf, tablesOfKind, UNCHECKED, withDoubt } from "./series.js";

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
        yield* judged(against(figuresWith(sheet, ...TOTALS), under(balances, TOTALS), sameEnd));
        const retained = under(balances, ["retainedEarnings"]);
        yield* judged(against(figuresWith(sheet, "retainedEarnings"), retained, sameEnd));
      }
      if (income) yield* judged(againstIncome(table, income));
    }
  },
};

/** The amounts in the columns whose headings name one of these roles. A bare "Total" is all of equity. */
function under(figures: Figure[], roles: Role[]): Figure[] {
  return figures.filter(({ table, ref, measure }) => {
    const heading = table.statement.columns[ref.column]?.label ?? "";
    const role = /^total$/i.test(heading) ? "totalEquity" : roleOfLabel(heading, "balance-sheet");
    return measure === "money" && role !== undefined && roles.includes(role);
  });
}

function againstIncome(table: Table, income: Table): Series {
  const profits = figuresWith(table, ...NET_INCOME).filter(({ row }) => row.period?.start);
  return against(figuresWith(income, ...NET_INCOME), under(profits, [...TOTALS, "retainedEarnings"]), samePeriod);
}

/** A period agrees if any of its lines equals any of its figures: either side may count other owners or not. */
function against(lines: Figure[], figures: Figure[], matches: (a: Figure, b: Figure) => boolean): Series {
  const periods = [...groupBy(lines, ({ ref }) => ref.column).values()];
  return seriesOf(
    periods.map((column) =>
      column.flatMap((line) => figures.filter((figure) => matches(line, figure)).map((figure) => tie(figure, line))),
    ),
  );
}

/** A restatement or a change of accounting sets the two apart, and then each statement foots by itself. */
function judged(series: Series): Relation[] {
  const whole = series.broken.every(({ terms }) => terms[0]?.figure.table.statement.complete !== false);
  const sure = series.broken.length === 1 && (series.attested || series.broken.every(hasOneKindOfOwner));
  return withDoubt(series, whole && sure ? LIKELY : UNCHECKED);
}

/** With no other period to go by, a line is compared only where there are no other owners to set the two apart. */
function hasOneKindOfOwner({ total, terms }: Relation): boolean {
  const tables = [total.table, ...terms.map(({ figure }) => figure.table)];
  return !tables.some(({ labels }) =>
    labels.some((label) => /non ?controlling|minority|redeemable|preferred/.test(label)),
  );
}
