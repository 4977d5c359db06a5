import { FvbError, parseStatements } from "@fvb/taxonomy";
import { type Grid, type Layout, tidy } from "../../grid.js";
import { alignedGrid } from "../aligned.js";
import { readDelimited } from "../delimited.js";
import { readHtml } from "../html/index.js";
import { looksDelimited } from "../signs.js";
import { isBold, linesOf, locate, type SourceLine, withoutMarkup } from "./markup.js";
import { pipeTable } from "./pipes.js";

interface Found extends Layout {
  /** The line after it. */
  end: number;
}

/** The company and the form are named within the first page or two, blank lines counted. */
const COVER_LINES = 200;
/** A shorter line was ended on purpose, though Markdown would run it into the next. */
const WRAPPED_LENGTH = 50;

/** Pipe tables, HTML tables, JSON and CSV in code fences, and prose or aligned text between them. */
export function readMarkdown(text: string): Layout {
  const lines = linesOf(text);
  const parts: Layout[] = [];
  let proseStart = 0;
  for (let index = 0; index < lines.length; index++) {
    const found = fenced(text, lines, index) ?? pipeTable(lines, index) ?? htmlTable(text, lines, index);
    if (!found) continue;
    parts.push({ grids: [proseGrid(lines.slice(proseStart, index))] }, found);
    proseStart = found.end;
    index = found.end - 1;
  }
  parts.push({ grids: [proseGrid(lines.slice(proseStart))] });
  const notices = parts.flatMap((part) => part.notices ?? []);
  if (/^\s*\|.*[^|\s]$/.test(lines.at(-1)?.text ?? "") && lines.at(-2)?.text.trimEnd().endsWith("|"))
    notices.push("The last row of the last table is not closed, so the file may be cut off.");
  return {
    grids: parts.flatMap(({ grids }) => grids),
    statements: parts.flatMap(({ statements = [] }) => statements),
    cover: lines.slice(0, COVER_LINES).map((line) => tidy(withoutMarkup(line.text))),
    ...(notices.length > 0 && { notices }),
  };
}

function proseGrid(lines: readonly SourceLine[]): Grid {
  const grid = alignedGrid(
    lines.map(({ text }) => withoutMarkup(text)),
    String,
  );
  for (const row of grid.rows) {
    const index = Number(row.place);
    const [before, line, after] = [
      lines[index - 1]?.text ?? "",
      lines[index] as SourceLine,
      lines[index + 1]?.text ?? "",
    ];
    row.place = `line ${line.number}`;
    locate(row.cells, line);
    const underlined = before.trim() === "" && row.cells.length === 1 ? /^(?:=|-){3,}\s*$/.exec(after)?.[0] : undefined;
    const rank = /^ {0,3}(#{1,6}) /.exec(line.text)?.[1]?.length ?? (underlined && (underlined[0] === "=" ? 1 : 2));
    const bold = isBold(line.text) && /(?:\*\*|__|>)\s*$/.test(line.text);
    if (rank) row.heading = rank;
    if (bold) for (const cell of row.cells) cell.bold = true;
    const wraps = before.length > WRAPPED_LENGTH && !/^\s*#|(?: {2}|\*\*|:)$/.test(before);
    row.continues = wraps && !rank && !bold && !/^\s*(?:[-+*•]|\d+[.)]) /.test(line.text);
  }
  return grid;
}

/** The text of the lines from `start` to just before `end`. */
function textOf(text: string, lines: readonly SourceLine[], start: number, end: number): string {
  return text.slice(lines[start]?.offset ?? text.length, lines[end]?.offset);
}

function htmlTable(text: string, lines: readonly SourceLine[], start: number): Found | undefined {
  const { text: first, offset, number } = lines[start] as SourceLine;
  if (!/<table\b/i.test(first)) return undefined;
  let end = start;
  while (end < lines.length && !/<\/table>/i.test(lines[end++]?.text ?? ""));
  const { grids } = readHtml(textOf(text, lines, start, end));
  for (const { rows, above = [] } of grids) {
    for (const row of rows) row.place = `line ${number}`;
    for (const each of [...above, ...rows.flatMap(({ cells }) => cells)])
      each.at = { offset: offset + (each.at?.offset ?? 0) };
  }
  return { grids, end };
}

/** A code fence with JSON or CSV in it. Any other is read as the text around it is. */
function fenced(text: string, lines: readonly SourceLine[], start: number): Found | undefined {
  const [, fence, language = ""] = /^\s*(`{3,}|~{3,})\s*(\w*)[^`]*$/.exec(lines[start]?.text ?? "") ?? [];
  const first = lines[start + 1];
  if (!fence || !first) return undefined;
  let end = start + 1;
  while (end < lines.length && !lines[end]?.text.trimStart().startsWith(fence)) end++;
  const body = textOf(text, lines, start + 1, end);
  if (/^\s*(?:\{|\[\s*[[{])/.test(body)) return { ...fromJson(body, first.number), grids: [], end: end + 1 };
  const isTable =
    /^[ct]sv$/i.test(language) || (!/^\s*\|/m.test(body) && first.text.trim() !== "" && looksDelimited(body));
  return isTable ? { ...readDelimited(body, first), end: end + 1 } : undefined;
}

function fromJson(json: string, line: number): Partial<Layout> {
  try {
    return { statements: parseStatements(json).statements };
  } catch (error) {
    if (!(error instanceof FvbError)) throw error;
    return { notices: [`The JSON at line ${line} was not read. ${error.message}`] };
  }
}
