import {
  type Cell,
  type Column,
  kindOfTitle,
  type Paragraph,
  parsePeriod,
  type Row,
  type Statement,
  type StatementSet,
} from "@fvb/taxonomy";
import { readAligned } from "../formats/aligned.js";
import { markBalances } from "../interpret/balances.js";
import { interpret } from "../interpret/index.js";
import { checkLimit } from "../limits.js";
import { type Annotation, type PrintedUnit, parseNote, splitNote } from "./notes.js";
import { GUTTER, INDENT } from "./render.js";

export interface KnownStatements {
  get(text: string): Statement | undefined;
  set(text: string, statement: Statement): void;
}

const RULER = /^={3,}(?: {2}={3,})*$/;

/**
 * Reads statements from aligned text. What fvb rendered comes back as it was; any other text is read as
 * a printed page. A rendered statement that is in `known`, under its text, is not read again, and others are offered to it.
 */
export function readText(text: string, known?: KnownStatements): StatementSet {
  checkLimit("bytes", text.length);
  return readRendered(text, known) ?? interpret(readAligned(text));
}

/** Whether text starts as `renderStatements` writes it, whatever its labels look like. */
export function isRendered(head: string): boolean {
  const ruler = /\)\r?\n(?: .*\r?\n){0,200}={3,}(?: {2}={3,})*$/m.exec(head);
  return ruler !== null && readRendered(head.slice(0, ruler.index + ruler[0].length)) !== undefined;
}

/** Gives `undefined` at the first departure from the rendered form. */
function readRendered(text: string, known?: KnownStatements): StatementSet | undefined {
  const blocks = text.replaceAll("\r\n", "\n").trimEnd().split("\n\n");
  const details = readHeading(blocks[0]?.split("\n") ?? []);
  const statements: Statement[] = [];
  const prose: Paragraph[] = [];
  for (const block of blocks.slice(details ? 1 : 0)) {
    if (!block.includes("\n")) {
      const [mark = "", rank] = /^(#+) /.exec(block) ?? [];
      prose.push({ text: block.slice(mark.length), after: statements.length, ...(rank && { heading: rank.length }) });
      continue;
    }
    const statement = known?.get(block) ?? readStatement(block.split("\n"));
    if (!statement) return undefined;
    known?.set(block, statement);
    statements.push(statement);
  }
  if (prose.length === 0) return { ...details, statements };
  return statements.length > 0 ? { ...details, statements, prose } : undefined;
}

function readHeading(lines: readonly string[]): Omit<StatementSet, "statements"> | undefined {
  const fields = lines.map((line) => /^(Company|Ticker|Form|Period ended): (.+)$/.exec(line));
  if (fields.includes(null)) return undefined;
  const [name, ticker, form, periodEnd] = ["Company", "Ticker", "Form", "Period ended"].map(
    (wanted) => fields.find((field) => field?.[1] === wanted)?.[2],
  );
  const company = { ...(name && { name }), ...(ticker && { ticker }) };
  return { ...((name || ticker) && { company }), ...(form && { form }), ...(periodEnd && { periodEnd }) };
}

/** Cuts a line at the ruler's gaps: the label, then each column's text. */
type Slicer = (line: string) => string[] | undefined;

function slicer(ruler: string): Slicer {
  const strips = [...ruler.matchAll(/=+/g)].map(({ index, 0: strip }) => [index, index + strip.length] as const);
  return (line) => {
    const fits =
      line.length <= ruler.length && strips.every(([, end]) => line.length <= end || line.startsWith(GUTTER, end));
    return fits ? strips.map(([start, end]) => line.slice(start, end).trim()) : undefined;
  };
}

function readStatement(lines: readonly string[]): Statement | undefined {
  const ruler = lines.findIndex((line, index) => index > 1 && RULER.test(line));
  const whole = parseNote(/^\((.*)\)$/.exec(lines[1] ?? "")?.[1] ?? "")?.measure;
  if (ruler < 0 || !whole) return undefined;
  const slice = slicer(lines[ruler] ?? "");
  const header = lines.slice(2, ruler).map(slice);
  if (header.some((texts) => texts?.[0] !== "")) return undefined;
  const headings = (slice("") ?? []).slice(1).map((_, column) =>
    splitNote(
      header
        .map((texts) => texts?.[column + 1])
        .join(" ")
        .trim(),
    ),
  );
  checkLimit("tableCells", headings.length * lines.length);
  const columns = headings.map(toColumn);
  const printed = readLines(lines.slice(ruler + 1), slice);
  const rows =
    printed &&
    toRows(
      printed,
      columns,
      headings.map(({ note }) => note.measure ?? whole),
    );
  if (!rows) return undefined;
  const { text: title, note } = splitNote(lines[0] ?? "");
  return { title, kind: note.kind ?? kindOfTitle(title) ?? "other", columns, rows, sums: [] };
}

function toColumn({ text: label, note }: { text: string; note: Annotation }): Column {
  const period = note.period === undefined ? parsePeriod(label) : note.period;
  return period ? { label, period } : { label };
}

interface RenderedRow {
  label: string;
  figures: string[];
  depth: number;
  total: boolean;
}

function readLines(lines: readonly string[], slice: Slicer): RenderedRow[] | undefined {
  const rows: RenderedRow[] = [];
  let total = false;
  for (const line of lines) {
    const [label, ...figures] = slice(line) ?? [];
    if (label === undefined) return undefined;
    if (label === "" && figures[0]?.startsWith("---")) {
      total = true;
      continue;
    }
    const indent = label === "" ? 0 : line.indexOf(label);
    const last = rows.at(-1);
    if (indent % INDENT === 0) rows.push({ label, figures, depth: indent / INDENT, total });
    else if (last?.figures.every((figure) => figure === ""))
      Object.assign(last, { label: `${last.label} ${label}`, figures });
    else return undefined;
    total = false;
  }
  return rows;
}

function toRows(
  printed: readonly RenderedRow[],
  columns: readonly Column[],
  measures: readonly PrintedUnit[],
): Row[] | undefined {
  const labels = printed.map(({ label }) => splitNote(label));
  const rows: Row[] = [];
  for (const [index, { text, note }] of labels.entries()) {
    const cells = (printed[index]?.figures ?? []).map((figure, column) =>
      toCell(figure, note.measure ?? measures[column]),
    );
    if (!cells.every((cell) => cell !== undefined)) return undefined;
    rows.push({ label: text, cells });
  }
  markBalances(rows, columns);
  const indented = printed.some(({ depth }) => depth > 0);
  rows.forEach((row, index) => {
    const { period, balance } = labels[index]?.note ?? {};
    if (indented) row.depth = printed[index]?.depth;
    if (printed[index]?.total) row.total = true;
    if (period) row.period = period;
    if (balance) row.balance = balance;
  });
  return rows;
}

function toCell(printed: string, measure: PrintedUnit | undefined): Cell | null | undefined {
  if (printed === "") return null;
  const { text, note } = splitNote(printed);
  const [figure, open, whole = "0", fraction = "", close] =
    /^(?:—|(\()?(\d{1,3}(?:,\d{3})*)(?:\.(\d+))?(\))?)$/.exec(text) ?? [];
  if (!figure || !open !== !close) return undefined;
  const size = Number(`${whole.replaceAll(",", "")}.${fraction}`);
  return Number.isFinite(size)
    ? { value: open ? 0 - size : size, decimals: fraction.length, ...(note.measure ?? measure) }
    : undefined;
}
