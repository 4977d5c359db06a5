import { addTo, type StatementKind } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";
import { admits, type Presentation } from "../xbrl/presentation.js";
import type { TaggedTable } from "../xbrl/printed-table.js";

/** A note's table, or a primary statement over as many tables as it has pages. */
export interface TablesOfRole {
  /** Absent if no role presents most of the table. */
  role: Presentation | undefined;
  tables: TaggedTable[];
}

/** Gives each table the role that presents most of its figures. */
export function matchTables(tables: readonly TaggedTable[], kinds: Map<Presentation, StatementKind>): TablesOfRole[] {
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
    const wins = (at: number): boolean => {
      const [rival, score] = [roles[at], scores[at]?.get(role)];
      return score !== undefined && (!rival || (!isPrimary(rival) && score >= Math.floor(scores[at]?.get(rival) ?? 0)));
    };
    const best = maxBy(scores.keys(), (at) => scores[at]?.get(role) ?? Number.NEGATIVE_INFINITY);
    if (best === undefined || !wins(best)) continue;
    for (let at = best; wins(at); at--) roles[at] = role;
    for (let at = best + 1; wins(at); at++) roles[at] = role;
  }

  // A footnote's table may stand between a statement's pages.
  const matches: TablesOfRole[] = [];
  let statement: TablesOfRole | undefined;
  for (const [index, table] of tables.entries()) {
    const role = roles[index];
    if (role && statement?.role === role) {
      statement.tables.push(table);
      continue;
    }
    const match = { role, tables: [table] };
    matches.push(match);
    if (role && isPrimary(role)) statement = match;
    else if (table.inNote) statement = undefined;
  }
  return matches;
}

/** For each role that admits half the table or more: the figures admitted, plus a fraction that settles ties. */
function scoreRoles(table: TaggedTable, byConcept: Map<string, Presentation[]>): Map<Presentation, number> {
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
