import { type Figure, figuresIn, verifySet } from "@fvb/rules";
import {
  type CellRef,
  currentColumn,
  groupBy,
  type Role,
  roleOfLabel,
  rolesOf,
  type Statement,
  type StatementKind,
} from "@fvb/taxonomy";
import { type CleanFiling, type Constraint, constraintsOf, keyOf } from "./filing.js";

export const VIEWS = ["complete", "abridged"] as const;
export type ViewName = (typeof VIEWS)[number];

/** The part of a filing that a system is shown. */
export interface View {
  shows(figure: Figure): boolean;
  /** That part of one of the filing's statements, or of a changed copy of it. */
  of(statement: Statement, index: number): Statement;
  /** The relations whose figures are all shown. */
  relations: readonly Constraint[];
}

/** The lines that the paper shows, less the one that it derives: the change in working capital. */
// biome-ignore format: a statement's lines read best together
const PAPER_LINES: Partial<Record<StatementKind, readonly Role[]>> = {
  "income-statement": [
    "revenue", "costOfRevenue", "grossProfit", "operatingExpenses", "depreciation", "operatingIncome",
    "interestExpense", "pretaxIncome", "incomeTax", "consolidatedNetIncome", "netIncome",
  ],
  "balance-sheet": [
    "cash", "receivables", "inventory", "currentAssets", "propertyPlantEquipment", "totalAssets", "payables",
    "shortTermDebt", "currentLiabilities", "longTermDebt", "totalLiabilities", "retainedEarnings", "equity",
    "totalEquity", "liabilitiesAndEquity",
  ],
  "cash-flow": [
    "consolidatedNetIncome", "netIncome", "depreciation", "operatingCashFlow", "capitalExpenditures",
    "investingCashFlow", "dividends", "financingCashFlow", "netChangeInCash", "closingCash",
  ],
};

/** The indexes of a statement's rows and columns that are shown. */
interface Selection {
  rows: number[];
  columns: number[];
}

export function viewOf(filing: CleanFiling, name: ViewName): View {
  if (name === "complete") return { shows: () => true, of: (statement) => statement, relations: filing.relations };
  const selections = filing.set.statements.map(select);
  const selectionAt = (statement: number): Selection => selections[statement] as Selection;
  const shows = ({ ref }: Figure): boolean =>
    selectionAt(ref.statement).rows.includes(ref.row) && selectionAt(ref.statement).columns.includes(ref.column);
  const of = (statement: Statement, index: number): Statement => abridge(statement, selectionAt(index));
  const inFiling = ({ statement, row, column }: CellRef): CellRef => {
    const { rows, columns } = selectionAt(statement);
    return { statement, row: rows[row] as number, column: columns[column] as number };
  };
  // With lines gone, identities apply that the filing's longer sums had made needless, but a sum that seems to show
  // in what is left is a coincidence.
  const { checks } = verifySet({ statements: filing.set.statements.map(of) });
  const identities = checks.filter(({ basis }) => basis === "accounting");
  const relations = [
    ...filing.relations.filter((relation) => figuresIn(relation).every(shows)),
    ...constraintsOf(identities, filing.figures, inFiling),
  ];
  return { shows, of, relations: distinct(relations) };
}

/** As in the paper, only the balance sheet keeps its comparatives. */
function select(statement: Statement): Selection {
  const roles = rolesOf(statement);
  const rows = new Set<number>();
  for (const role of PAPER_LINES[statement.kind] ?? []) {
    const index = roles.indexOf(role);
    const row = statement.rows[index];
    if (!row) continue;
    rows.add(index);
    if (roleOfLabel(row.label, statement.kind) === undefined) rows.add(headingOf(statement, index));
  }
  const columns = statement.kind === "balance-sheet" ? [...statement.columns.keys()] : [currentColumn(statement)];
  return { rows: [...rows].sort((a, b) => a - b), columns };
}

/** A label such as "Total" means nothing without the heading just above its lines. The row itself if there is none. */
function headingOf({ rows }: Statement, index: number): number {
  for (let above = index - 1; above >= 0 && !rows[above]?.total; above--) {
    if (rows[above]?.cells.every((cell) => cell === null)) return above;
  }
  return index;
}

/** Indents and rules go with the lines that they grouped. */
function abridge(statement: Statement, { rows, columns }: Selection): Statement {
  const pick = <Item>(items: readonly Item[], indexes: number[]): Item[] => indexes.map((at) => items[at] as Item);
  return {
    ...statement,
    columns: pick(statement.columns, columns),
    rows: pick(statement.rows, rows).map((row) => ({
      ...row,
      depth: 0,
      total: false,
      cells: pick(row.cells, columns),
    })),
    sums: [],
    complete: false,
  };
}

function distinct(relations: readonly Constraint[]): Constraint[] {
  const cellsOf = (relation: Constraint): string =>
    figuresIn(relation)
      .map(({ ref }) => keyOf(ref))
      .sort()
      .join();
  return [...groupBy(relations, cellsOf).values()].map(([first]) => first);
}
