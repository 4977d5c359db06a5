import * as z from "zod";
import { ROLES, type Role } from "./roles.js";
import { type Cell, type Column, DOUBTS, type Paragraph, type Period, type Row, type Sum } from "./statement.js";
import { STATEMENT_KINDS } from "./statement-kind.js";

/** The version of the statement model's JSON. A file without one is taken as this version. */
const STATEMENT_FORMAT_VERSION = 1;

/** A figure: a number, text as printed such as `"(1,234)"`, `null` for a blank, or a cell in full. */
export type CellInput = number | string | null | (Omit<Cell, "decimals"> & { decimals?: number });

/** A label followed by its figures, or a row in full. */
export type RowInput = readonly [string, ...CellInput[]] | (Omit<Row, "cells"> & { cells?: readonly CellInput[] });

/** Lines are named by label. A plain name in `parts` is added, and one in `less` is subtracted. */
export interface SumInput {
  total: string;
  parts: readonly (string | Sum["parts"][number])[];
  less?: readonly string[];
}

/** A statement as it is easy to write. Every `Statement` is one too. */
export interface StatementInput {
  title?: string;
  kind?: (typeof STATEMENT_KINDS)[number];
  columns?: readonly (string | number | Column)[];
  /** Rows in printed order, or an object from label to figure or figures. */
  rows: readonly RowInput[] | Readonly<Record<string, CellInput | readonly CellInput[]>>;
  sums?: readonly SumInput[];
  /** The power of ten that money figures stand in: 6 for millions. */
  scale?: number;
  /** The currency of money figures. */
  unit?: string;
  complete?: boolean;
  filing?: string;
  place?: string;
}

export interface StatementSetInput {
  version?: typeof STATEMENT_FORMAT_VERSION;
  statements: readonly StatementInput[];
  prose?: readonly Paragraph[];
  company?: { name?: string; ticker?: string; cik?: string };
  form?: string;
  periodEnd?: string;
  notices?: readonly string[];
}

function buildSchema(): z.ZodType<StatementSetInput> {
  const text = z.string().optional();
  const flag = z.boolean().optional();
  const power = z.int().min(-30).max(30).optional();
  const members = z.record(z.string(), z.string()).optional();
  const date = z.string().regex(/^\d{4}(-\d\d){0,2}$/, "Expected a date such as 2024-12-31, 2024-12 or 2024");
  const period: z.ZodType<Period> = z.object({ start: date.optional(), end: date, months: z.number().optional() });
  const fact = z.object({ concept: z.string(), period, members, negated: flag, id: text });
  const index = z.int().min(0);
  const at = z.object({
    file: text,
    page: index.optional(),
    box: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
    sheet: text,
    cell: text,
    offset: index.optional(),
  });
  const placed = { place: text, at: at.optional() };
  const term = z.object({ cell: z.string(), weight: z.number(), hidden: z.number().optional() });
  const fullCell = z.strictObject({
    value: z.number(),
    decimals: power,
    shown: index.optional(),
    scale: power,
    exact: flag,
    unit: text,
    ...placed,
    fact: fact.optional(),
    formula: z.object({ text: z.string(), terms: z.array(term).optional(), typed: z.number().optional() }).optional(),
    doubt: z.enum(DOUBTS).optional(),
  });
  // A branch that fails costs more than one that passes, so the usual forms come first.
  const cell = z.union([z.number(), fullCell, z.null(), z.string()], "Expected a number, a printed figure or null");
  const fullRow = z.strictObject({
    label: z.string(),
    cells: z.array(cell).optional(),
    depth: z.int().min(0).optional(),
    role: z.enum(Object.keys(ROLES) as Role[]).optional(),
    concept: text,
    members,
    period: period.optional(),
    total: flag,
    balance: z.enum(["opening", "closing"]).optional(),
    notes: z.array(z.string()).optional(),
    unread: z.array(z.object({ column: index, text: z.string(), placeholder: flag, ...placed })).optional(),
  });
  const column = z.union([z.string(), z.number(), z.object({ label: z.string(), period: period.optional(), members })]);
  const part = z.union([z.string(), z.object({ line: z.string(), weight: z.number() })]);
  const statement = z.strictObject({
    title: text,
    kind: z.enum(STATEMENT_KINDS).optional(),
    columns: z.array(column).optional(),
    rows: z.union(
      [z.array(z.union([z.tuple([z.string()], cell), fullRow])), z.record(z.string(), z.union([cell, z.array(cell)]))],
      "Expected a list of rows, or an object from label to figures",
    ),
    sums: z
      .array(z.strictObject({ total: z.string(), parts: z.array(part), less: z.array(z.string()).optional() }))
      .optional(),
    scale: power,
    unit: text,
    complete: flag,
    filing: text,
    place: text,
  });
  const lines = z.array(z.object({ from: index, at })).optional();
  const paragraph = z.object({ text: z.string(), after: index, heading: index.optional(), ...placed, lines });
  return z.object({
    version: z.literal(STATEMENT_FORMAT_VERSION, "This version of the format needs a newer fvb").optional(),
    statements: z.array(statement),
    prose: z.array(paragraph).optional(),
    company: z.object({ name: text, ticker: text, cik: text }).optional(),
    form: text,
    periodEnd: text,
    notices: z.array(z.string()).optional(),
  });
}

/** Built on first use, so that a program that only reads filings does not wait for it. */
export const statementSetInputSchema: z.ZodType<StatementSetInput> = /* @__PURE__ */ z.lazy(buildSchema);
