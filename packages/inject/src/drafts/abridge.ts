import { type Figure, figuresIn } from "@fvb/rules";
import { exactSum, groupBy, type Row, type Statement } from "@fvb/taxonomy";
import { chance, inRandomOrder } from "../chance.js";
import type { Change } from "../error-type.js";
import { type CleanFiling, type Constraint, partsOf, sumsOf } from "../filing.js";

/** Edits that shorten the statements and make nothing wrong. */
export interface Abridgement {
  /** With the new titles and labels. Rows are still where they were. */
  statements: Statement[];
  changes: Change[];
  /** The relations that a reader can still check. */
  relations: Constraint[];
  /** The rows that are gone or joined, where no mistake may go. */
  taken: Set<Row>;
}

/** A copy's count of lines then varies by more than the one line that a mistake adds or deletes. */
const MOST_JOINED = 3;
const SELECTED = " (selected lines)";

/** The table, with a title that says that it need not add up. */
function asSelected(statement: Statement): Statement {
  return { ...statement, title: statement.title + SELECTED };
}

export function isSelected({ title }: Statement): boolean {
  return title.endsWith(SELECTED);
}

/**
 * Joins some neighbouring lines of a sum, so that a copy with a line more or less than its siblings is no sign of a
 * mistake. If `selective`, one statement also loses half of its plain lines, and its title says so.
 */
export function abridge(filing: CleanFiling, key: string, selective: boolean): Abridgement {
  const statements = [...filing.set.statements];
  const [changes, taken] = [[] as Change[], new Set<Row>()];
  const lines = partsOf(filing).lines.filter(
    ({ table, ref }) => table.primary && table.statement.kind !== "equity" && !table.roles[ref.row],
  );
  const rows = [...groupBy(lines, ({ row }) => row).values()];

  const tables = [...new Set(lines.map(({ ref }) => ref.statement))];
  const [cut] = selective && tables.length > 1 ? inRandomOrder(tables, key) : [];
  for (const [at, [figure]] of rows.filter(([{ ref }]) => ref.statement === cut).entries()) {
    if (at > 0 && chance(key, "kept", at) < 0.5) continue;
    taken.add(figure.row);
    changes.push({ figure, value: 0, line: "removed" });
    statements[figure.ref.statement] = asSelected(figure.table.statement);
  }

  const sums = sumsOf(filing);
  const partnerOf = new Map<Figure, Figure>();
  let left = 1 + Math.floor(chance(key, "joined") * MOST_JOINED);
  for (const line of inRandomOrder(rows, key)) {
    const [{ ref, row, table }] = line;
    const next = rows[rows.indexOf(line) + 1];
    if (left === 0) break;
    if (!next || ref.statement === cut || taken.has(row) || taken.has(next[0].row) || !canJoin(line, next, sums))
      continue;
    left--;
    taken.add(row).add(next[0].row);
    line.forEach((figure, at) => {
      const other = next[at] as Figure;
      partnerOf.set(figure, other).set(other, figure);
      changes.push({ figure, value: exactSum([figure.cell.value, other.cell.value]) });
    });
    changes.push({ figure: next[0], value: 0, line: "removed" });
    const label = `${row.label}, and ${next[0].row.label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase())}`;
    const statement = statements[ref.statement] ?? table.statement;
    statements[ref.statement] = { ...statement, rows: statement.rows.with(ref.row, { ...row, label }) };
  }

  const isShown = (relation: Constraint): boolean =>
    !(relation.kind === "foot" && relation.total.ref.statement === cut) &&
    figuresIn(relation).every(
      (figure, _, all) => !taken.has(figure.row) || all.includes(partnerOf.get(figure) as Figure),
    );
  return { statements, changes, relations: filing.relations.filter(isShown), taken };
}

/** Whether the second line is right under the first, and both count alike in the same sums in every column. */
function canJoin(line: readonly Figure[], next: readonly Figure[], sums: readonly Constraint[]): boolean {
  const weightIn = ({ terms }: Constraint, figure: Figure): number | undefined =>
    terms.find((term) => term.figure === figure)?.weight;
  return line.every((figure, at) => {
    const other = next[at];
    return (
      other?.table === figure.table &&
      other.ref.row === figure.ref.row + 1 &&
      line.length === figure.row.cells.length &&
      other.slack === figure.slack &&
      other.cell.scale === figure.cell.scale &&
      sums.every((sum) => weightIn(sum, figure) === weightIn(sum, other))
    );
  });
}
