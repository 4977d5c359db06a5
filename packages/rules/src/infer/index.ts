import type { Ledger } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { judge } from "./judge.js";

export const inferredSum: Rule = {
  name: "inferred-sum",
  description: "Totals equal the lines that a table's labels, layout and other columns show them to add up.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind !== "narrative") yield* judge(table, ledger.footed);
    }
  },
};
