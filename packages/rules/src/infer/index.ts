import type { Ledger, Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { DOUBTS, isRollForward } from "./doubts.js";
import type { Trial } from "./evidence.js";
import { footingsOf } from "./footing.js";
import { Survey } from "./survey.js";

export const inferredSum: Rule = {
  name: "inferred-sum",
  description: "Totals equal the lines that a table's labels, layout and other columns show them to add up.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind !== "narrative") yield* relationsOf(table, ledger);
    }
  },
};

function relationOf({ total, terms }: Trial, doubt: Pick<Relation, "ifBroken" | "ifVouched">): Relation {
  return { kind: "foot", basis: "inferred", total, terms, ...doubt };
}

function* relationsOf(table: Table, { footed }: Ledger): Iterable<Relation> {
  const footings = footingsOf(table);
  let survey: Survey | undefined;
  for (const footing of footings) {
    const wanted = ({ total }: Trial): boolean => footing.grid.direction === "across" || !footed.has(total);
    for (const trial of footing.held.filter(wanted)) yield relationOf(trial, { ifBroken: "unchecked" });
    if (table.statement.complete === false) continue;
    for (const trial of footing.missed.filter(wanted)) {
      survey ??= new Survey(footings);
      const miss = { ...footing, trial, survey, corroborated: survey.isCorroborated(trial) };
      if (Object.values(DOUBTS).some((doubt) => doubt(miss))) yield relationOf(trial, { ifBroken: "unchecked" });
      else yield relationOf(trial, isRollForward(footing) ? {} : { ifVouched: "unchecked" });
    }
  }
}
