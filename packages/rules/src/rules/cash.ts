import { type Period, says } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { monthsOf, opens, sameEnd } from "../periods.js";
import { evaluate, holds, type Relation, type Rule, tie } from "../relation.js";
import { added, claimed, figuresWith, inColumn, type Readings, type Series, seriesOf, tablesOfKind } from "./series.js";
import { tieClaim } from "./ties.js";

/** A balance sheet may spread its cash equivalents over this many more lines. */
const MOST_CASH_LINES = 3;

export const cash: Rule = {
  name: "cash",
  description: "Closing cash is the balance sheet's, with restricted cash, and opens the next period.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const sheets = tablesOfKind(ledger.tables, "balance-sheet");
    for (const flows of tablesOfKind(ledger.tables, "cash-flow")) {
      const closings = figuresWith(flows, "closingCash");
      const series = sheets
        .map((sheet) => againstSheet(flows, closings, sheet))
        .sort((a, b) => b.held.length - a.held.length)[0];
      const claim = tieClaim({
        severalEntities: sheets.length > 1 || tablesOfKind(ledger.tables, "cash-flow").length > 1,
        mayDiffer: () => [flows, ...sheets].some((table) => table.says("otherCash")),
        isExplained: ({ relation }) => gapIsPrinted(relation, ledger) || lacksRestricted(relation),
      });
      if (series) yield* claimed(series, claim);
      yield* carriedForward(flows, closings);
    }
  },
};

/** An interim report's earlier balance sheet is at no closing date, but at the opening one. */
function againstSheet(flows: Table, closings: Figure[], sheet: Table): Series {
  const isUnmatched = (line: Figure): boolean => !closings.some((closing) => sameEnd(line, closing));
  return seriesOf([
    ...closings.map((total) => bridges(total, sheet, (line) => sameEnd(line, total))),
    ...figuresWith(flows, "openingCash")
      .filter((total) => monthsOf(flowPeriod(total)) !== undefined)
      .map((total) => bridges(total, sheet, (line) => opens(line.period, flowPeriod(total), 12) && isUnmatched(line))),
  ]);
}

/** The balance sheet's cash: alone, with its restricted cash, and with the lines below it that a bank counts as cash. */
function bridges(total: Figure, sheet: Table, matches: (line: Figure) => boolean): Readings {
  const lines = figuresWith(sheet, "cash").filter(matches);
  if (lines.some((line) => line.ref.column !== lines[0]?.ref.column)) return [];
  const restricted = figuresWith(sheet, "restrictedCash").filter(matches);
  const extras = [[], restricted, ...restricted.map((line) => [line])];
  return lines.flatMap((line) => {
    const bridge = (extra: Figure[]): Relation => ({ ...tie(total, line), terms: added(line, ...extra) });
    const below = linesBelow(line);
    return [...extras.map(bridge), ...below.map((_, last) => bridge(below.slice(0, last + 1))).filter(holds)];
  });
}

function linesBelow({ table, ref }: Figure): Figure[] {
  return table.figures.slice(ref.row + 1, ref.row + 1 + MOST_CASH_LINES).flatMap((row) => row[ref.column] ?? []);
}

/** Restricted cash may sit among other assets in one year and be nil in the next. */
function lacksRestricted({ total, terms }: Relation): boolean {
  const [only, ...more] = terms;
  if (!only || more.length > 0) return false;
  const printed = inColumn(only.figure, "restrictedCash").some((line) => line.amount !== 0);
  return printed || says(total.row.label, "otherCash");
}

/** Whether the difference is itself a cash balance somewhere, such as that of a business held for sale. */
function gapIsPrinted(relation: Relation, ledger: Ledger): boolean {
  const gap = Math.abs(evaluate(relation).gap);
  const sheetCash = relation.terms[0]?.figure ?? relation.total;
  // Prose gives such a balance in rounder figures than the statements do.
  const isGap = ({ amount, slack }: Figure): boolean => Math.abs(Math.abs(amount) - gap) <= Math.min(slack, gap / 20);
  return ledger.figures.some(
    (figure) => isGap(figure) && says(figure.row.label, "cashWord") && sameEnd(figure, sheetCash),
  );
}

/** The period of the flows in a figure's column. An opening balance's own tag has only its first day. */
export function flowPeriod({ table, ref }: Figure): Period | undefined {
  return table.statement.columns[ref.column]?.period;
}

/** Each opening balance against the closing balance of the period before, in the same statement. */
function carriedForward(flows: Table, closings: Figure[]): Relation[] {
  const openings = figuresWith(flows, "openingCash");
  const attempts = [12, 3, 1].map((months) =>
    seriesOf(
      openings.map((opening) => {
        const before = closings.filter(
          (closing) =>
            monthsOf(flowPeriod(closing)) === monthsOf(flowPeriod(opening)) &&
            opens(flowPeriod(closing), flowPeriod(opening), months),
        );
        return before.map((closing) => tie(opening, closing));
      }),
    ),
  );
  const series = attempts.reduce((best, next) => (next.held.length > best.held.length ? next : best));
  const dated = openings.every((opening) => monthsOf(flowPeriod(opening)) !== undefined);
  if (flows.statement.columns.some(({ label }) => says(label, "freshStart"))) return series.held;
  return claimed(series, tieClaim({ oftenDiffers: !dated, mayDiffer: () => flows.says("otherCash") }));
}
