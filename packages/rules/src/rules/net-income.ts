import type { Role } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { samePeriod } from "../periods.js";
import { type Relation, type Rule, tie } from "../relation.js";
import {
  CERTAIN,
  type Doubt,
  figuresWith,
  firstRow,
  LIKELY,
  type Series,
  seriesOf,
  tablesOfKind,
  UNCHECKED,
  withDoubt,
} from "./series.js";

const NET_INCOME: Role[] = ["consolidatedNetIncome", "netIncome", "netIncomeToCommon"];
const SPLITS_INCOME = /non ?controlling|minority|discontinued|preferred|attributable/;

export const netIncome: Rule = {
  name: "net-income",
  description: "The cash flow and comprehensive income statements start from the income statement's net income.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const incomes = tablesOfKind(ledger.tables, "income-statement");
    for (const table of tablesOfKind(ledger.tables, "cash-flow", "comprehensive-income")) {
      const starts = firstRow(figuresWith(table, ...NET_INCOME));
      const match = bestMatch(incomes, starts, NET_INCOME);
      if (!match) continue;
      yield* withDoubt(match.series, doubtOf(match.series, [match.source, table], incomes.length === 1));
    }
  },
};

function doubtOf({ held, broken, attested }: Series, tables: Table[], oneEntity: boolean): Doubt {
  if (broken.length === 0 || tables[0]?.statement.complete === false) return UNCHECKED;
  const split = tables.some(({ labels }) => labels.some((label) => SPLITS_INCOME.test(label)));
  if (split || !oneEntity) return attested ? LIKELY : UNCHECKED;
  const onlyPeriod = held.length === 0 && broken.length === 1;
  return attested || onlyPeriod ? CERTAIN : UNCHECKED;
}

export const depreciation: Rule = {
  name: "depreciation",
  description: "Depreciation is the same in the income and cash flow statements, where other periods show that it is.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const incomes = tablesOfKind(ledger.tables, "income-statement");
    for (const table of tablesOfKind(ledger.tables, "cash-flow")) {
      const series = bestMatch(incomes, firstRow(figuresWith(table, "depreciation")), ["depreciation"])?.series;
      if (series) yield* withDoubt(series, series.attested && table.statement.complete !== false ? LIKELY : UNCHECKED);
    }
  },
};

/** Of several income statements, the one that agrees in the most periods is the one that belongs with the figures. */
function bestMatch(incomes: Table[], figures: Figure[], roles: Role[]): { source: Table; series: Series } | undefined {
  const matches = incomes.map((source) => {
    const lines = figuresWith(source, ...roles);
    const periods = figures.map((figure) => {
      const same = lines.filter((line) => samePeriod(line, figure));
      const readings = same.map((line) => tie(figure, line, roles[0] === "depreciation" && line.amount < 0 ? -1 : 1));
      const ambiguous =
        same.some((line) => line.ref.column !== same[0]?.ref.column) ||
        figures.some((other) => other !== figure && samePeriod(other, figure));
      return ambiguous ? readings.map((reading) => ({ ...reading, ...UNCHECKED })) : readings;
    });
    return { source, series: seriesOf(periods) };
  });
  return matches.sort((a, b) => b.series.held.length - a.series.held.length)[0];
}
