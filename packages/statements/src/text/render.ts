import {
  type Cell,
  decimalsOf,
  formatFigure,
  groupBy,
  kindOfTitle,
  parsePeriod,
  type Row,
  type Statement,
  type StatementSet,
} from "@fvb/taxonomy";
import { tidy } from "../grid.js";
import { markBalances } from "../interpret/balances.js";
import { measureText, periodText, withNote } from "./notes.js";

export const GUTTER = "  ";
export const INDENT = 2;
/** Odd, so that the rest of a label is never taken for a deeper row. */
const HANGING_INDENT = 3;
const LABEL_WIDTH = 64;
const HEADING_WIDTH = 14;

/**
 * Statements as aligned text, much as they are printed. Brackets say what print leaves to the reader's judgement,
 * such as a row in another unit, so that `readText` gives back the same figures. Tags, roles and sums are not shown.
 */
export function renderStatements(set: StatementSet): string {
  return `${[heading(set), ...set.statements.map(renderStatement)].filter(Boolean).join("\n\n")}\n`;
}

/** The same with the prose between the tables: a paragraph to a line, and a heading after a `#` for each rank. */
export function renderReport(set: StatementSet): string {
  const prose = groupBy(set.prose ?? [], ({ after }) => Math.min(after, set.statements.length));
  const blocks = [...set.statements.map(renderStatement), ""].flatMap((table, at) => [
    ...(prose.get(at) ?? []).map(({ text, heading = 0 }) => tidy(`${"#".repeat(heading)} ${text}`)),
    table,
  ]);
  return `${[heading(set), ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function heading({ company, form, periodEnd }: StatementSet): string {
  return Object.entries({ Company: company?.name, Ticker: company?.ticker, Form: form, "Period ended": periodEnd })
    .flatMap(([field, value]) => (value ? [`${field}: ${tidy(value)}`] : []))
    .join("\n");
}

/** The measure that the whole statement, each column and each row states, and the one that each cell has. */
interface Measures {
  whole: string;
  columns: (string | undefined)[];
  rows: (string | undefined)[];
  cells: (string | undefined)[][];
}

/** A row's measure overrides its column's, and that overrides the statement's. */
function measuresOf({ rows, columns }: Statement): Measures {
  const cells = rows.map((row) => row.cells.map((cell) => (cell ? measureText(cell) : undefined)));
  const whole = commonest(cells.flat()) ?? "in units";
  const ofColumns = columns.map((_, column) =>
    commonest(
      cells.map((row) => row[column]),
      whole,
    ),
  );
  const ofRows = cells.map((row) => {
    const odd = row.filter((measure, column) => measure && measure !== (ofColumns[column] ?? whole));
    return odd.length * 2 > row.filter(Boolean).length ? commonest(odd) : undefined;
  });
  return { whole, columns: ofColumns.map((measure) => (measure === whole ? undefined : measure)), rows: ofRows, cells };
}

function commonest(texts: readonly (string | undefined)[], preferred?: string): string | undefined {
  const counts = new Map<string | undefined, number>([[preferred, 0]]);
  for (const text of texts) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

function renderStatement(statement: Statement): string {
  const { title, kind, rows, columns } = statement;
  const measures = measuresOf(statement);
  const labels = labelsOf(statement, measures);
  const figures = rows.map((row, index) =>
    row.cells.map((cell, column) => {
      const own = measures.cells[index]?.[column];
      const stated = measures.rows[index] ?? measures.columns[column] ?? measures.whole;
      return cell ? figureText(cell, own === stated ? undefined : own) : "";
    }),
  );
  const figureWidths = columns.map((_, column) => widest(figures.map((row) => row[column] ?? "")));
  const headings = columns.map(({ label, period }, column) => {
    const unsaid = periodText(period) !== periodText(parsePeriod(tidy(label))) && periodText(period);
    const text = withNote(tidy(label), [unsaid, measures.columns[column]]);
    return wrap(text, Math.max(HEADING_WIDTH, figureWidths[column] ?? 0)).map((part) => `${part} `);
  });
  const widths = headings.map((parts, column) => Math.max(widest(parts), figureWidths[column] ?? 0, 3));
  const labelWidth = Math.max(widest(labels.flat()), 3);
  const line = (label: string, texts: readonly string[]): string =>
    widths
      .reduce((done, width, column) => done + GUTTER + (texts[column] ?? "").padStart(width), label.padEnd(labelWidth))
      .trimEnd();

  const rules = widths.map((width) => "-".repeat(width));
  const height = headings.reduce((most, parts) => Math.max(most, parts.length), 0);
  const lines = [
    withNote(tidy(title), [(kind !== (kindOfTitle(tidy(title)) ?? "other") || tidy(title) === "") && kind]),
    `(${measures.whole.replace(/^in /, "In ")})`,
    ...Array.from({ length: height }, (_, row) =>
      line(
        "",
        headings.map((parts) => parts[row - height + parts.length] ?? ""),
      ),
    ),
    line(
      "=".repeat(labelWidth),
      widths.map((width) => "=".repeat(width)),
    ),
  ];
  rows.forEach((row, index) => {
    if (row.total) lines.push(line("", rules));
    const parts = labels[index] ?? [];
    for (const [part, label] of parts.entries())
      lines.push(part === parts.length - 1 ? line(label, figures[index] ?? []) : label);
  });
  return lines.filter(Boolean).join("\n");
}

/** Each row's label, indented and wrapped, with a note for whatever its wording does not already say. */
function labelsOf({ rows, columns }: Statement, measures: Measures): string[][] {
  const read: Row[] = rows.map(({ label, cells }) => ({ label: tidy(label), cells }));
  markBalances(read, columns);
  return rows.map(({ period, balance, depth = 0, cells }, index) => {
    const plain = read[index] as Row;
    const unsaid = [
      period && periodText(period) !== periodText(plain.period) && periodText(period),
      balance !== plain.balance && balance,
    ];
    const needsMark = plain.label === "" && (depth > 0 || cells.every((cell) => !cell));
    const label = withNote(plain.label, [measures.rows[index], ...unsaid]) || (needsMark ? "[]" : "");
    return wrap(label, LABEL_WIDTH).map(
      (part, line) => " ".repeat(depth * INDENT + (line > 0 ? HANGING_INDENT : 0)) + part,
    );
  });
}

/** The space after a positive figure keeps its digits in line with those in parentheses. */
function figureText({ value, decimals }: Cell, measure: string | undefined): string {
  const figure = value === 0 && decimals <= 0 ? "—" : formatFigure(value, Math.max(decimals, decimalsOf(value)));
  return measure ? `${figure} [${measure}]` : value < 0 ? figure : `${figure} `;
}

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 0);
}
