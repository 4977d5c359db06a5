import type { Ledger } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { bestMatch } from "./net-income.js";
import { claimed, figuresWith, firstRow, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

export const depreciation: Rule = {
  name: "depreciation",
  description: "Depreciation is the same in the income and cash flow statements, where other periods show that it is.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const incomes = tablesOfKind(ledger.tables, "income-statement");
    for (const table of tablesOfKind(ledger.tables, "cash-flow")) {
      const series = bestMatch(incomes, firstRow(figuresWith(table, "depreciation")), ["depreciation"])?.series;
      if (series) yield* claimed(series, tieClaim({ severalEntities: incomes.length > 1, oftenDiffers: true }));
    }
  },
};
