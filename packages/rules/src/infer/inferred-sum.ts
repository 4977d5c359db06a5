import { claimOf } from "../judge/claim.js";
import type { Ledger } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { kindOfSum } from "./claims.js";
import { mustAdd, type Trial } from "./fit.js";
import { isCued } from "./grid.js";
import { omissionsIn } from "./left-out.js";
import { isNamed } from "./odds.js";
import { emptyTally, type Footing, Survey } from "./survey.js";

/** docs/rules.md describes how it finds them. */
export const inferredSum: Rule = {
  name: "inferred-sum",
  description: "Totals equal the lines that a table's labels, layout and other columns show them to add up.",
  *relations({ tables, footed }: Ledger): Iterable<Relation> {
    const [document, face] = [emptyTally(), emptyTally()];
    const surveys = tables.flatMap((table) =>
      table.statement.kind === "narrative" ? [] : new Survey(table, document, face),
    );
    for (const survey of surveys) {
      yield* omissionsIn(survey);
      for (const footing of survey.footings) {
        const { grid, sum, held, missed } = footing;
        const named = (isNamed(grid, sum.total) || sum.demanded) && !footing.survey.listsKeyFigures;
        const claim = claimOf(kindOfSum(footing), footing, named);
        // Declared sums run down the rows, so a total that has one is still to be cross-footed.
        const isOpen = ({ total }: Trial): boolean => grid.direction === "across" || !footed.has(total);
        const trials = [...held.filter((trial) => constrains(footing, trial)), ...missed];
        if (!trials.some(isOpen)) continue;
        for (const { total, terms } of trials) yield { kind: "foot", basis: "inferred", total, terms, claim };
      }
    }
  },
};

/** A rate that equals the one above it, or a line that happens to, would not be wrong if it differed. */
function constrains({ grid, sum }: Footing, { lane, total }: Trial): boolean {
  return sum.fit.proofs > 0 || (isCued(sum.total) && mustAdd(grid, lane, total));
}
