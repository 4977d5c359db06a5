import { type Grid, type Layout, type RawCell, type RawRow, tidy } from "../grid.js";
import { joinFragments } from "../interpret/lines.js";

const TAB_STOP = 8;
const RULE = /^[\s|+]*(?:[-=_─━═]{3}|[-=]{2}$)[-=_─━═\s|+:]*$/;

/** One printed figure, with its signs. */
const FIGURE = String.raw`[-−(]{0,2}(?:\p{Sc} *)?[-−(]? ?\d[\d,.]*(?: ?%)?(?: ?\))?%?|(?:\p{Sc} *)?(?:[—–]|-{1,3})`;
const FIGURES = new RegExp(FIGURE, "gu");
const ONLY_FIGURES = /^[-−–—()\p{Sc}\d,.% ]+$/u;

export function readAligned(text: string): Layout {
  const lines = text.split(/\r\n?|\n/);
  return { grids: [alignedGrid(lines, (index) => `line ${index + 1}`)], cover: lines.slice(0, 200).map(tidy) };
}

/** Lines of text in a fixed-width font, where two spaces, a tab or a row of dots part the cells. */
export function alignedGrid(lines: readonly string[], placeOf: (index: number) => string | undefined): Grid {
  const rows: RawRow[] = [];
  lines.forEach((line, index) => {
    const text = withoutTabs(line);
    if (text.length < 1000 && RULE.test(text) && !/^\s*(?:--\s+)*--\s*$/.test(text)) underline(rows.at(-1), text);
    else rows.push({ cells: cellsOf(text), place: placeOf(index) });
  });
  return isCollapsed(lines) ? { rows: rows.map(inOrder), layout: "page", unaligned: true } : { rows, layout: "page" };
}

/** Text copied from a PDF or typed in haste has its cells in order, but not under one another. */
function isCollapsed(lines: readonly string[]): boolean {
  const reporting = lines.filter((line) => /\s[-−(\p{Sc}]*\d[\d,.]*(?<![,.])[)%]*$/u.test(line.trimEnd().slice(-40)));
  const spaced = reporting.filter((line) => /\S(?:\t| {3}|\.{3}|…)/.test(line.trim()));
  const tight = reporting.filter((line) =>
    /\S(?: {2}|: )[-−(\p{Sc}\d]|\d\)? [-(\p{Sc}]*\d[\d,.]*\)?\s*$/u.test(line.slice(-200)),
  );
  return spaced.length < tight.length / 4 || spaced.length === 0;
}

/** Where the figures of a collapsed line are put, and how wide each is taken to be. */
const RIGHT_EDGE = 80;
const SLOT = 0.25;

/** Lines the cells up from the right, but for a label. */
function inOrder({ cells: all, place }: RawRow): RawRow {
  const cells = joinFragments(all);
  const [first, ...rest] = cells;
  if (!first || (rest.length === 0 && !ONLY_FIGURES.test(first.text))) return { cells, place };
  const isAmount = ({ text }: RawCell): boolean => ONLY_FIGURES.test(text) && !/^(?:19|20)\d\d$/.test(text);
  const labelled = rest.some(isAmount)
    ? !isAmount(first)
    : !ONLY_FIGURES.test(first.text) && rest.some(({ text }) => ONLY_FIGURES.test(text));
  return {
    place,
    cells: cells.map((cell, index) => {
      const start = RIGHT_EDGE - (cells.length - index) * SLOT;
      return index === 0 && labelled ? cell : { ...cell, start, end: start + SLOT };
    }),
  };
}

function withoutTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line
    .split("\t")
    .reduce((done, next) => done.padEnd((Math.floor((done.length + 1) / TAB_STOP) + 1) * TAB_STOP) + next);
}

/** A rule across the whole page divides sections. Only one under the figures announces a total. */
function underline(row: RawRow | undefined, rule: string): void {
  if (/^\s{0,8}\S+\s*$/.test(rule)) return;
  for (const cell of row?.cells ?? []) Object.assign(cell, { ruleBelow: true, doubleRule: /[=═]/.test(rule) });
}

function cellsOf(line: string): RawCell[] {
  const spaced = line.replace(/(?:\. ?){3,}|…+|[|│]/g, (leader) => " ".repeat(Math.max(leader.length, 2)));
  const cells: RawCell[] = [];
  for (const { 0: text, index } of spaced.matchAll(/\S+(?:\s\S+)*/g)) {
    for (const cell of splitFigures({ text: tidy(text), start: index, end: index + text.length })) cells.push(cell);
  }
  return cells.length === 1 ? splitLabel(cells[0] as RawCell) : cells;
}

/** Wide figures leave only one space between them. Each part gets its share of the cell's width. */
export function splitFigures(cell: RawCell): RawCell[] {
  const { text } = cell;
  if (!text.includes(" ") || !ONLY_FIGURES.test(text) || /^\W*\d{1,3}(?: \d{3})+(?:[.,]\d+)?\W*$/.test(text))
    return [cell];
  const width = (cell.end - cell.start) / text.length;
  const parts = [...text.matchAll(FIGURES)].map(({ 0: part, index }) => ({
    ...cell,
    text: part.trim(),
    start: cell.start + index * width,
    end: cell.start + (index + part.length) * width,
  }));
  const lost = text.replace(FIGURES, "").replace(/[\p{Sc} ]/gu, "");
  return parts.length > 0 && lost === "" && !/^(?:\d{4} [-–]|\d\d?,) \d{4}$/.test(text) ? parts : [cell];
}

/** A line typed with single spaces: "Revenue: $1,200" or "Net income 1,200 1,100". */
function splitLabel(cell: RawCell): RawCell[] {
  const { text, start, end } = cell;
  if (text.length > 200) return [cell];
  const at =
    /(?<=:) [-−(\p{Sc}\d][-−–—()\p{Sc}\d,.% ]*$|(?<=[\p{L})])(?: [-−(\p{Sc} ]{0,4}(?:\d[\d,.]*(?<![,.])\)?%?|[—–])){2,}$| [-(]?\p{Sc} ?\(?\d[\d,.]*(?<![,.])\)?$/u.exec(
      text,
    )?.index;
  if (at === undefined || at > 90 || /\d\d?, \d{4}$/.test(text)) return [cell];
  const figures = splitFigures({ text: text.slice(at + 1), start: start + at + 1, end });
  return [{ text: text.slice(0, at).replace(/:$/, ""), start, end: start + at }, ...figures];
}
