import { type Grid, statementsOf } from "@fvb/statements";
import type { HtmlDocuments } from "@fvb/statements/inline";
import { groupBy, type Position, type Statement, type StatementSet } from "@fvb/taxonomy";
import type { Declarations } from "../declarations.js";
import { drawnTable, isMostlyTagged } from "../xbrl/drawn-table.js";
import { Labels } from "../xbrl/labels.js";
import { taggedTable } from "../xbrl/printed-table.js";
import type { FilingReading } from "./instance.js";
import { narrativeOf } from "./narrative.js";
import { layOutFacts } from "./statements.js";
import { sumsFor } from "./sums.js";

/** The tables with tagged figures are laid out under their roles. The others, and the prose, are read as print. */
export function layOutInline(
  { layout, cells }: HtmlDocuments,
  declarations: Declarations,
  notes: boolean,
): FilingReading {
  const { roles, sums, labels } = declarations;
  if (roles.length === 0) {
    const set = statementsOf(layout);
    const byTotal = groupBy(sums, (sum) => sum.total);
    for (const each of set.statements) if (each.kind !== "narrative") each.sums = sumsFor(each.rows, [], byTotal);
    return { set, absent: [] };
  }
  const { company, form, periodEnd, notices } = layout;
  const details = { ...(company && { company }), ...(form && { form }), ...(periodEnd && { periodEnd }), notices };
  const found = layout.grids.map(taggedTable);
  const grids = layout.grids.map((grid, index) => (found[index] ? { ...grid, rows: [], taken: true } : grid));
  const holdsTags = ({ rows }: Grid): boolean => rows.some((row) => row.cells.some(({ figure }) => figure));
  const print: StatementSet =
    notes || grids.some(holdsTags) ? statementsOf({ grids, below: layout.below }) : { statements: [] };
  // Where tables are drawn with boxes, only the reader of print finds them.
  const drawn = print.statements.filter(isMostlyTagged);
  const tables = [...found.filter((table) => table !== undefined), ...drawn.flatMap((each) => drawnTable(each) ?? [])];
  const { statements: tagged, absent } = layOutFacts({ cells, tables, roles, sums, labels, notes, form });
  if (!notes) return { set: { ...details, statements: tagged }, absent };

  // The roles say which statements are the primary ones.
  const hasPrimary = tagged.some(({ kind }) => kind !== "other");
  const untagged = print.statements
    .filter((each) => !drawn.includes(each))
    .map((each): Statement => (hasPrimary ? { ...each, kind: "other" } : each));

  const files = [...new Set([...(print.prose ?? []), ...cells].map(({ at }) => at?.file))].sort();
  const orderOf = (at: Position | undefined): number => files.indexOf(at?.file) * 1e10 + (at?.offset ?? 0);
  const placed = [...tagged, ...untagged]
    .map((statement) => ({ statement, order: orderOf(statement.rows.flatMap((row) => row.cells).find(Boolean)?.at) }))
    .sort((a, b) => a.order - b.order);
  let after = 0;
  for (const paragraph of print.prose ?? []) {
    while ((placed[after]?.order ?? Infinity) < orderOf(paragraph.at)) after++;
    paragraph.after = after;
  }
  const statements = placed.map(({ statement }) => statement);
  const narrative = narrativeOf(cells, statements, tables.length > 0 ? new Labels() : labels);
  return { set: { ...details, statements: [...statements, ...narrative], prose: print.prose }, absent };
}
