import type { Role } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { samePeriod } from "../periods.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";
import { claimed, figuresWith, firstRow, rowsOf, type Series, seriesOf, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

const NET_INCOME: Role[] = ["consolidatedNetIncome", "netIncome", "netIncomeToCommon"];

export const netIncome: Rule = {
  name: "net-income",
  description: "The cash flow and comprehensive income statements start from the income statement's net income.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const incomes = tablesOfKind(ledger.tables, "income-statement");
    for (const table of incomes) yield* repeatedIn(table);
    for (const table of tablesOfKind(ledger.tables, "cash-flow", "comprehensive-income")) {
      const match = bestMatch(incomes, firstRow(figuresWith(table, ...NET_INCOME)), NET_INCOME);
      if (!match) continue;
      const mayDiffer = (): boolean => [match.source, table].some((each) => each.says("splitsIncome"));
      yield* claimed(match.series, tieClaim({ severalEntities: incomes.length > 1, mayDiffer }));
    }
  },
};

/** A statement that goes on to comprehensive income prints net income again. */
function repeatedIn(table: Table): Relation[] {
  const [row] = rowsOf(table, ...NET_INCOME);
  const [end] = rowsOf(table, "comprehensiveIncome");
  if (row === undefined || end === undefined) return [];
  const again = table.labels.lastIndexOf(table.labels[row] ?? "", end);
  if (again <= row) return [];
  const periods = (table.figures[again] ?? []).flatMap((figure, column) => {
    const first = table.figures[row]?.[column];
    return figure && first?.measure === figure.measure ? [[tie(figure, first)]] : [];
  });
  return claimed(seriesOf(periods), tieClaim({}));
}

/** Of several income statements, the one that agrees in the most periods is the one that belongs with the figures. */
export function bestMatch(
  incomes: Table[],
  figures: Figure[],
  roles: Role[],
): { source: Table; series: Series } | undefined {
  const matches = incomes.map((source) => {
    const lines = figuresWith(source, ...roles);
    const periods = figures.map((figure) => {
      const same = lines.filter((line) => samePeriod(line, figure));
      const readings = same.map((line) => tie(figure, line, roles[0] === "depreciation" && line.amount < 0 ? -1 : 1));
      const ambiguous =
        same.some((line) => line.ref.column !== same[0]?.ref.column) ||
        figures.some((other) => other !== figure && samePeriod(other, figure));
      return ambiguous ? readings.filter(holds) : readings;
    });
    return { source, series: seriesOf(periods) };
  });
  return matches.sort((a, b) => b.series.held.length - a.series.held.length)[0];
}
