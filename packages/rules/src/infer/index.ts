import type { Figure, Ledger, Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { UNCHECKED, type Verdict, verdictOn } from "./doubts/index.js";
import { type Miss, missesOf } from "./doubts/miss.js";
import { Survey } from "./doubts/survey.js";
import { figuresOf, mustAdd, type Trial } from "./evidence.js";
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
  const { kind, complete } = table.statement;
  const lacksLines = complete === false;
  let survey: Survey | undefined;
  for (const footing of footings) {
    const add = ({ total, terms }: Trial, verdict: Verdict): void => {
      // Declared sums run down the rows, so a total that has one is still to be cross-footed.
      if (footing.grid.direction === "down" && footed.has(total)) return;
      relations.push({ kind: "foot", basis: "inferred", total, terms, ...verdict });
    };
    for (const trial of footing.held) if (constrains(footing, trial)) add(trial, UNCHECKED);
    if (footing.missed.length === 0 || (lacksLines && kind !== "equity")) continue;
    survey ??= new Survey(footings);
    for (const miss of missesOf(footing, survey)) {
      if (!lacksLines || isOneCell(miss)) add(miss.trial, verdictOn(miss));
    }
  }
  return relations;
}

/** No missing line breaks a printed figure's row and its column alike, though a tag of the wrong sign does. */
function isOneCell({ corroboration, trial }: Miss): boolean {
  const isReversed = ({ amount }: Figure): boolean =>
    Math.abs(Math.abs(trial.gap) - 2 * Math.abs(amount)) <= trial.tolerance;
  return corroboration === "crossing" && !figuresOf(trial).some(isReversed);
}

/** A rate that equals the one above it, or a line that happens to, would not be wrong if it differed. */
function constrains({ grid, sum }: Footing, { lane, total }: Trial): boolean {
  return sum.evidence.proofs > 0 || (isCued(sum.total) && mustAdd(grid, lane, total));
}
