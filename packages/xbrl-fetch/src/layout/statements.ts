import type { TaggedCell } from "@fvb/statements/inline";
import { measureOf, type Row, type Statement, type StatementKind, type Sum } from "@fvb/taxonomy";
import { groupBy } from "../groups.js";
import type { Labels } from "../xbrl/labels.js";
import { admits, type Presentation } from "../xbrl/presentation.js";
import { factKey, type PrintedTable } from "../xbrl/report.js";
import type { Grid } from "./grid.js";
import { kindsOf } from "./kinds.js";
import { layOutPresented } from "./presented.js";
import { layOutPrinted, matchTables } from "./printed.js";

export interface Material {
  cells: readonly TaggedCell[];
  tables: readonly PrintedTable[];
  roles: readonly Presentation[];
  /** The calculations of every role. */
  sums: readonly Sum[];
  labels: Labels;
  form: string | undefined;
}

export interface Layout {
  statements: Statement[];
  /** The titles of the primary statements that are presented but have next to no figures. */
  absent: string[];
}

/** A statement for each printed table, and for each role that has figures but no table. */
export function layOut(material: Material): Layout {
  const { cells, tables, roles, labels } = material;
  const kinds = kindsOf(roles);
  const sumsByTotal = groupBy(material.sums, (sum) => sum.total);
  const made: [Presentation | undefined, Statement][] = [];
  const add = (role: Presentation | undefined, grid: Grid, whole: boolean): void => {
    if (grid.columns.length === 0) return;
    const kind = (role && kinds.get(role)) ?? "other";
    const statement: Statement = {
      title: role?.title ?? "Table",
      kind,
      ...grid,
      sums: sumsFor(grid, role, sumsByTotal),
    };
    if (role?.kind) statement.complete = false;
    else if (kind !== "other" && whole) statement.complete = true;
    made.push([role, statement]);
  };

  for (const match of matchTables(tables, kinds)) {
    add(match.role, layOutPrinted(match, labels), !match.tables.some((table) => table.untagged));
  }

  const printed = new Set(made.map(([role]) => role));
  const inTables = idsIn(made.map(([, statement]) => statement));
  const unprinted = roles.filter((role) => !printed.has(role));
  const byConcept = groupBy(
    mostPrecise(cells.filter((cell) => !inTables.has(cell.fact.id))),
    (cell) => cell.fact.concept,
  );
  const annual = /^(?:10-K|20-F|40-F)/.test(material.form ?? "");
  const absent: string[] = [];
  const present = (role: Presentation, kind: StatementKind, primary: ReadonlySet<string | undefined>): void => {
    const own = [...role.concepts.keys()]
      .flatMap((concept) => byConcept.get(concept) ?? [])
      .filter((cell) => admits(role, cell.fact));
    if (kind !== "other" && !role.kind && isMostlyEmpty(role, own)) absent.push(role.title);
    else if (own.length > 0) add(role, layOutPresented(role, kind, own, { labels, annual, primary }), true);
  };
  for (const role of unprinted) if (kinds.get(role) !== "other") present(role, kinds.get(role) ?? "other", new Set());
  if (tables.length === 0) {
    const primary = idsIn(made.map(([, statement]) => statement));
    for (const role of unprinted) if (kinds.get(role) === "other") present(role, "other", primary);
  }

  const primaryFirst = made
    .map(([, statement]) => statement)
    .sort((a, b) => Number(a.kind === "other") - Number(b.kind === "other"));
  const shown = new Set(made.flatMap(([role]) => role?.kind ?? kinds.get(role as Presentation)));
  return {
    statements: primaryFirst,
    absent: absent.filter((title) => !shown.has(kinds.get(roles.find((role) => role.title === title) as Presentation))),
  };
}

/** The figures that no statement shows, a row each, so that they can be compared with those that are shown. */
export function narrativeOf(
  cells: readonly TaggedCell[],
  statements: readonly Statement[],
  labels: Labels,
): Statement[] {
  const shown = idsIn(statements);
  const rows = cells
    .filter((cell) => !shown.has(cell.fact.id) && /money|share/.test(measureOf(cell.unit)))
    .map((cell): Row => {
      const { concept, period, members } = cell.fact;
      const label = members ? `${labels.of(concept)}: ${labels.ofMembers(members)}` : labels.of(concept);
      return { label, cells: [cell], concept, period, ...(members && { members }) };
    });
  return rows.length > 0
    ? [{ title: "Figures in the text", kind: "narrative", columns: [{ label: "" }], rows, sums: [] }]
    : [];
}

function idsIn(statements: readonly Statement[]): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const { rows } of statements)
    for (const row of rows) for (const cell of row.cells) if (cell) ids.add(cell.fact?.id);
  return ids;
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
  const lines = [...role.concepts.keys()].filter((concept) => !/(?:Abstract|RollForward)$/.test(concept));
  return new Set(cells.map((cell) => cell.fact.concept)).size * 3 < lines.length;
}

/** The role's own calculations, and those of other roles whose total and parts are all in the table. */
function sumsFor({ rows }: Grid, role: Presentation | undefined, byTotal: Map<string, Sum[]>): Sum[] {
  const concepts = new Set<string>();
  for (const row of rows) for (const cell of row.cells) if (cell?.fact) concepts.add(cell.fact.concept);
  const sums = (role?.sums ?? []).filter(
    (sum) => concepts.has(sum.total) && sum.parts.some(({ line }) => concepts.has(line)),
  );
  const known = new Set(sums.map(signature));
  for (const concept of concepts) {
    for (const sum of byTotal.get(concept) ?? []) {
      if (sum.parts.length < 2 || !sum.parts.every(({ line }) => concepts.has(line)) || known.has(signature(sum)))
        continue;
      known.add(signature(sum));
      sums.push(sum);
    }
  }
  return sums;
}

function signature({ total, parts }: Sum): string {
  return `${total}=${parts.map((part) => part.line).sort()}`;
}
