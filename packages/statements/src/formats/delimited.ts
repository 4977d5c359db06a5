import Papa from "papaparse";
import { type Layout, latticeRow } from "../grid.js";

const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 50_000;

/** CSV, with commas, semicolons, tabs or bars. */
export function readDelimited(text: string): Layout {
  const [hint = "", stated] = /^"?sep=(.)"?\r?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length).replace(/\r\n?/g, "\n");
  const { data, errors } = Papa.parse<string[]>(body, { delimiter: stated ?? delimiterOf(body), newline: "\n" });
  let line = hint ? 2 : 1;
  const rows = data.map((texts) => {
    const row = latticeRow(texts.map(withoutGuard), `line ${line}`);
    for (const each of texts) if (each.includes("\n")) line += each.split("\n").length - 1;
    line++;
    return row;
  });
  const unclosed = errors.find((error) => error.code === "MissingQuotes");
  const notices = [
    `A quotation mark on ${rows[unclosed?.row ?? 0]?.place} is never closed, so the file may be cut off.`,
  ];
  return { grids: [{ rows, layout: "sheet" }], ...(unclosed && { notices }) };
}

/**
 * Papa's own guess counts fields, which titles above the table and commas in figures mislead. A comma is the
 * delimiter only if no rarer one parts many of the lines.
 */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/"[^"]*"/g, "0")
    .split("\n")
    .filter((line) => /\d/.test(line));
  return (
    DELIMITERS.find((delimiter) => lines.filter((line) => line.includes(delimiter)).length > lines.length / 2) ?? ","
  );
}

/** Exports wrap a value as ="1,234" or lead it with an apostrophe, to keep a spreadsheet from converting it. */
function withoutGuard(text: string): string {
  return text[0] === "=" || text[0] === "'" ? text.replace(/^="(.*)"$|^'(?=[-+=\d(])/, "$1") : text;
}
