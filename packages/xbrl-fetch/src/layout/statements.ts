import type { TaggedCell } from "@fvb/statements/inline";
import { FvbError, groupBy, type Statement, type StatementKind, type Sum } from "@fvb/taxonomy";
import { LIMITS } from "../limits.js";
import { factKey, membersKey } from "../xbrl/facts.js";
import type { Labels } from "../xbrl/labels.js";
import { periodKey } from "../xbrl/periods.js";
import { admits, isHeading, type Presentation } from "../xbrl/presentation.js";
import type { TaggedTable } from "../xbrl/printed-table.js";
import type { Tabulated } from "./grid.js";
import { kindsOfRoles } from "./kinds.js";
import { matchTables } from "./match.js";
import { idsIn } from "./narrative.js";
import { layOutNote, layOutStatement } from "./presented.js";
import { layOutPrinted } from "./printed.js";
import { sumsFor } from "./sums.js";

export interface Material {
  cells: readonly TaggedCell[];
  tables: readonly TaggedTable[];
  roles: readonly Presentation[];
  /** The calculations of every role. */
  sums: readonly Sum[];
  labels: Labels;
  form: string | undefined;
  /** Whether to lay out the notes too. */
  notes: boolean;
}

export interface LaidOut {
  /** The primary statements first. */
  statements: Statement[];
  /** The titles of the primary statements that are presented but have next to no figures. */
  absent: string[];
}

interface LaidOutTable {
  role: Presentation | undefined;
  kind: StatementKind;
  grid: Tabulated;
  complete: boolean;
}

/** A statement for each printed table, and for each role that has figures but no table. */
export function layOutFacts(material: Material): LaidOut {
  const kinds = kindsOfRoles(material.roles, material.labels);
  const printed = matchTables(material.tables, kinds).flatMap((match) => {
    const { role } = match;
    const kind = (role && kinds.get(role)) ?? "other";
    if (kind === "other" && !material.notes) return [];
    const grids = layOutPrinted(match);
    // The presentation then serves better.
    if (role && kind !== "other" && match.tables.some(({ drawn }) => drawn) && isTorn(role, grids, material.cells))
      return [];
    return grids.map((grid): LaidOutTable => ({ role, kind: kindOfPart(kind, grid), grid, complete: true }));
  });
  for (const { role } of printed) if (role) kinds.delete(role);
  // Between an inline document's tables, a note has only figures in sentences.
  const unprinted = [...kinds].filter(([, kind]) => kind !== "other" || (material.notes && printed.length === 0));
  const presented = unprinted.length > 0 ? presentedParts(unprinted, printed, material) : [];

  const sumsByTotal = groupBy(material.sums, (sum) => sum.total);
  const statements = [...printed, ...presented]
    .filter(({ grid }) => grid.columns.length > 0)
    .sort((a, b) => Number(a.kind === "other") - Number(b.kind === "other"))
    .map(({ role, kind, grid, complete }): Statement => {
      const sums = sumsFor(grid.rows, role?.sums ?? [], sumsByTotal);
      return { title: role?.title ?? "Table", kind, ...grid, sums, complete };
    });
  // A statement with no table of its own may still be printed as the foot of another.
  const absent = unprinted.filter(([role, kind]) => kind !== "other" && isMostlyEmpty(role, material.cells));
  return { statements, absent: absent.map(([role]) => role.title) };
}

/** Whether a figure that a statement's sums need, for one of its columns, is not in it or not in its row. */
function isTorn(role: Presentation, grids: readonly Tabulated[], cells: readonly TaggedCell[]): boolean {
  const facts = grids.flatMap(({ rows }) =>
    rows.flatMap((row) => row.cells.filter((cell) => cell?.fact)),
  ) as TaggedCell[];
  const partial = grids.flatMap(({ rows }) => rows.filter(({ concept, cells }) => concept && cells.includes(null)));
  const lines = new Set(partial.map(({ concept, members, period }) => JSON.stringify([concept, members, period])));
  if (lines.size < partial.length) return true;
  const contextOf = ({ fact }: TaggedCell): string => `${periodKey(fact.period)} ${membersKey(fact.members)}`;
  const [shown, contexts] = [new Set(facts.map(factKey)), new Set(facts.map(contextOf))];
  const summed = new Set(role.sums.flatMap(({ total, parts }) => [total, ...parts.map(({ line }) => line)]));
  return cells.some(
    (cell) => summed.has(cell.fact.concept) && contexts.has(contextOf(cell)) && !shown.has(factKey(cell)),
  );
}

/** Without the print, it is not known which facts a note or a statement of equity shows, nor with which signs. */
function presentedParts(
  roles: readonly [Presentation, StatementKind][],
  printed: readonly LaidOutTable[],
  material: Material,
): LaidOutTable[] {
  const factsOf = factsByRole(material.cells, idsIn(printed.map((part) => part.grid)));
  const setting = { labels: material.labels, annual: /^(?:10-K|20-F|40-F)/.test(material.form ?? "") };
  const statements = roles.flatMap(([role, kind]): LaidOutTable[] => {
    const cells = kind === "other" ? [] : factsOf(role);
    if (cells.length === 0 || isMostlyEmpty(role, cells)) return [];
    return [
      {
        role,
        kind,
        grid: layOutStatement(role, kind, cells, setting),
        complete: !role.kind && kind !== "equity",
      },
    ];
  });
  const primary = idsIn(statements.map((part) => part.grid));
  const notes = roles
    .filter(([, kind]) => kind === "other")
    .map(
      ([role, kind]): LaidOutTable => ({
        role,
        kind,
        grid: layOutNote(role, factsOf(role), primary, material.labels),
        complete: false,
      }),
    );
  return [...statements, ...notes];
}

/** One role may hold a statement of equity below another statement. */
function kindOfPart(kind: StatementKind, { columns, rows }: Tabulated): StatementKind {
  const rollsDown = columns.every((column) => !column.period) && rows.some((row) => row.balance);
  return kind !== "other" && kind !== "cash-flow" && rollsDown ? "equity" : kind;
}

/** Finds the facts that a role admits, among the occurrences that are not `taken`. */
function factsByRole(
  cells: readonly TaggedCell[],
  taken: ReadonlySet<string | undefined>,
): (role: Presentation) => TaggedCell[] {
  const byConcept = groupBy(mostPrecise(cells.filter((cell) => !taken.has(cell.fact.id))), (cell) => cell.fact.concept);
  return (role) => {
    const candidates = [...role.concepts.keys()].flatMap((concept) => byConcept.get(concept) ?? []);
    const own = candidates.filter((cell) => admits(role, cell.fact));
    if (own.length > LIMITS.periods && new Set(own.map(({ fact }) => periodKey(fact.period))).size > LIMITS.periods) {
      throw new FvbError("limit", `A statement has figures for more than the limit of ${LIMITS.periods} periods`);
    }
    return own;
  };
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
  const found = new Set(cells.filter((cell) => admits(role, cell.fact)).map((cell) => cell.fact.concept));
  return !role.kind && found.size * 3 < lines.length;
}
