import { groupBy } from "@fvb/taxonomy";
import { byConcept, type Tagged, tagSign } from "../facts.js";
import type { Ledger } from "../ledger.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";

/** Further apart than this, two figures under one tag are more likely two things than one thing mistyped. */
const NEAR_RATIO = 2;

export const sameFact: Rule = {
  name: "same-fact",
  description: "A fact that is tagged in several places has one value, within rounding.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const facts of byConcept(ledger.figures).values()) {
      for (const figures of facts.values()) {
        if (figures.length < 2) continue;
        const anchor = bestAttested(figures);
        for (const figure of figures) if (figure.occurrence !== anchor.occurrence) yield compare(anchor, figure);
      }
    }
  },
};

/** The first of the most precise figures, preferring a value that is printed more often. */
function bestAttested(figures: readonly [Tagged, ...Tagged[]]): Tagged {
  const [first] = figures;
  if (figures.every(({ amount, slack }) => amount === first.amount && slack === first.slack)) return first;
  const counts = groupBy(figures, (figure) => figure.amount * tagSign(figure));
  const count = (figure: Tagged): number => counts.get(figure.amount * tagSign(figure))?.length ?? 0;
  return figures.reduce((best, next) =>
    next.slack < best.slack || (next.slack === best.slack && count(next) > count(best)) ? next : best,
  );
}

function compare(anchor: Tagged, figure: Tagged): Relation {
  const relation = tie(figure, anchor, tagSign(anchor) * tagSign(figure));
  relation.basis = "declared";
  if (holds(relation)) return relation;
  const caveat = `Both are tagged ${anchor.cell.fact.concept}.`;
  const ratio = Math.abs(figure.amount / anchor.amount);
  const sameDigits = Math.abs(figure.cell.value) === Math.abs(anchor.cell.value) || ratio === 1;
  const near = ratio < NEAR_RATIO && ratio > 1 / NEAR_RATIO;
  const sameLine = figure.row.label !== "" && figure.row.label === anchor.row.label;
  const misprint = !sameDigits && (near || sameLine);
  return { ...relation, caveat, ifBroken: misprint ? "error" : "warning", ifVouched: "warning" };
}
