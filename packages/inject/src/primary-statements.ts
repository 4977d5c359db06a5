import { type Cell, FvbError, groupBy, type Statement, type StatementKind, type StatementSet } from "@fvb/taxonomy";

/** A file with no more tables than this is someone's own statements, whatever their titles. */
const FEW_TABLES = 3;

/** The statements to show of each filing in a document. Throws an `FvbError` if there are none. */
export function primaryStatements(document: StatementSet): StatementSet[] {
  const filings = groupBy(document.statements, ({ filing }) => filing);
  const { company, form, periodEnd } = document;
  const sets = [...filings.values()].flatMap((all) => {
    const statements = choose(all).map(asPrinted);
    if (statements.length === 0) return [];
    return { statements, company, form, periodEnd: (filings.size === 1 && periodEnd) || latestDate(statements) };
  });
  // A reader's labels are slices that keep the whole document's text in memory. A copy lets it go.
  if (sets.length > 0) return structuredClone(sets);
  throw new FvbError("input", "It has no balance sheet, income statement or cash flow statement");
}

/** Those of the three statements that a filing has, in the paper's order. */
function choose(all: readonly Statement[]): Statement[] {
  const income = fullest(all, "income-statement");
  const three = [
    ...(income.length > 0 ? income : fullest(all, "comprehensive-income").map(asIncomeStatement)),
    ...fullest(all, "balance-sheet"),
    ...fullest(all, "cash-flow"),
  ];
  const tables = all.filter(({ kind }) => kind !== "narrative");
  return three.length === 0 && tables.length <= FEW_TABLES ? tables : three;
}

/** Summaries and condensed copies have fewer lines than the statement itself, which may run over several tables. */
function fullest(statements: readonly Statement[], kind: StatementKind): Statement[] {
  const headings = ({ columns }: Statement): string => columns.map(({ label }) => label).join("|");
  const groups: Statement[][] = [];
  statements.forEach((statement, index) => {
    if (statement.kind !== kind) return;
    const before = statements[index - 1];
    if (before?.kind === kind && headings(before) === headings(statement)) groups.at(-1)?.push(statement);
    else groups.push([statement]);
  });
  const size = (group: Statement[]): number =>
    new Set(group.flatMap(({ rows }) => rows.map(({ label }) => label))).size;
  return groups.reduce((best, next) => (size(next) > size(best) ? next : best), []);
}

function asIncomeStatement(statement: Statement): Statement {
  return { ...statement, kind: "income-statement" };
}

/** One tagged fact that is presented twice becomes two figures in print, which must agree. */
export function asPrinted({ filing: _, ...statement }: Statement): Statement {
  const apart = (cell: Cell | null): Cell | null =>
    cell?.fact ? { ...cell, fact: { ...cell.fact, id: undefined } } : cell;
  return { ...statement, rows: statement.rows.map((row) => ({ ...row, cells: row.cells.map(apart) })) };
}

function latestDate(statements: readonly Statement[]): string | undefined {
  const ends = statements.flatMap(({ columns }) => columns.flatMap(({ period }) => period?.end ?? []));
  return ends.sort().at(-1);
}
