import { groupBy } from "@fvb/taxonomy";
import { byConcept, isTagged, tagSign } from "../facts.js";
import { type Figure, figuresOf, headingOf, type Ledger } from "../ledger.js";
import { opens, samePeriod } from "../periods.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";
import { flowPeriod } from "./cash.js";
import { figuresWith, tablesOfKind } from "./series.js";

export const prior: Rule = {
  name: "prior",
  description: "Comparatives and opening balances agree with the earlier filing. A difference is a warning.",
  *relations(ledger: Ledger): Iterable<Relation> {
    if (ledger.prior.length === 0) return;
    const counterpartsOf = counterparts(figuresOf(ledger.prior));
    const closings = tablesOfKind(ledger.prior, "cash-flow").flatMap((table) => figuresWith(table, "closingCash"));
    let compared = 0;
    for (const figure of ledger.figures) {
      const readings = counterpartsOf(figure);
      if (readings.length === 0 && figure.table.roles[figure.ref.row] === "openingCash") {
        const before = closings.filter((closing) => opens(flowPeriod(closing), flowPeriod(figure), 12));
        readings.push(...before.map((closing) => tie(figure, closing)));
      }
      const relation = readings.find(holds) ?? readings[0];
      if (!relation) continue;
      compared++;
      yield { ...relation, ifBroken: relation.ifBroken ?? (mayBeTagging(relation) ? "unchecked" : "warning") };
    }
    if (compared === 0)
      ledger.notices.push({
        rule: "prior",
        message: "The earlier filing has no line and period in common with this one.",
      });
  },
};

/** One tag may serve another sentence a year later, and a note's figure may be tagged with the other sign. */
function mayBeTagging({ total, terms }: Relation): boolean {
  const { kind } = total.table.statement;
  const sameSize = terms.some(({ figure }) => Math.abs(figure.amount) === Math.abs(total.amount));
  return kind === "narrative" || (isTagged(total) && kind === "other" && sameSize);
}

/** A line is compared in the period of its column, although an opening balance is tagged with the day before. */
function inColumnPeriod(figure: Figure): Figure {
  return figure.row.balance && !figure.row.period ? { ...figure, period: flowPeriod(figure) } : figure;
}

/** Finds what the earlier filing says of a figure: by its tag where both have one, or else by statement and label. */
function counterparts(earlier: Figure[]): (figure: Figure) => Relation[] {
  const byFact = byConcept(earlier);
  const byLine = groupBy(earlier, (figure) => lineKey(inColumnPeriod(figure)));
  return (figure) => {
    if (isTagged(figure) && byFact.size > 0) {
      return (
        byFact
          .get(figure.cell.fact.concept)
          ?.get(figure.context)
          ?.map((other) => tie(figure, other, tagSign(figure) * tagSign(other))) ?? []
      );
    }
    const line = inColumnPeriod(figure);
    const others = line.period
      ? (byLine.get(lineKey(line))?.filter((other) => samePeriod(line, inColumnPeriod(other))) ?? [])
      : [];
    // Outside the primary statements, or where a label repeats, one label may name different things.
    const sure = others.length === 1 && figure.table.statement.kind !== "other" && figure.row.label !== "";
    return others.map((other) => ({ ...tie(figure, other), ...(!sure && { ifBroken: "unchecked" }) }));
  };
}

function lineKey(figure: Figure): string {
  const { table, ref, row, period, measure } = figure;
  const column = row.period ? headingOf(figure).toLowerCase() : "";
  const line = row.period && row.balance ? "balance" : table.labels[ref.row];
  return `${table.statement.kind}|${line}|${column}|${measure}|${period?.end.slice(0, 4)}`;
}
