import type { Sum } from "@fvb/taxonomy";
import { Binder, type Binding } from "../declared/bind.js";
import { reconcile } from "../declared/reconcile.js";
import { factsOf } from "../facts.js";
import { type ClaimKind, claimOf, DECISIVE } from "../judge/claim.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";

export const sum: Rule = {
  name: "sum",
  description: "The sums that the source declares, bound to the columns and members that each table presents.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.sums.length === 0) continue;
      const binder = new Binder(table);
      for (const declared of table.statement.sums) {
        const bindings = binder.bind(declared);
        yield* factsOf(table).size > 0 ? reconcile(bindings, table) : asWritten(bindings, declared, table, ledger);
      }
    }
  },
};

/** A sum written beside the figures means what it says. A line that is not given is not taken as zero. */
function* asWritten(bindings: Binding[], declared: Sum, table: Table, ledger: Ledger): Iterable<Relation> {
  const { title, complete } = table.statement;
  for (const line of bindings[0]?.absent ?? [declared.total]) {
    ledger.notices.push({
      rule: "source",
      message: `${title}: the sum for "${declared.total}" names "${line}", which has no figures.`,
    });
  }
  const partial = bindings.filter(({ blank, absent }) => !complete && blank.length + absent.length > 0);
  const claim = claimOf(WRITTEN, new Set(partial.map(({ total }) => total)), true);
  for (const { total, terms } of bindings) yield { kind: "foot", basis: "declared", total, terms, claim };
}

/** Its subject is the totals that lack a figure for one of their lines. */
const WRITTEN: ClaimKind<ReadonlySet<Figure>> = {
  name: "written-sum",
  bits: DECISIVE,
  clues: {
    lacksFigure: [
      -2 * DECISIVE,
      "one of its lines has no figure",
      ({ relation }, lacking) => lacking.has(relation.total),
    ],
  },
};
