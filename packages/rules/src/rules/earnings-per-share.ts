import { mayMixStatements, type Role, says } from "@fvb/taxonomy";
import { type ClaimKind, claimOf, type Failure } from "../judge/claim.js";
import type { Figure, Ledger } from "../ledger.js";
import { samePeriod } from "../periods.js";
import { holds, type Relation, type Rule } from "../relation.js";
import {
  claimed,
  figuresWith,
  hasNotes,
  inColumn,
  isComparison,
  type Readings,
  rowsOf,
  seriesOf,
  tablesWithLinesOf,
} from "./series.js";

interface Variant {
  role: Role;
  /** The most usual first. */
  shares: Role[];
  /** The share by which notes may adjust the numerator: for participating securities, or interest on convertibles. */
  leeway: number;
}

const VARIANTS: readonly Variant[] = [
  { role: "epsBasic", shares: ["sharesBasic"], leeway: 0.03 },
  { role: "epsDiluted", shares: ["sharesDiluted", "sharesBasic"], leeway: 0.15 },
];

export const earningsPerShare: Rule = {
  name: "earnings-per-share",
  description: "Earnings per share are net income over the weighted-average shares.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesWithLinesOf(ledger, "income-statement")) {
      for (const variant of VARIANTS) {
        const totals = figuresWith(table, variant.role).filter((total) => total.amount !== 0 && !isComparison(total));
        yield* claimed(seriesOf(totals.map((total) => readingsOf(total, variant.shares))), claimOf(PER_SHARE, variant));
      }
    }
  },
};

// biome-ignore format: a table reads best with a row to a line
const PER_SHARE: ClaimKind<Variant> = {
  name: "per-share",
  bits: 1,
  common: { close: 0, near: 0, far: 0, veryFar: 0, failsAgain: -8, slight: -8, gapIsALine: 0, gapElsewhere: 0, extraLine: 0, otherSign: 0, swappedPeriods: 0 },
  clues: {
    withinLeeway: [-4, "preferred dividends or other claims may adjust the earnings by that much", isWithinLeeway],
    notesMayAdjust: [-5, "the notes may give other earnings", (failure, variant) => isWithinLeeway(failure, variant) && hasNotes(failure.ledger)],
    adjusted: [-9, "the statement has several classes of shares, or lines that adjust the earnings", isAdjusted],
    otherNumerator: [-9, "a note gives earnings with which it holds", ({ relation, ledger }) => hasOtherNumerator(relation, ledger)],
    keyFigures: [-3, "key figures do not show the preferred dividends that may come off the earnings", ({ gap, held, relation }) => gap < 0 && held.length === 0 && mayMixStatements(relation.total.table.statement)],
  },
};

function isWithinLeeway({ gap, tolerance, relation }: Failure, { leeway }: Variant): boolean {
  return Math.abs(gap) - 2 * tolerance <= leeway * Math.abs(relation.total.amount);
}

function isAdjusted(
  {
    relation: {
      total: { table },
    },
  }: Failure,
  { role, shares }: Variant,
): boolean {
  const adjusts = table.says("adjustsEarnings") || (role === "epsDiluted" && table.says("reversedGain"));
  return adjusts || [role, ...shares.slice(0, 1)].some((each) => rowsOf(table, each).length !== 1);
}

/** Whether a note gives earnings for the period with which the quotient comes out. */
function hasOtherNumerator(relation: Relation, { figures }: Ledger): boolean {
  return figures.some(
    (figure) =>
      figure.measure === "money" &&
      figure.table !== relation.total.table &&
      says(figure.row.label, "earningsLine") &&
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
