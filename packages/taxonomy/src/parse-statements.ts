import { kindOfRows, rolesOf } from "./assign-roles.js";
import { decimalsOf } from "./decimal.js";
import { FvbError, parseAs } from "./errors.js";
import { parseFigure } from "./figure-text.js";
import { parsePeriod } from "./period-text.js";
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

/** One statement, several, or a set with its company and period. */
export type StatementsInput = StatementInput | readonly StatementInput[] | StatementSetInput;

const UNIT_OF_ROLE: Partial<Record<Role, string>> = {
  epsBasic: "/shares",
  epsDiluted: "/shares",
  sharesBasic: "shares",
  sharesDiluted: "shares",
};

/** Validates statements written by hand or read from JSON, and fills in what they leave out. */
export function parseStatements(input: unknown): StatementSet {
  const isSet = typeof input === "object" && input !== null && "statements" in input;
  const wrapped = isSet ? input : { statements: Array.isArray(input) ? input : [input] };
  const { version: _, statements, notices, prose, ...rest } = parseAs(statementSetInputSchema, wrapped, "The input");
  return {
    ...rest,
    statements: statements.map(toStatement),
    ...(prose && { prose: [...prose] }),
    ...(notices && { notices: [...notices] }),
  };
}

function toStatement(input: StatementInput, index: number): Statement {
  const { scale, unit, ...given } = input;
  const lines: readonly RowInput[] = Array.isArray(input.rows)
    ? input.rows
    : Object.entries(input.rows).map(([label, cells]) => ({ label, cells: [cells].flat() }));
  const bare = new Set<Cell>();
  const rows = lines.map((line) => toRow(line, bare));
  const width = input.columns?.length ?? rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const title = input.title ?? `Statement ${index + 1}`;
  for (const row of rows) {
    if (row.cells.length > width) {
      throw new FvbError("input", `"${row.label}" has ${row.cells.length} figures, but ${title} has ${width} columns`);
    }
    while (row.cells.length < width) row.cells.push(null);
  }
  const statement: Statement = {
    ...given,
    title,
    kind: input.kind ?? kindOfTitle(title) ?? kindOfRows(rows),
    columns: input.columns?.map(toColumn) ?? Array.from({ length: width }, () => ({ label: "" })),
    rows,
    sums: (input.sums ?? []).map(toSum),
  };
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
  const cells = (row.cells ?? []).map((input) => {
    if (isCell(input)) return input;
    const cell = toCell(input, row.label);
    if (cell) bare.add(cell);
    return cell;
  });
  return { ...row, cells };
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

function toColumn(column: string | number | Column): Column {
  if (typeof column === "object") return column;
  const period = parsePeriod(String(column));
  return { label: String(column), ...(period && { period }) };
}

function toSum({ total, parts, less = [] }: SumInput): Sum {
  const added = parts.map((part) => (typeof part === "string" ? { line: part, weight: 1 } : part));
  return { total, parts: [...added, ...less.map((line) => ({ line, weight: -1 }))] };
}
