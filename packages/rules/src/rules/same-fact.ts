import { groupBy } from "@fvb/taxonomy";
import { byConcept, type Tagged, tagSign } from "../facts.js";
import { type ClaimKind, claimOf, DECISIVE } from "../judge/claim.js";
import type { Ledger } from "../ledger.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";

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
  const claim = claimOf(SAME_FACT, [figure, anchor]);
  return Object.assign({}, relation, { caveat: `Both are tagged ${anchor.cell.fact.concept}.`, claim });
}

// biome-ignore format: a table reads best with a row to a line
const SAME_FACT: ClaimKind<[Tagged, Tagged]> = {
  name: "same-fact",
  bits: 1,
  // At the least, one of the tags is wrong.
  leastRuling: "warning",
  common: { far: -0.5, veryFar: -2, vouched: -8, slight: 0, incomplete: 0, gapIsALine: -3, otherSign: 0, flippedSign: 0, extraLine: 0 },
  clues: {
    sameDigits: [-12, "the digits agree, so a tag has the wrong sign or scale", (_, [a, b]) => Math.abs(a.cell.value) === Math.abs(b.cell.value) || Math.abs(a.amount) === Math.abs(b.amount)],
    sameLabel: [3, "both lines have the same label", (_, [a, b]) => a.row.label !== "" && a.row.label === b.row.label],
    inProse: [-DECISIVE, "a tag in prose is more often at fault than its digits", ({ candidates }) => candidates.every(({ vouched, figure, slip }) => vouched || (figure.table.statement.kind === "narrative" && !slip))],
  },
};
