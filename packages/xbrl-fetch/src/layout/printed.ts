import type { TaggedCell } from "@fvb/statements/inline";
import type { StatementKind } from "@fvb/taxonomy";
import { append, maxBy } from "../groups.js";
import type { Labels } from "../xbrl/labels.js";
import { admits, type Presentation } from "../xbrl/presentation.js";
import type { PrintedRow, PrintedTable } from "../xbrl/report.js";
import { aspectsOf } from "./aspects.js";
import { markBalances } from "./balances.js";
import { type Grid, gridOf, type Line } from "./grid.js";

/** A note's table, or a primary statement over as many tables as it has pages. */
export interface Match {
  /** Absent if no role presents most of the table. */
  role: Presentation | undefined;
  tables: PrintedTable[];
}

/** A table's caption on its units is no heading of the rows below it. */
const CAPTION = /^\(|\bin (?:thousands|millions|billions)\b/i;

/** Gives each table the role that presents most of its figures. */
export function matchTables(tables: readonly PrintedTable[], kinds: Map<Presentation, StatementKind>): Match[] {
  const byConcept = new Map<string, Presentation[]>();
  for (const role of kinds.keys()) for (const concept of role.concepts.keys()) append(byConcept, concept, role);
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
function scoreRoles(table: PrintedTable, byConcept: Map<string, Presentation[]>): Map<Presentation, number> {
  const admitted = new Map<Presentation, string[]>();
  let count = 0;
  for (const row of table.rows) {
    for (const figure of row.figures) {
      count++;
      for (const { fact } of figure) {
        for (const role of byConcept.get(fact.concept) ?? [])
          if (admits(role, fact)) append(admitted, role, fact.concept);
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

/** The rows as printed, in columns that their tags tell apart. */
export function layOutPrinted({ role, tables }: Match, labels: Labels): Grid {
  const totals = new Set(role?.lines.filter((line) => /total/i.test(line.preferred)).map((line) => line.concept));
  const summed = new Set(role?.sums.flatMap((sum) => [sum.total, ...sum.parts.map((part) => part.line)]));
  /** Of the tags on one figure, the one that the statement has most use for. */
  const choose = (figure: TaggedCell[]): TaggedCell =>
    (figure.length === 1
      ? figure[0]
      : maxBy(
          figure,
          ({ fact }) => Number(!!role && admits(role, fact)) + Number(summed.has(fact.concept)),
        )) as TaggedCell;

  const toLine = ({ label, figures }: PrintedRow): Line => {
    const cells = figures.map(choose);
    const fact = cells[0]?.fact;
    if (!fact) return { label, cells };
    const presented = role?.concepts.get(fact.concept);
    const line: Line = { label: label || labels.of(fact.concept, presented?.preferred), cells };
    if (presented) line.depth = presented.depth;
    return line;
  };
  const lines = tables
    .flatMap((table) => table.rows)
    .filter((row) => row.figures.length > 0 || !CAPTION.test(row.label))
    .map(toLine);
  const grid = gridOf(lines, aspectsOf(lines), labels);
  markBalances(grid);
  for (const row of grid.rows) if (!row.members && !row.balance && totals.has(row.concept ?? "")) row.total = true;
  return grid;
}
