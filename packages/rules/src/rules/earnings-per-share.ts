import { mayMixStatements, type Role } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { samePeriod } from "../periods.js";
import { evaluate, holds, type Relation, type Rule } from "../relation.js";
import {
  figuresWith,
  hasNotes,
  inColumn,
  isComparison,
  LIKELY,
  type Readings,
  rowsOf,
  seriesOf,
  tablesWithLinesOf,
  UNCHECKED,
  withDoubt,
} from "./series.js";

/** Lines which show that the earnings divided among common shares are not simply net income. */
const ADJUSTED = /preferred|participating|class [a-c]\b|accretion|deemed|discontinued|\bunits?\b|\bads\b/;
/** Gains which diluted earnings give back. */
const REVERSED = /warrant|fair value|convertible|derivative|earn ?out/;
/** Lines of the note that works out the numerator. */
const NUMERATOR = /numerator|common (?:stock|share)holders|\b(?:basic|diluted)\b|per share/i;

/**
 * The share by which a figure may miss before that is an error. The notes may adjust the numerator: a little for
 * participating securities, and more for the interest on convertible debt.
 */
const LEEWAY = { epsBasic: 0.03, epsDiluted: 0.15 } as const;

export const earningsPerShare: Rule = {
  name: "earnings-per-share",
  description: "Earnings per share are net income over the weighted-average shares.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesWithLinesOf(ledger, "income-statement")) {
      yield* check(table, "epsBasic", ["sharesBasic"], ledger);
      yield* check(table, "epsDiluted", ["sharesDiluted", "sharesBasic"], ledger);
    }
  },
};

function check(table: Table, role: keyof typeof LEEWAY, shares: Role[], ledger: Ledger): Relation[] {
  const totals = figuresWith(table, role).filter((total) => total.amount !== 0 && !isComparison(total));
  const series = seriesOf(totals.map((total) => readingsOf(total, shares)));
  if (series.broken.length !== 1 || !isPlain(table, role, shares)) return withDoubt(series, UNCHECKED);
  return withDoubt(series, (relation) => {
    const { gap, tolerance } = evaluate(relation);
    const excess = Math.abs(gap) - 2 * tolerance;
    if (excess <= 0 || hasOtherNumerator(relation, ledger)) return UNCHECKED;
    // A few key figures do not show the preferred dividends that may have come off the earnings.
    const mayBeReduced = gap < 0 && series.held.length === 0 && mayMixStatements(table.statement);
    if (excess > LEEWAY[role] * Math.abs(relation.total.amount) && !mayBeReduced) return LIKELY;
    return hasNotes(ledger)
      ? UNCHECKED
      : { ifBroken: "warning", caveat: "Preferred dividends or other claims may adjust the earnings." };
  });
}

/** Whether the statement has one class of shares, and no line that the numerator may be adjusted for. */
function isPlain(table: Table, role: keyof typeof LEEWAY, shares: Role[]): boolean {
  const adjusts = (label: string): boolean => ADJUSTED.test(label) || (role === "epsDiluted" && REVERSED.test(label));
  return (
    table.statement.complete !== false &&
    [role, ...shares.slice(0, 1)].every((each) => rowsOf(table, each).length === 1) &&
    !table.labels.some(adjusts)
  );
}

/** Whether a note gives earnings for the period with which the quotient comes out. */
function hasOtherNumerator(relation: Relation, { figures }: Ledger): boolean {
  return figures.some(
    (figure) =>
      figure.measure === "money" &&
      figure.table !== relation.total.table &&
      NUMERATOR.test(figure.row.label) &&
      samePeriod(figure, relation.total) &&
      holds({ ...relation, terms: [{ figure, weight: 1 }] }),
  );
}

function readingsOf(total: Figure, shareRoles: Role[]): Readings {
  const earnings = [...inColumn(total, "netIncomeToCommon"), ...inColumn(total, "netIncome").reverse()];
  const counts = shareRoles.flatMap((role) => inColumn(total, role)).filter((count) => count.amount > 0);
  const readings = earnings.flatMap((figure) =>
    counts.map(
      (count): Relation => ({
        kind: "tie",
        basis: "accounting",
        total,
        terms: [{ figure, weight: 1 }],
        divisor: { figure: count, weight: scaleOf(count, figure.amount / total.amount) },
      }),
    ),
  );
  // A loss is not diluted, so the basic count may serve; but it is the diluted one that a miss is measured by.
  return readings.filter((reading) => reading.divisor?.figure === counts[0] || holds(reading));
}

/** Print seldom says in what scale shares are counted, and may give earnings per share in cents or pence. Tags do say. */
function scaleOf(count: Figure, implied: number): number {
  const power = Math.log10(Math.abs(implied / count.amount));
  if (count.cell.fact || !Number.isFinite(power)) return 1;
  const inCents = (Math.round(power) + 2) % 3 === 0 && Math.abs(power - Math.round(power)) < 0.1;
  return 10 ** (inCents ? Math.round(power) : 3 * Math.round(power / 3));
}
