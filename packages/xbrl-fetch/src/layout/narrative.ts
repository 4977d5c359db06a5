import type { TaggedCell } from "@fvb/statements/inline";
import { type Measure, measureOf, type Row, type Statement } from "@fvb/taxonomy";
import type { Labels } from "../xbrl/labels.js";

const COMPARED: readonly Measure[] = ["money", "shares", "per-share"];

export function idsIn(statements: readonly Pick<Statement, "rows">[]): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const { rows } of statements) {
    for (const row of rows) for (const cell of row.cells) if (cell) ids.add(cell.fact?.id);
  }
  return ids;
}

/** The figures that no statement shows, a row each, so that they can be compared with those that are shown. */
export function narrativeOf(
  cells: readonly TaggedCell[],
  statements: readonly Statement[],
  labels: Labels,
): Statement[] {
  const shown = idsIn(statements);
  const rows = cells
    .filter((cell) => !shown.has(cell.fact.id) && COMPARED.includes(measureOf(cell.unit)))
    .map((cell): Row => {
      const { concept, period, members } = cell.fact;
      const label = members ? `${labels.of(concept)}: ${labels.ofMembers(members)}` : labels.of(concept);
      const cells = [cell];
      return members ? { label, cells, concept, period, members } : { label, cells, concept, period };
    });
  if (rows.length === 0) return [];
  return [{ title: "Figures elsewhere in the filing", kind: "narrative", columns: [{ label: "" }], rows, sums: [] }];
}
