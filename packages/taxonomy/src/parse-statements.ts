import { NOT_KNOWN } from "./answer/fields.js";
import { statementsIn } from "./answer/index.js";
import { dataInReply } from "./answer/text.js";
import { kindOfRows, rolesOf } from "./assign-roles.js";
import { decimalsOf } from "./decimal.js";
import { FvbError, parseAs } from "./errors.js";
import { parseFigure } from "./figure-text.js";
import { parsePeriods } from "./period-text.js";
import { inferPrecision, storedFigure } from "./precision.js";
import type { Role } from "./roles.js";
import {
  type Cell,
  type Column,
  measureOf,
  type Row,
  type Statement,
  type StatementSet,
  type Sum,
} from "./statement.js";
import {
  type CellInput,
  type RowInput,
  type StatementInput,
  type StatementSetInput,
  type SumInput,
  statementSetInputSchema,
} from "./statement-schema.js";
import { kindOfTitle } from "./title-text.js";

/** One statement, several, or a set with its company and period. Or a model's answer: any other JSON, or its text. */
export type StatementsInput = StatementInput | readonly StatementInput[] | StatementSetInput | object | string;

const UNIT_OF_ROLE: Partial<Record<Role, string>> = {
  epsBasic: "/shares",
  epsDiluted: "/shares",
  sharesBasic: "shares",
  sharesDiluted: "shares",
};

/** Validates statements written by hand, by a model or read from JSON, and fills in what they leave out. */
export function parseStatements(given: unknown): StatementSet {
  const input = typeof given === "string" ? dataInReply(given) : given;
  const isSet = typeof input === "object" && input !== null && "statements" in input;
  const wrapped = isSet ? input : { statements: Array.isArray(input) ? input : [input] };
  const set = meansTheModel(wrapped)
    ? parseAs(statementSetInputSchema, wrapped, "The input")
    : statementSetInputSchema.safeParse(wrapped).data;
  if (!set) return fromAnswer(input);
  const { version: _, statements, notices, prose, ...rest } = set;
  return {
    ...rest,
    statements: statements.map(toStatement),
    ...(prose && { prose: [...prose] }),
    ...(notices && { notices: [...notices] }),
  };
}

/** Whether the input has what only the statement model has, so that a slip in it is an error and no other shape. */
function meansTheModel({ version, statements }: { version?: unknown; statements: unknown }): boolean {
  if (!Array.isArray(statements)) return false;
  const hasFullCells = (rows: unknown): boolean =>
    Array.isArray(rows) && rows.some((row) => row?.cells?.some?.(isCell));
  return (
    typeof version === "number" || statements.some((each) => each?.sums || each?.sum?.[0] || hasFullCells(each?.rows))
  );
}

function fromAnswer(answer: unknown): StatementSet {
  const found = statementsIn(answer);
  if (found.length === 0) {
    throw new FvbError(
      "input",
      'The input holds no statement. Give labels with figures, as in { "Total assets": 120 }.',
    );
  }
  const companies = new Set(found.map(({ company }) => company));
  const statements = found.map(({ company, title, rows, complete, columns }, index) => {
    const bare = new Set(rows.flatMap(({ cells }) => cells.filter((cell) => cell !== null)));
    const filing = companies.size > 1 && company ? company : undefined;
    const input = { title, columns, ...(filing && { filing }), ...(complete !== undefined && { complete }) };
    return withRows(input, rows, bare, index);
  });
  const [name] = companies;
  return { ...(name && companies.size === 1 && { company: { name } }), statements };
}

function toStatement(input: StatementInput, index: number): Statement {
  const lines: readonly RowInput[] = Array.isArray(input.rows)
    ? input.rows
    : Object.entries(input.rows).map(([label, cells]) => ({ label, cells: [cells].flat() }));
  const bare = new Set<Cell>();
  const rows = lines.map((line) => toRow(line, bare));
  return withRows(input, rows, bare, index);
}

function withRows(input: Omit<StatementInput, "rows">, rows: Row[], bare: ReadonlySet<Cell>, index: number): Statement {
  const { scale, unit, ...given } = input;
  const widest = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const columns = input.columns
    ? toColumns(input.columns)
    : Array.from({ length: widest }, (): Column => ({ label: "" }));
  // A heading over the labels, as in ["Item", "2025", "2024"].
  if (widest > 0 && columns.length === widest + 1 && !columns[0]?.period && columns.at(-1)?.period) columns.shift();
  const title = input.title ?? `Statement ${index + 1}`;
  for (const { label, cells } of rows) {
    if (cells.length > columns.length) {
      throw new FvbError("input", `"${label}" has ${cells.length} figures, but ${title} has ${columns.length} columns`);
    }
    while (cells.length < columns.length) cells.push(null);
  }
  const kind = input.kind ?? kindOfTitle(title) ?? kindOfRows(rows);
  const statement: Statement = { ...given, title, kind, columns, rows, sums: (input.sums ?? []).map(toSum) };
  if (bare.size > 0) fillInUnits(statement, bare, { scale, unit });
  return statement;
}

/** Gives the figures that were written bare their unit, scale and precision. */
function fillInUnits(statement: Statement, bare: ReadonlySet<Cell>, money: Pick<Cell, "scale" | "unit">): void {
  const rows = statement.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (cell && bare.has(cell) ? cell : null)),
  }));
  rolesOf(statement).forEach((role, row) => {
    for (const cell of rows[row]?.cells ?? []) {
      if (!cell) continue;
      const unit = cell.unit ?? (role && UNIT_OF_ROLE[role]) ?? money.unit;
      if (unit) cell.unit = unit;
      if (money.scale && measureOf(unit) === "money") cell.scale ??= money.scale;
    }
  });
  inferPrecision(rows);
}

/** Adds to `bare` the cells that were written without their precision. */
function toRow(line: RowInput, bare: Set<Cell>): Row {
  const row = "label" in line ? line : { label: line[0], cells: line.slice(1) };
  let unread: Row["unread"];
  const cells = (row.cells ?? []).map((input, column) => {
    if (isCell(input)) return input;
    if (typeof input === "string" && NOT_KNOWN.test(input.trim())) {
      unread = [...(unread ?? row.unread ?? []), { column, text: input, placeholder: true }];
      return null;
    }
    const cell = toCell(input, row.label);
    if (cell) bare.add(cell);
    return cell;
  });
  return unread ? { ...row, cells, unread } : { ...row, cells };
}

function isCell(input: CellInput): input is Cell {
  return typeof input === "object" && input?.decimals !== undefined;
}

function toCell(input: CellInput, label: string): Cell | null {
  if (input === null) return null;
  if (typeof input === "number") return storedFigure(input);
  if (typeof input === "object") return { ...input, decimals: decimalsOf(input.value) };
  if (input.trim() === "") return null;
  const cell = parseFigure(input);
  if (!cell) throw new FvbError("input", `"${input}" in the row "${label}" is not a figure. Use null for a blank.`);
  return cell;
}

function toColumns(columns: readonly (string | number | Column)[]): Column[] {
  const periods = parsePeriods(columns.map((column) => (typeof column === "object" ? column.label : String(column))));
  return columns.map((column, index) => {
    const period = periods[index];
    return typeof column === "object" ? column : { label: String(column), ...(period && { period }) };
  });
}

function toSum({ total, parts, less = [] }: SumInput): Sum {
  const added = parts.map((part) => (typeof part === "string" ? { line: part, weight: 1 } : part));
  return { total, parts: [...added, ...less.map((line) => ({ line, weight: -1 }))] };
}
