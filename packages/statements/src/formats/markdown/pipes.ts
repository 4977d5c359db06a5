import { type Grid, latticeRow, type RawRow } from "../../grid.js";
import { isBold, locate, type SourceLine, withoutMarkup } from "./markup.js";

const DIVIDER = /^[\s|:]*-[\s|:-]*$/;
/** A converter may break a cell over this many lines. */
const MAX_BROKEN_LINES = 40;

/** The pipe table that starts at a line, and the line after it. */
export function pipeTable(lines: readonly SourceLine[], start: number): { grids: Grid[]; end: number } | undefined {
  const textAt = (index: number): string => lines[index]?.text ?? "";
  const [first, second] = [textAt(start), textAt(start + 1)];
  const fenced = /^\s*\|/.test(first);
  if (!fenced && !(first.includes("|") && second.includes("|") && DIVIDER.test(second))) return undefined;
  const rows: RawRow[] = [];
  let index = start;
  while (textAt(index).includes("|") || /^\s*\+[-=+]+\s*$/.test(textAt(index))) {
    const end = fenced ? rowEnd(lines, index) : index;
    const text = lines
      .slice(index, end + 1)
      .map((line) => line.text)
      .join(" ");
    // A row of dashes is a row of zeros only under a label.
    if (!DIVIDER.test(text) && text.includes("|")) rows.push(pipeRow({ ...(lines[index] as SourceLine), text }));
    index = end + 1;
  }
  return { grids: [{ rows, layout: "sheet" }], end: index };
}

function rowEnd(lines: readonly SourceLine[], start: number): number {
  for (let index = start; index < start + MAX_BROKEN_LINES; index++) {
    const text = lines[index]?.text ?? "";
    if (index > start && (text.trim() === "" || text.startsWith("|"))) break;
    if (text.trimEnd().endsWith("|")) return index;
  }
  return start;
}

function pipeRow(line: SourceLine): RawRow {
  const texts = line.text
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/);
  const row = latticeRow(
    texts.map((text) => withoutMarkup(text.replace(/^ /, ""))),
    `line ${line.number}`,
  );
  for (const cell of row.cells) cell.bold = isBold(texts[cell.start] ?? "");
  locate(row.cells, line);
  return row;
}
