import type { Period } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { monthsOf, opens, sameEnd } from "../periods.js";
import { evaluate, type Relation, type Rule, tie } from "../relation.js";
import {
  added,
  figuresWith,
  LIKELY,
  type Readings,
  type Series,
  seriesOf,
  tablesOfKind,
  UNCHECKED,
  withDoubt,
} from "./series.js";

/** Cash that the cash flow statement counts and the balance sheet's first line does not. */
const OTHER_CASH = /restricted|held for sale|discontinued|overdraft|segregated|deposits with banks|funds/;

export const cash: Rule = {
  name: "cash",
  description: "Closing cash is the balance sheet's, with restricted cash, and opens the next period.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const sheets = tablesOfKind(ledger.tables, "balance-sheet");
    for (const flows of tablesOfKind(ledger.tables, "cash-flow")) {
      const closings = figuresWith(flows, "closingCash");
      const series = sheets
        .map((sheet) => seriesOf(closings.map((total) => bridges(total, sheet, (line) => sameEnd(line, total)))))
        .sort((a, b) => b.held.length - a.held.length)[0];
      if (series) yield* withDoubt(series, doubtOf(series, flows, sheets, ledger));
      yield* carriedForward(flows, closings);
    }
  },
};

/** The balance sheet's cash, alone and with its restricted cash. */
function bridges(total: Figure, sheet: Table, matches: (line: Figure) => boolean): Readings {
  const lines = figuresWith(sheet, "cash").filter(matches);
  if (lines.some((line) => line.ref.column !== lines[0]?.ref.column)) return [];
  const restricted = figuresWith(sheet, "restrictedCash").filter(matches);
  const extras = [[], restricted, ...restricted.map((line) => [line])];
  return lines.flatMap((line) =>
    extras.map((extra): Relation => ({ ...tie(total, line), terms: added(line, ...extra) })),
  );
}

function doubtOf(
  series: Series,
  flows: Table,
  sheets: Table[],
  ledger: Ledger,
): Pick<Relation, "ifBroken" | "ifVouched"> {
  if (series.broken.length === 0 || flows.statement.complete === false) return UNCHECKED;
  if (series.broken.some((relation) => gapIsPrinted(relation, ledger))) return UNCHECKED;
  const wider = [flows, ...sheets].some(({ labels }) => labels.some((label) => OTHER_CASH.test(label)));
  // Restricted cash may sit among other assets in one year and be nil in the next.
  const restricted = sheets.flatMap((sheet) => figuresWith(sheet, "restrictedCash"));
  const unseen = series.broken.some(
    ({ total, terms }) =>
      terms.length === 1 &&
      (/restricted/i.test(total.row.label) || restricted.some((line) => line.amount !== 0 && sameEnd(line, total))),
  );
  if (unseen) return UNCHECKED;
  if (wider) return series.attested ? LIKELY : UNCHECKED;
  const alone = sheets.length === 1 && tablesOfKind(ledger.tables, "cash-flow").length === 1;
  return series.attested || (alone && (series.held.length > 0 || series.broken.length === 1)) ? {} : UNCHECKED;
}

/** Whether the difference is itself a cash balance somewhere, such as that of a business held for sale. */
function gapIsPrinted(relation: Relation, ledger: Ledger): boolean {
  const gap = Math.abs(evaluate(relation).gap);
  return ledger.figures.some(
    (figure) =>
      Math.abs(figure.amount) === gap && /cash|overdraft/i.test(figure.row.label) && sameEnd(figure, relation.total),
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
  const sure = (series.attested || (dated && series.broken.length === 1)) && flows.statement.complete !== false;
  const wider = flows.labels.some((label) => /held for sale|discontinued/.test(label));
  // A successor's books start afresh.
  if (flows.statement.columns.some(({ label }) => /successor|predecessor/i.test(label))) return series.held;
  return withDoubt(series, sure ? (wider ? LIKELY : {}) : UNCHECKED);
}
