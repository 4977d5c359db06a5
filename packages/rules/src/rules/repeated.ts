import { addTo, groupBy } from "@fvb/taxonomy";
import { isTagged } from "../facts.js";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { namedAlike } from "../names.js";
import { samePeriod } from "../periods.js";
import { holds, type Relation, type Rule, tie } from "../relation.js";
import { hasNotes } from "./series.js";

/** A figure of fewer printed units than this recurs by chance. */
const LEAST_TELLING = 100;
/** The most earlier figures of one amount that a figure is compared with. */
const MOST_COMPARED = 8;
/** Two tables are taken to state the same things once they agree on this many figures. */
const LEAST_AGREEING = 5;
const NEAR_RATIO = 1.5;

export const repeated: Rule = {
  name: "repeated",
  description: "A line that is printed in two tables is the same in both.",
  *relations(ledger: Ledger): Iterable<Relation> {
    if (ledger.tables.length < 2) return;
    const agreeing = agreements(ledger);
    yield* agreeing;
    for (const withOther of groupBy(agreeing, ({ total }) => total.table).values()) {
      for (const pair of groupBy(withOther, otherTable).values()) {
        // Between two primary statements one label may name different things, and the rules for each role know which.
        const copied = [pair[0].total.table, otherTable(pair[0])].some((table) => table?.statement.kind === "other");
        if (copied && pair.length >= LEAST_AGREEING) yield* loneDisagreement(pair);
      }
    }
  },
};

const COPY: ClaimKind = {
  name: "copy",
  bits: 1,
  common: { vouched: -8 },
  clues: {
    lookAlike: [-4, "a long report has tables that are alike but for one line", ({ ledger }) => hasNotes(ledger)],
  },
};

function otherTable({ terms }: Relation): Table | undefined {
  return terms[0]?.figure.table;
}

/** Ties between figures of one amount and period, under similar names, that tags do not already tie. */
function agreements({ figures }: Ledger): Relation[] {
  if (figures.every(isTagged)) return [];
  const earlier = new Map<number, Figure[]>();
  const ties: Relation[] = [];
  for (const figure of figures) {
    const size = Math.abs(figure.amount);
    if (size < 2 * LEAST_TELLING * figure.slack || figure.measure === "ratio" || !figure.period) continue;
    const others = earlier.get(size) ?? [];
    const other = others.find(
      (each) =>
        each.table !== figure.table &&
        !(isTagged(each) && isTagged(figure)) &&
        samePeriod(each, figure) &&
        namedAlike(each, figure),
    );
    if (other) ties.push({ ...tie(figure, other, other.amount === figure.amount ? 1 : -1), basis: "inferred" });
    if (others.length < MOST_COMPARED) addTo(earlier, size, figure);
  }
  return ties;
}

/** The one figure on which two tables differ, in a line and a period on which they otherwise agree. */
function loneDisagreement(agreeing: readonly Relation[]): Relation[] {
  const columns = new Map(agreeing.map(({ total, terms }) => [total.ref.column, terms[0]?.figure.ref.column ?? -1]));
  const disagreeing: Relation[] = [];
  for (const [{ total, terms }] of groupBy(agreeing, ({ total }) => total.row).values()) {
    const [term] = terms;
    if (!term || total.table.labels[total.ref.row] !== term.figure.table.labels[term.figure.ref.row]) continue;
    for (const [column, otherColumn] of columns) {
      const figure = total.table.figures[total.ref.row]?.[column];
      const other = term.figure.table.figures[term.figure.ref.row]?.[otherColumn];
      if (!figure || !other || !samePeriod(figure, other)) continue;
      const relation: Relation = {
        ...tie(figure, other, term.weight),
        basis: "inferred",
        claim: claimOf(COPY, undefined),
      };
      if (!holds(relation)) disagreeing.push(relation);
    }
  }
  return disagreeing.length === 1 ? disagreeing.filter(isNear) : [];
}

function isNear({ total, terms: [term] }: Relation): boolean {
  const ratio = term ? total.amount / (term.weight * term.figure.amount) : 0;
  return ratio < NEAR_RATIO && ratio > 1 / NEAR_RATIO;
}
