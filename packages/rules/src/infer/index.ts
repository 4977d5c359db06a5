import type { Ledger, Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { UNCHECKED, type Verdict, verdictOn } from "./doubts/index.js";
import { missesOf } from "./doubts/miss.js";
import { Survey } from "./doubts/survey.js";
import { mustAdd, type Trial } from "./evidence.js";
import { type Footing, footingsOf } from "./footing.js";
import { isCued } from "./grid.js";

/** docs/inference.md describes how it decides. */
export const inferredSum: Rule = {
  name: "inferred-sum",
  description: "Totals equal the lines that a table's labels, layout and other columns show them to add up.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind !== "narrative") yield* relationsOf(table, ledger);
    }
  },
};

function relationsOf(table: Table, { footed }: Ledger): Relation[] {
  const relations: Relation[] = [];
  const footings = footingsOf(table);
  let survey: Survey | undefined;
  for (const footing of footings) {
    const add = ({ total, terms }: Trial, verdict: Verdict): void => {
      // Declared sums run down the rows, so a total that has one is still to be cross-footed.
      if (footing.grid.direction === "down" && footed.has(total)) return;
      relations.push({ kind: "foot", basis: "inferred", total, terms, ...verdict });
    };
    for (const trial of footing.held) if (constrains(footing, trial)) add(trial, UNCHECKED);
    if (table.statement.complete === false || footing.missed.length === 0) continue;
    survey ??= new Survey(footings);
    for (const miss of missesOf(footing, survey)) add(miss.trial, verdictOn(miss));
  }
  return relations;
}

/** A rate that equals the one above it, or a line that happens to, would not be wrong if it differed. */
function constrains({ grid, sum }: Footing, { lane, total }: Trial): boolean {
  return sum.evidence.proofs > 0 || (isCued(sum.total) && mustAdd(grid, lane, total));
}
