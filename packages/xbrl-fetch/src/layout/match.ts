import type { TaggedCell } from "@fvb/statements/inline";
import { addTo, type StatementKind } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";
import { admits, type Presentation } from "../xbrl/presentation.js";
import type { PrintedTable } from "../xbrl/printed-table.js";

/** A note's table, or a primary statement over as many tables as it has pages. */
export interface Match {
  /** Absent if no role presents most of the table. */
  role: Presentation | undefined;
  tables: PrintedTable<TaggedCell>[];
}

/** Gives each table the role that presents most of its figures. */
export function matchTables(
  tables: readonly PrintedTable<TaggedCell>[],
  kinds: Map<Presentation, StatementKind>,
): Match[] {
  const byConcept = new Map<string, Presentation[]>();
  for (const role of kinds.keys()) for (const concept of role.concepts.keys()) addTo(byConcept, concept, role);
  const isPrimary = (role: Presentation): boolean => kinds.get(role) !== "other";
  const scores = tables.map((table) => scoreRoles(table, byConcept));

  // Notes repeat the statements' figures, so a statement is looked for in the notes only if it is nowhere else.
  const roles = tables.map((table, index) => {
    const candidates = [...(scores[index] ?? [])].filter(([role]) => !table.inNote || !isPrimary(role));
    return maxBy(candidates, ([, score]) => score)?.[0];
  });
  for (const role of [...kinds.keys()].filter((each) => isPrimary(each) && !roles.includes(each))) {
    const index = maxBy(scores.keys(), (at) => scores[at]?.get(role) ?? Number.NEGATIVE_INFINITY);
    if (index === undefined) continue;
    const rival = roles[index];
    const outscores = (scores[index]?.get(role) ?? 0) >= ((rival && scores[index]?.get(rival)) ?? 0);
    if (outscores && !(rival && isPrimary(rival))) roles[index] = role;
  }

  const matches: Match[] = [];
  tables.forEach((table, index) => {
    const role = roles[index];
    const last = matches.at(-1);
    if (role && last?.role === role && isPrimary(role)) last.tables.push(table);
    else matches.push({ role, tables: [table] });
  });
  return matches;
}

/** For each role that admits half the table or more: the figures admitted, plus a fraction for the closer fit. */
function scoreRoles(
  table: PrintedTable<TaggedCell>,
  byConcept: Map<string, Presentation[]>,
): Map<Presentation, number> {
  const admitted = new Map<Presentation, string[]>();
  let count = 0;
  for (const row of table.rows) {
    for (const { tags } of row.figures) {
      count++;
      for (const { fact } of tags) {
        for (const role of byConcept.get(fact.concept) ?? [])
          if (admits(role, fact)) addTo(admitted, role, fact.concept);
      }
    }
  }
  const scores = new Map<Presentation, number>();
  for (const [role, concepts] of admitted) {
    const fit = new Set(concepts).size / (role.concepts.size + 1);
    if (concepts.length * 2 >= count) scores.set(role, concepts.length + fit);
  }
  return scores;
}
