import { parseFigure, parsePeriod } from "@fvb/taxonomy";
import { type Grid, latticeRow, type RawRow, tidy } from "../../grid.js";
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
    if (!DIVIDER.test(text) && text.includes("|")) rows.push(...pipeRows({ ...(lines[index] as SourceLine), text }));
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

/** A converter makes one row of the lines between two rules, and parts them in each cell with `<br>`. */
function pipeRows(line: SourceLine): RawRow[] {
  const texts = line.text
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/);
  const stacks = texts.map((text) => text.split(/<br ?\/?>/i));
  const isAmount = (text: string): boolean =>
    /\d/.test(text) && parseFigure(tidy(withoutMarkup(text))) !== undefined && !parsePeriod(text);
  const height = stacks.findLast((stack, index) => index > 0 && stack.filter(isAmount).length > 1)?.length ?? 1;
  if (height === 1) return [pipeRow(texts, line)];
  // Any labels to spare are headings, or wrap. Either way the last ones are nearest to being right.
  const most = Math.max(...stacks.map(({ length }) => length));
  const isEven = stacks.every((stack) => stack.length === height || stack.join("").trim() === "");
  const rows = Array.from({ length: most }, (_, index) =>
    pipeRow(
      stacks.map((stack) => stack[index - most + stack.length] ?? ""),
      line,
    ),
  );
  if (!isEven) for (const cell of rows.flatMap(({ cells }) => cells)) cell.doubt = "row";
  return rows;
}

function pipeRow(texts: readonly string[], line: SourceLine): RawRow {
  const row = latticeRow(
    texts.map((text) => withoutMarkup(text.replace(/^ /, ""))),
    `line ${line.number}`,
  );
  for (const cell of row.cells) cell.bold = isBold(texts[cell.start] ?? "");
  locate(row.cells, line);
  return row;
}
