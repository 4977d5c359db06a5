import type { Ledger } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { columnRelations } from "./columns.js";
import { KeyLines } from "./key-lines.js";
import { rowRelations } from "./rows.js";

export const derived: Rule = {
  name: "derived",
  description: "A table's changes, rates of change, margins and shares follow from its amounts.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const lines = new KeyLines(ledger);
    for (const table of ledger.tables) {
      if (table.statement.kind === "narrative") continue;
      const inColumns = columnRelations(table, lines);
      yield* inColumns;
      yield* rowRelations(table, lines, new Set(inColumns.map(({ total }) => total.ref.column)));
    }
  },
};
