import type { Role } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, type Relation, type Rule } from "../relation.js";
import { figuresWith, type Readings, rowsOf, seriesOf, tablesOfKind, UNCHECKED } from "./series.js";

/** Lines which show that the earnings divided among common shares are not simply net income. */
const ADJUSTED = /preferred|participating|class [a-c]\b|accretion|deemed|discontinued|\bunits?\b/;

/**
 * The share by which a figure may miss before that is an error. The notes may adjust the numerator: a little for
 * participating securities, and more for the interest on convertible debt.
 */
const LEEWAY = { epsBasic: 0.03, epsDiluted: 0.15 } as const;

export const earningsPerShare: Rule = {
  name: "earnings-per-share",
  description: "Earnings per share are net income over the weighted-average shares.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesOfKind(ledger.tables, "income-statement")) {
      yield* check(table, "epsBasic", ["sharesBasic"]);
      yield* check(table, "epsDiluted", ["sharesDiluted", "sharesBasic"]);
    }
  },
};

function check(table: Table, role: keyof typeof LEEWAY, shares: Role[]): Relation[] {
  const series = seriesOf(figuresWith(table, role).map((total) => readingsOf(total, shares)));
  if (series.broken.length === 0) return series.held;
  const plain =
    table.statement.complete !== false &&
    [role, ...shares.slice(0, 1)].every((each) => rowsOf(table, each).length === 1) &&
    !table.labels.some((label) => ADJUSTED.test(label));
  const lone = series.broken.length === 1;
  const judged = series.broken.map((relation) => {
    const { gap, tolerance } = evaluate(relation);
    const far = Math.abs(gap) > 2 * tolerance + LEEWAY[role] * Math.abs(relation.total.amount);
    return plain && lone && far ? relation : { ...relation, ...UNCHECKED };
  });
  return [...series.held, ...judged];
}

function readingsOf(total: Figure, shareRoles: Role[]): Readings {
  const inColumn = (role: Role): Figure[] =>
    rowsOf(total.table, role).flatMap((row) => total.table.figures[row]?.[total.ref.column] ?? []);
  const earnings = [...inColumn("netIncomeToCommon"), ...inColumn("netIncome").reverse()];
  const counts = shareRoles.flatMap(inColumn).filter((count) => count.amount > 0);
  if (total.amount === 0) return [];
  return earnings.flatMap((figure) =>
    counts.map((count): Relation => {
      // Print seldom says in what scale shares are counted. Tags do.
      const thousands = Math.round(Math.log10(Math.abs(figure.amount / count.amount / total.amount)) / 3);
      const weight = count.cell.fact || !Number.isFinite(thousands) ? 1 : 1000 ** thousands;
      return {
        kind: "tie",
        basis: "accounting",
        total,
        terms: [{ figure, weight: 1 }],
        divisor: { figure: count, weight },
      };
    }),
  );
}
