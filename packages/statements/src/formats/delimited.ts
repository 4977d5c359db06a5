import { FvbError } from "@fvb/taxonomy";
import Papa from "papaparse";
import { type Layout, latticeRow } from "../grid.js";
import { checkLimit } from "../limits.js";

const DELIMITERS = ["\t", ";", "|", ","];
/** Some hundreds of rows show the delimiter. */
const SAMPLE_LENGTH = 50_000;

/** CSV, with commas, semicolons, tabs or bars. `origin` is its first line in a larger file. */
export function readDelimited(
  text: string,
  origin: { number: number; offset: number } = { number: 1, offset: 0 },
): Layout {
  const [hint = "", stated] = /^"?sep=(.)"?\r?\n/i.exec(text) ?? [];
  const body = text.slice(hint.length).replace(/\r\n?/g, "\n");
  const delimiter = stated ?? delimiterOf(body);
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: "\n" });
  checkLimit(
    "tableCells",
    data.reduce((count, texts) => count + texts.filter(Boolean).length, 0),
  );
  let line = origin.number + (hint ? 1 : 0);
  let cursor = hint.length;
  /** Finds the fields in turn. Quotation marks and line ends are not in the file as they are in a field. */
  const offsetOf = (field: string): number => {
    const [first = "", ...rest] = /["\n]/.test(field) ? field.split(/["\n]/) : [field];
    const offset = Math.max(text.indexOf(first, cursor), cursor);
    cursor = rest.reduce((end, part) => Math.max(text.indexOf(part, end), end) + part.length, offset + first.length);
    return origin.offset + offset + first.length - first.trimStart().length;
  };
  const rows = data.map((texts) => {
    const row = latticeRow(texts.map(withoutGuard), `line ${line}`);
    const offsets = texts.map(offsetOf);
    for (const cell of row.cells) cell.at = { offset: offsets[cell.start] };
    for (const each of texts) if (each.includes("\n")) line += each.split("\n").length - 1;
    line++;
    return row;
  });
  const split = delimiter === "," && !/\d,\d{3}[^,\n]*"/.test(body) ? rowWithSplitFigure(data) : -1;
  if (split >= 0) {
    throw new FvbError(
      "input",
      `On ${rows[split]?.place} the commas within figures are not told from those between them. Put such figures in quotation marks, or leave their commas out.`,
    );
  }
  const unclosed = errors.find((error) => error.code === "MissingQuotes");
  const notice = unclosed
    ? `A quotation mark on ${rows[unclosed.row ?? 0]?.place} is never closed, so the file may be cut off.`
    : endsShort(data) && "The last line has fewer fields than those above it, so the file may be cut off.";
  return { grids: [{ rows, layout: "sheet" }], ...(notice && { notices: [notice] }) };
}

/** Finds a row such as `Revenue,1,200,1,100` that has more fields than any row without that pattern. */
function rowWithSplitFigure(data: readonly string[][]): number {
  const isSplit = (texts: readonly string[]): boolean =>
    texts.some(
      (text, index) => /^\d{3}(?:\.\d+)?\)?$/.test(text) && /^ ?[-(\p{Sc}]*\d{1,3}$/u.test(texts[index - 1] ?? ""),
    ) && !texts.slice(1).some((text) => /^\W*\d{4}/.test(text));
  const width = data.reduce((most, texts) => (texts.length <= most || isSplit(texts) ? most : texts.length), 0);
  return width < 2
    ? -1
    : data.findIndex((texts) => texts.length > width && !/\p{L}/u.test(texts[1] ?? "") && texts.at(-1) !== "");
}

/** A file that ends in a line break has an empty last row, and is whole. */
function endsShort(data: readonly string[][]): boolean {
  const [before, above, last = []] = [data.at(-3), data.at(-2), data.at(-1)];
  return last.join("") !== "" && before?.length === above?.length && last.length < (above?.length ?? 0);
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
