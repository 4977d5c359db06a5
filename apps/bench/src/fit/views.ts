import type { Random } from "@fvb/stats";
import { type Check, type Row, rolesOf, type Statement, type StatementSet, says } from "@fvb/taxonomy";

/** A document, or a part of it, in one of the forms that users bring. Nothing in it is wrong that was not before. */
export interface View {
  name: string;
  set: StatementSet;
  /** What one false alarm in it costs, where a missed mistake costs 1. */
  cost: number;
  /** How many copies get mistakes. */
  copies: number;
  /** Lines are left out of it anyway, so one more is no mistake. */
  partial?: boolean;
  /** The checks that a linkbase vouches for, where the view has lost its tags. */
  declared?: readonly Check[];
}

const MAIN = ["balance-sheet", "income-statement", "cash-flow"];

export function* viewsOf(set: StatementSet, checks: readonly Check[], random: Random): Iterable<View> {
  const tagged = set.statements.some(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.fact)));
  yield { name: tagged ? "tagged" : "report", set, cost: 110, copies: tagged ? 3 : 7 };
  const declared = checks.filter(({ basis, kind }) => basis === "declared" && kind === "foot");
  if (declared.length > 0) {
    const statements = set.statements.map((each) =>
      each.kind === "narrative" ? { ...each, rows: [] } : untagged(each),
    );
    yield { name: "untagged", set: { statements }, cost: 0, copies: 2, declared };
  }
  const main = set.statements.filter(({ kind }) => MAIN.includes(kind));
  if (tagged || main.length === 0 || main.length === set.statements.length) return;
  const part = (name: string, statements: Statement[], cost: number, copies: number): View => ({
    name,
    set: { statements },
    cost,
    copies,
  });
  yield part("statements", main, 12, 10);
  for (const statement of random.sample(main, 3)) {
    yield part("statement", [typed(statement, random)], 8, 4);
    const summary = abridged(typed(statement, random), checks, set.statements.indexOf(statement), random);
    if (summary) yield { ...part("abridged", [summary], 18, 1), partial: true };
  }
  // Where columns are funds or entities, or a kind is there twice, a role's first line says too little.
  const plain = main.filter(
    (each) => isByPeriod(each) && !main.some((other) => other !== each && other.kind === each.kind),
  );
  for (const statements of plain.length > 0 ? [plain, ...plain.map((each) => [each])] : []) {
    yield { ...part("key figures", [keyFigures(statements, random)], 24, 3), partial: true };
  }
  const notes = set.statements.filter(({ kind, rows }) => kind === "other" && rows.length > 2);
  for (const note of random.sample(notes, 12)) yield part("table", [typed(note, random)], 12, 1);
}

function isByPeriod({ columns }: Statement): boolean {
  return new Set(columns.flatMap(({ period }) => period?.end ?? [])).size === columns.length;
}

function untagged({ complete: _, ...statement }: Statement): Statement {
  const rows = statement.rows.map(({ concept: _concept, members: _members, ...row }) => ({
    ...row,
    cells: row.cells.map((cell) => cell && { ...cell, fact: undefined }),
  }));
  return { ...statement, rows, sums: [] };
}

/** As a person or a model types a table: with no indents or rules, and often one column. */
function typed(statement: Statement, random: Random): Statement {
  const width = random.next() < 0.4 ? 1 : statement.columns.length;
  const rows = statement.rows.map(({ label, cells, balance }) => ({ label, cells: cells.slice(0, width), balance }));
  return { ...statement, columns: statement.columns.slice(0, width), rows };
}

/** A summary has the totals and the well-known lines, and so falls short of several totals. */
function abridged(
  statement: Statement,
  checks: readonly Check[],
  index: number,
  random: Random,
): Statement | undefined {
  const sums = checks.filter(({ total, kind, holds }) => holds && kind === "foot" && total.statement === index);
  const totals = new Set(sums.map(({ total }) => total.row));
  const roles = rolesOf(statement);
  const share = 0.4 * random.next();
  const isKept = ({ label, cells }: Row, row: number): boolean =>
    totals.has(row) || !!roles[row] || !cells[0]?.value || (!says(label, "remainder") && random.next() < share);
  const kept = statement.rows.map(isKept);
  const short = new Set(
    sums.filter(({ terms }) => terms.some(({ cell }) => !kept[cell.row])).map(({ total }) => total.row),
  );
  return short.size > 1 ? { ...statement, rows: statement.rows.filter((_, row) => kept[row]) } : undefined;
}

/** The object that a model returns when it is asked for the usual figures. */
function keyFigures(statements: readonly Statement[], random: Random): Statement {
  const [first] = statements as [Statement];
  const width = Math.min(random.pick([1, 2]), ...statements.map(({ columns }) => columns.length));
  const lines = new Map<string, Row>();
  for (const statement of statements) {
    rolesOf(statement).forEach((role, row) => {
      const cells = statement.rows[row]?.cells.slice(0, width) ?? [];
      if (role && !lines.has(role) && random.next() < 0.9) lines.set(role, { label: role, role, cells });
    });
  }
  const rows = random.next() < 0.3 ? random.shuffle([...lines.values()]) : [...lines.values()];
  const kind = statements.length > 1 ? "other" : first.kind;
  return { title: "Statement 1", kind, columns: first.columns.slice(0, width), rows, sums: [] };
}
