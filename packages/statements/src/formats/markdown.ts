import { decodeHTML } from "entities/decode";
import { type Grid, type Layout, latticeRow, type RawRow, tidy } from "../grid.js";
import { alignedGrid } from "./aligned.js";
import { readHtml } from "./html/index.js";

const DIVIDER = /^[\s|:]*-[\s|:-]*$/;
/** A converter may break a cell over this many lines. */
const MAX_BROKEN_LINES = 40;

/** Pipe tables, HTML tables, and aligned text between them or in code fences. */
export function readMarkdown(text: string): Layout {
  const lines = text.split(/\r\n?|\n/);
  const grids: Grid[] = [];
  let proseStart = 0;
  const endProse = (end: number): void => {
    const offset = proseStart;
    grids.push(alignedGrid(lines.slice(offset, end).map(withoutMarkup), (index) => `line ${offset + index + 1}`));
  };
  for (let index = 0; index < lines.length; index++) {
    const table = pipeTable(lines, index) ?? htmlTable(lines, index);
    if (!table) continue;
    endProse(index);
    for (const grid of table.grids) grids.push(grid);
    proseStart = table.end;
    index = table.end - 1;
  }
  endProse(lines.length);
  const cutOff = /^\s*\|.*[^|\s]$/.test(lines.at(-1) ?? "") && lines.at(-2)?.trimEnd().endsWith("|");
  const notices = ["The last row of the last table is not closed, so the file may be cut off."];
  return { ...(cutOff && { notices }), grids, cover: lines.slice(0, 200).map((line) => tidy(withoutMarkup(line))) };
}

interface Found {
  grids: Grid[];
  /** The line after it. */
  end: number;
}

function pipeTable(lines: readonly string[], start: number): Found | undefined {
  const [first = "", second = ""] = [lines[start], lines[start + 1]];
  const fenced = /^\s*\|/.test(first);
  if (!fenced && !(first.includes("|") && second.includes("|") && DIVIDER.test(second))) return undefined;
  const rows: RawRow[] = [];
  let index = start;
  while (lines[index]?.includes("|") || /^\s*\+[-=+]+\s*$/.test(lines[index] ?? "")) {
    const end = fenced ? rowEnd(lines, index) : index;
    const line = lines.slice(index, end + 1).join(" ");
    // A row of dashes is a row of zeros only under a label.
    if (!DIVIDER.test(line) && line.includes("|")) rows.push(pipeRow(line, `line ${index + 1}`));
    index = end + 1;
  }
  return { grids: [{ rows, layout: "sheet" }], end: index };
}

function rowEnd(lines: readonly string[], start: number): number {
  for (let index = start; index < start + MAX_BROKEN_LINES; index++) {
    const line = lines[index]?.trim() ?? "";
    if (index > start && (line === "" || (line.startsWith("|") && !lines[index]?.startsWith(" ")))) break;
    if (line.endsWith("|")) return index;
  }
  return start;
}

function pipeRow(line: string, place: string): RawRow {
  const texts = line
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/);
  const row = latticeRow(
    texts.map((text) => withoutMarkup(text.replace(/^ /, ""))),
    place,
  );
  for (const cell of row.cells) cell.bold = /^\s*(?:\*\*|__|<b>|<strong>)/.test(texts[cell.start] ?? "");
  return row;
}

function htmlTable(lines: readonly string[], start: number): Found | undefined {
  if (!/<table\b/i.test(lines[start] ?? "")) return undefined;
  let end = start;
  while (end < lines.length && !/<\/table>/i.test(lines[end++] ?? ""));
  return { grids: readHtml(lines.slice(start, end).join("\n")).grids, end };
}

function withoutMarkup(text: string): string {
  if (!/[<*_#`\\&[]|^\s*[-+>] /.test(text)) return text;
  const bare = text
    .replace(/^\s*(?:#{1,6} |```.*|> )/, "")
    .replace(/^(\s*)[-+*] (?=[*\p{L}])/u, "$1  ")
    .replace(/<sup>[^<]{0,20}<\/sup>|\[\^\w{1,20}\]/gi, "")
    .replace(/<br ?\/?>/gi, " ")
    .replace(/<\/?(?:b|i|u|em|strong|span|div|font|p|sub|sup|a|ins)\b[^<>]*>/gi, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(?<!\\)(?:\*\*|(?<!_)__(?!_)|`)/g, "")
    .replace(/^(\s*)([*_])([^*_]+)\2\s*$/, "$1$3")
    .replace(/\\([^\w\s])/g, "$1");
  return decodeHTML(bare);
}
