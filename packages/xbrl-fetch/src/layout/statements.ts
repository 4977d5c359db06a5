import type { TaggedCell } from "@fvb/statements/inline";
import type { Statement, StatementKind, Sum } from "@fvb/taxonomy";
import { groupBy } from "../groups.js";
import type { Labels } from "../xbrl/labels.js";
import { admits, isHeading, type Presentation } from "../xbrl/presentation.js";
import type { PrintedTable } from "../xbrl/printed-table.js";
import { factKey } from "../xbrl/report.js";
import type { Grid } from "./grid.js";
import { kindsOf } from "./kinds.js";
import { matchTables } from "./match.js";
import { idsIn } from "./narrative.js";
import { layOutPresented } from "./presented.js";
import { layOutPrinted } from "./printed.js";
import { sumsFor } from "./sums.js";

export interface Material {
  cells: readonly TaggedCell[];
  tables: readonly PrintedTable<TaggedCell>[];
  roles: readonly Presentation[];
  /** The calculations of every role. */
  sums: readonly Sum[];
  labels: Labels;
  form: string | undefined;
}

export interface Layout {
  /** The primary statements first. */
  statements: Statement[];
  /** The titles of the primary statements that are presented but have next to no figures. */
  absent: string[];
}

/** A statement for each printed table, and for each role that has figures but no table. */
export function layOut({ cells, tables, roles, sums, labels, form }: Material): Layout {
  const kinds = kindsOf(roles);
  const sumsByTotal = groupBy(sums, (sum) => sum.total);
  const statements: Statement[] = [];
  const add = (role: Presentation | undefined, kind: StatementKind, grid: Grid, complete: boolean): void => {
    if (grid.columns.length === 0) return;
    const own = sumsFor(grid.rows, role?.sums ?? [], sumsByTotal);
    statements.push({ title: role?.title ?? "Table", kind, ...grid, sums: own, complete });
  };

  const matches = matchTables(tables, kinds);
  for (const match of matches) {
    const kind = (match.role && kinds.get(match.role)) ?? "other";
    const whole = match.tables.every((table) => table.whole);
    for (const grid of layOutPrinted(match, labels)) add(match.role, kindOfPart(kind, grid), grid, whole);
  }

  // Between an inline document's tables, a note has only figures in sentences.
  const unprinted = [...kinds].filter(
    ([role, kind]) => (kind !== "other" || tables.length === 0) && !matches.some((match) => match.role === role),
  );
  const factsOf = unprinted.length > 0 ? factsByRole(cells, idsIn(statements)) : (): TaggedCell[] => [];
  const setting = { labels, annual: /^(?:10-K|20-F|40-F)/.test(form ?? ""), primary: new Set<string | undefined>() };
  const empty: [Presentation, StatementKind][] = [];
  for (const [role, kind] of unprinted.filter(([, each]) => each !== "other")) {
    const own = factsOf(role);
    if (!role.kind && isMostlyEmpty(role, own)) empty.push([role, kind]);
    else add(role, kind, layOutPresented(role, kind, own, setting), !role.kind);
  }
  const notes = unprinted.filter(([, kind]) => kind === "other");
  if (notes.length > 0) setting.primary = idsIn(statements);
  for (const [role] of notes) add(role, "other", layOutPresented(role, "other", factsOf(role), setting), false);

  // A statement may be printed as the foot of another, as comprehensive income often is.
  const isShown = (role: Presentation): boolean =>
    !isMostlyEmpty(
      role,
      cells.filter((cell) => admits(role, cell.fact)),
    );
  return {
    statements: statements.sort((a, b) => Number(a.kind === "other") - Number(b.kind === "other")),
    absent: empty.filter(([role]) => !isShown(role)).map(([role]) => role.title),
  };
}

/** One role may hold a statement of equity below another statement. */
function kindOfPart(kind: StatementKind, { columns, rows }: Grid): StatementKind {
  const rollsDown = columns.every((column) => !column.period) && rows.some((row) => row.balance);
  return kind !== "other" && kind !== "cash-flow" && rollsDown ? "equity" : kind;
}

/** Finds the facts that a role admits, among the occurrences that are not `taken`. */
function factsByRole(
  cells: readonly TaggedCell[],
  taken: ReadonlySet<string | undefined>,
): (role: Presentation) => TaggedCell[] {
  const byConcept = groupBy(mostPrecise(cells.filter((cell) => !taken.has(cell.fact.id))), (cell) => cell.fact.concept);
  return (role) =>
    [...role.concepts.keys()]
      .flatMap((concept) => byConcept.get(concept) ?? [])
      .filter((cell) => admits(role, cell.fact));
}

/** One occurrence of each fact: the first of the most precise, since the text rounds what the tables print in full. */
function mostPrecise(cells: readonly TaggedCell[]): Iterable<TaggedCell> {
  const precision = (cell: TaggedCell): number => cell.decimals - (cell.scale ?? 0);
  const best = new Map<string, TaggedCell>();
  for (const cell of cells) {
    const key = factKey(cell);
    const rival = best.get(key);
    if (!rival || precision(cell) > precision(rival)) best.set(key, cell);
  }
  return best.values();
}

/** A statement whose document is missing still finds a line or two among the figures of the others. */
function isMostlyEmpty(role: Presentation, cells: readonly TaggedCell[]): boolean {
  const lines = [...role.concepts.values()].filter((line) => !isHeading(line));
  return new Set(cells.map((cell) => cell.fact.concept)).size * 3 < lines.length;
}
