import { parseFigure } from "@fvb/taxonomy";
import { type Grid, type Layout, type RawCell, type RawRow, tidy } from "../grid.js";
import { joinFragments } from "../interpret/lines.js";
import { NUMERIC, separateFigures, splitFigures, WORD } from "./page/figures.js";
import type { TextRun } from "./page/page.js";
import { type Phrase, phraseOf } from "./page/phrases.js";

const TAB_STOP = 8;
/** A line of a paragraph is at least this long. */
const FULL_LINE = 50;
/** A letter is about half as wide as its type is large. */
const SIZE = 2;
/** EDGAR puts "- " before a line that starts with a dash. */
const RULE = /^(?:- )?[\s|+]*(?:[-=_─━═]{3}|[-=]{2}$)[-=_─━═\s|+:]*$/;
/** The marks in EDGAR's plain text: those that part tables and pages, and those within a table. */
const BOUNDARY = /^\s*<\/?(?:table|page)>/i;
const MARKS = /<page>\s*\d*\s*$|<\/?(?:table|page|caption|s|c|fn|f\d{1,2}|r|text|document|sec-document)>/gi;

/** `before` is how many characters and lines of its file come before the text. */
export function readAligned(text: string, before: { offset: number; line: number } = { offset: 0, line: 0 }): Layout {
  const lines = text.split(/\r\n?|\n/);
  const offsets = [before.offset];
  for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) offsets.push(before.offset + index + end.length);
  const cuts = [0, ...lines.flatMap((line, index) => (index > 0 && BOUNDARY.test(line) ? [index] : []))];
  const collapsed = isCollapsed(lines);
  const grids = cuts.map((from, index) =>
    gridOf(lines.slice(from, cuts[index + 1]), collapsed, (line) => ({
      place: `line ${before.line + from + line + 1}`,
      offset: offsets[from + line],
    })),
  );
  return { grids, cover: lines.slice(0, 200).map(tidy) };
}

/** Lines of text in a fixed-width font, where two spaces, a tab or a row of dots part the cells. */
export function alignedGrid(lines: readonly string[], placeOf: (index: number) => string | undefined): Grid {
  return gridOf(lines, isCollapsed(lines), (index) => ({ place: placeOf(index) }));
}

type Locator = (index: number) => { place: string | undefined; offset?: number };

function gridOf(lines: readonly string[], collapsed: boolean, locate: Locator): Grid {
  const texts = lines.map((line) => withoutTabs(line).replace(MARKS, (mark) => " ".repeat(mark.length)));
  const isRule = (text: string): boolean => text.length < 1000 && RULE.test(text) && !/^\s*(?:--\s+)*--\s*$/.test(text);
  const phrases = texts.map((text) =>
    isRule(text) ? [] : phrasesOf(isJustified(text) ? text.replace(/(?<=\S) +/g, " ") : text),
  );
  const separate = collapsed ? phrases.map((line) => line.flatMap(splitFigures)) : separateFigures(phrases);
  const rows: RawRow[] = [];
  separate.forEach((line, index) => {
    const [printed = "", text = ""] = [lines[index], texts[index]];
    if (line.length === 0 && isRule(text)) underline(rows.at(-1), text);
    else if (line.length > 0 || printed.trim() === "") {
      const { place, offset } = locate(index);
      const inProse =
        text.length > FULL_LINE && [text, texts[index + 1]].some((each) => /^ *\p{Ll}+ /u.test(each ?? ""));
      rows.push({
        cells: cellsOf(line.length === 1 && !inProse ? splitLabel(line[0] as Phrase) : line, printed, offset),
        place,
      });
    }
  });
  return collapsed ? { rows: rows.map(inOrder), layout: "page", unaligned: true } : { rows, layout: "page" };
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
  if (!first || (rest.length === 0 && !NUMERIC.test(first.text))) return { cells, place };
  const isAmount = ({ text }: RawCell): boolean => NUMERIC.test(text) && !/^(?:19|20)\d\d$/.test(text);
  const labelled = rest.some(isAmount)
    ? !isAmount(first)
    : !NUMERIC.test(first.text) && rest.some(({ text }) => NUMERIC.test(text));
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

/** Typed text is made to fill its lines with a second or third space here and there, and two end a sentence. */
function isJustified(line: string): boolean {
  if (line.length < FULL_LINE || line.length > 200 || !/\S {2}/.test(line) || /\S {5,}\S|\.{3}|\. \. |\|/.test(line))
    return false;
  if (/[\d)—–$] {2,}[$(]*(?:\d{1,3}(?:[,.]\d+)*\)?|[-—–]+)(?: |$)/.test(line.replace(/\d, +\d{4}/g, ""))) return false;
  const words = line.match(/(?<= )\p{Ll}{2,}/gu)?.length ?? 0;
  return words > 2 && (/ {2}\p{Ll}/u.test(line.trim()) || (words > 3 && !/ {2}[-—–$(\d][-—–$\d,.()% ]*$/.test(line)));
}

function phrasesOf(line: string): Phrase[] {
  const spaced = line.replace(/(?:\. ?){3,}|…+|[|│]|[-=_]{5,}/g, (leader) => " ".repeat(Math.max(leader.length, 2)));
  const runAt = (text: string, start: number): TextRun => ({
    text: tidy(text),
    start,
    end: start + text.length,
    y: 0,
    size: SIZE,
  });
  return [...spaced.matchAll(/\S+(?:\s\S+)*/g)].flatMap(({ 0: text, index }) => {
    // Only where there are figures does it matter where each word stands.
    const words = /[\d—–]|--/.test(text) ? [...text.matchAll(WORD)] : [{ 0: text, index: 0 }];
    const runs = words.map((word) => runAt(word[0], index + word.index)).filter((run) => run.text !== "");
    return runs.length > 0 ? [phraseOf(runs)] : [];
  });
}

function cellsOf(phrases: readonly Phrase[], printed: string, offset: number | undefined): RawCell[] {
  let from = 0;
  return phrases.map(({ text, start, end, doubt, words }) => {
    const cell: RawCell = { text, start, end, ...(doubt && { doubt }) };
    if (offset === undefined) return cell;
    for (const [index, word] of words.entries()) {
      const found = printed.indexOf(word.text, from);
      if (index === 0) cell.at = { offset: offset + Math.max(found, from) };
      if (found >= 0) from = found + word.text.length;
    }
    return cell;
  });
}

/** A line typed with single spaces: "Revenue: $1,200" or "Net income 1,200 1,100". */
function splitLabel(line: Phrase): Phrase[] {
  const { text, words } = line;
  if (text.length > 200 || words.length < 2) return [line];
  const at =
    /(?<=:) [-−(\p{Sc}\d][-−–—()\p{Sc}\d,.% ]*\p{Ll}{0,9}\)?$|(?<=[\p{L})])(?: [-−(\p{Sc} ]{0,4}(?:\d[\d,.]*(?<![,.])\)?%?|[—–])){2,}$| [-(]?\p{Sc} ?\(?\d[\d,.]*(?<![,.])\)?$/u.exec(
      text,
    )?.index;
  if (at !== undefined && /\p{Ll}\)?$/u.test(text) && !parseFigure(text.slice(at + 1))) return [line];
  if (at === undefined || at > 90 || /\d\d?, \d{4}$/.test(text)) return [line];
  const count = text.slice(0, at).split(" ").length;
  const label = phraseOf(words.slice(0, count));
  if (count >= words.length) return [line];
  return [{ ...label, text: label.text.replace(/:$/, "") }, ...splitFigures(phraseOf(words.slice(count)))];
}
