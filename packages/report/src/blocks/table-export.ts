import type { Table, TableColumn } from "./block.js";
import { cellParts, columnHeading, isNumeric } from "./cell-text.js";

function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

/** For a terminal. Each interval is under its figure, which keeps the table narrow. */
export function tableToText({ columns, rows }: Table): string {
  const lines = rows.flatMap((row) => {
    const parts = columns.map((column, index) => cellParts(row[index], column));
    const intervals = parts.map(({ interval }) => interval ?? "");
    return [parts.map(({ figure }) => oneLine(figure)), ...(intervals.some(Boolean) ? [intervals] : [])];
  });
  const headings = columns.map((column) => oneLine(columnHeading(column)));
  const widths = headings.map((heading, index) =>
    lines.reduce((width, line) => Math.max(width, line[index]?.length ?? 0), heading.length),
  );
  const pad = (text: string, index: number): string =>
    text[isNumeric(columns[index] as TableColumn) ? "padStart" : "padEnd"](widths[index] ?? 0);
  return [headings, widths.map((width) => "-".repeat(width)), ...lines]
    .map((line) => `${line.map(pad).join("  ").trimEnd()}\n`)
    .join("");
}

/** A bracket is left alone unless it could lead to a link's target, so that intervals stay readable. */
function markdownText(text: string): string {
  return oneLine(text).replace(/[\\`*_|<>&~$]|\](?=[([])/g, "\\$&");
}

export function tableToMarkdown({ columns, rows }: Table): string {
  const headings = columns.map((column) => markdownText(columnHeading(column)));
  const rule = columns.map((column) => (isNumeric(column) ? "---:" : "---"));
  const body = rows.map((row) =>
    columns.map((column, index) => {
      const { figure, interval } = cellParts(row[index], column);
      return markdownText(interval ? `${figure} ${interval}` : figure);
    }),
  );
  return [headings, rule, ...body].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

/** RFC 4180. An apostrophe keeps a spreadsheet from running text that starts like a formula (OWASP, CSV injection). */
function csvText(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function csvValue(value: string | number | undefined, { format }: TableColumn): string {
  if (typeof value === "string") return csvText(value);
  if (value === undefined || Number.isNaN(value)) return "";
  return String(Number((format === "percent" || format === "points" ? value * 100 : value).toPrecision(12)));
}

/** Figures are unrounded, and each end of an interval has a column of its own. */
export function tableToCsv({ columns, rows }: Table): string {
  const fields = columns.map((column, index) => {
    const cells = rows.map((row) => row[index]);
    const heading = columnHeading(column);
    const values = [heading, ...cells.map((cell) => (typeof cell === "object" ? cell.value : cell))];
    const end = (name: "low" | "high"): typeof values => [
      `${heading} ${name}`,
      ...cells.map((cell) => (typeof cell === "object" ? cell[name] : undefined)),
    ];
    const parts = cells.some((cell) => typeof cell === "object") ? [values, end("low"), end("high")] : [values];
    return parts.map((part) => part.map((value) => csvValue(value, column)));
  });
  const all = fields.flat();
  return Array.from({ length: rows.length + 1 }, (_, row) => `${all.map((field) => field[row]).join(",")}\r\n`).join(
    "",
  );
}
