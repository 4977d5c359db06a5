import { type Paragraph, says } from "@fvb/taxonomy";
import type { Grid, RawRow, TextBlock } from "../grid.js";
import { textOf } from "./lines.js";
import { isFurniture, isStatementTitle } from "./titles.js";

/** The rank of a heading whose format gives none. */
const UNRANKED = Number.MAX_SAFE_INTEGER;
/** Longer text is a paragraph, whatever its format calls it. */
const LONGEST_HEADING = 160;
const SHORT_LINE = 60;
/** A line that fills this much of the page's width was broken only because it was full. */
const FULL = 0.85;

/** A longer run of lines is parted, as each line that is added costs time for all that came before. */
const LONGEST_PARAGRAPH = 20_000;

/** Stands for a hyphen at the end of a line, until the whole text shows whether the word has one. */
const BREAK = "\u00ad";

/** Adds the rows of a grid that belong to no table, as paragraphs and headings. */
export function addParagraphs(blocks: TextBlock[], rows: readonly RawRow[], layout: Grid["layout"]): void {
  const margin = rows.reduce((most, { cells }) => Math.max(most, cells.at(-1)?.end ?? 0), 0);
  rows.forEach((row, index) => {
    const text = textOf(row.cells);
    if (row.running || text === "") return;
    const [last, previous, at] = [blocks.at(-1), rows[index - 1], row.at ?? row.cells[0]?.at];
    const alone = layout === "page" && previous?.cells.length === 0 && !rows[index + 1]?.cells.length;
    const heading = row.heading ?? rankOf(row, text, layout, alone);
    const mayContinue = layout === "page" && heading === undefined && last?.heading === undefined;
    const place = row.cells[0]?.place ?? row.place;
    const lines = numbersOf(row, text);
    const block = {
      text,
      ...(lines.length > 0 && { lines }),
      ...(heading !== undefined && { heading }),
      ...(place && { place }),
      ...(at && { at }),
    };
    const hasRoom = last !== undefined && last.text.length < LONGEST_PARAGRAPH;
    if (hasRoom && (row.continues ?? (mayContinue && previous?.cells[0] && runsOn(previous, text, margin))))
      extend(last, block);
    else blocks.push(block);
  });
}

/** A number has its own box, so that it can be marked. After it the line's holds again. */
function numbersOf({ numbers = [], at: line }: RawRow, text: string): NonNullable<TextBlock["lines"]> {
  let end = 0;
  return numbers.flatMap(({ text: word, at }) => {
    const from = text.indexOf(word, end);
    if (from < 0 || !line) return [];
    end = from + word.length;
    return [{ from, at }, ...(end < text.length ? [{ from: end, at: line }] : [])];
  });
}

function extend(paragraph: TextBlock, { text, at, lines = [], heading }: TextBlock): void {
  const broken = /\p{L}-$/u.test(paragraph.text.slice(-3)) && /^\p{L}/u.test(text);
  if (!broken) paragraph.text += " ";
  else if (/^\p{Ll}/u.test(text)) paragraph.text = paragraph.text.slice(0, -1) + BREAK;
  const { length } = paragraph.text;
  for (const line of at ? [{ from: 0, at }, ...lines] : []) {
    paragraph.lines ??= [];
    paragraph.lines.push({ from: length + line.from, at: line.at });
  }
  paragraph.text += text;
  if (heading === undefined || paragraph.text.length > LONGEST_HEADING) delete paragraph.heading;
}

/** Where type does not vary, capitals make a heading, and so does a short line by itself. */
function rankOf({ cells }: RawRow, text: string, layout: Grid["layout"], alone: boolean): number | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  if (cells.every(({ bold }) => bold) || isStatementTitle(text)) return UNRANKED - 1;
  if (layout !== "page" || text.length > SHORT_LINE || /[,;]$|\p{L}{2}\.$/u.test(text) || cells.length > 2)
    return undefined;
  if (/\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text)) return UNRANKED - 1;
  return alone && /^[\p{Lu}\d].*\p{L}{3}/u.test(text) && !text.endsWith(":") ? UNRANKED : undefined;
}

function runsOn({ cells }: RawRow, next: string, margin: number): boolean {
  const line = textOf(cells);
  if (/^\p{Ll}/u.test(next)) return !line.endsWith(":");
  const [start = 0, end = 0] = [cells[0]?.start, cells.at(-1)?.end];
  return line.length > 40 && end - start >= FULL * (margin - start) && !/^[•●▪◦·*] /.test(next) && !line.endsWith(":");
}

/** A line is a running header if it stands this near to a page number, this often. */
const RUNNING = { reach: 3, pages: 4, length: 120 };

/** Leaves out page numbers and running headers, and numbers the ranks of the headings from 1. */
export function tidyProse(paragraphs: readonly Paragraph[]): Paragraph[] {
  const isShort = ({ text }: Paragraph): boolean => text.length < RUNNING.length;
  const keyOf = ({ text }: Paragraph): string => text.replace(/\d+/g, "0");
  const breaks = paragraphs.map((each) => isShort(each) && !each.text.endsWith(".") && isFurniture(each.text));
  const atBreak = paragraphs.map(
    (each, index) =>
      isShort(each) && breaks.slice(Math.max(index - RUNNING.reach, 0), index + RUNNING.reach + 1).includes(true),
  );
  const counts = new Map<string, number>();
  const keys = paragraphs.map((each, index) => (atBreak[index] ? (breaks[index] ? keyOf(each) : each.text) : ""));
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  const kept: Paragraph[] = [];
  let interrupted = false;
  paragraphs.forEach((each, index) => {
    const runs = (counts.get(keys[index] ?? "") ?? 0) >= RUNNING.pages;
    const dropped = runs || (breaks[index] === true && !/\p{L}{5}|\d-\p{L}/u.test(each.text));
    const last = kept.at(-1);
    if (!dropped && interrupted && last?.after === each.after && breaksOff(last, each)) extend(last, each);
    else if (!dropped) kept.push(each);
    interrupted = dropped;
  });
  mendHyphens(kept);
  const ranks = [...new Set(kept.flatMap(({ heading }) => heading ?? []))].sort((a, b) => a - b);
  return kept.map((each) =>
    each.heading === undefined ? each : { ...each, heading: ranks.indexOf(each.heading) + 1 },
  );
}

/** Whether a sentence goes on after a page break. */
function breaksOff({ text, heading }: Paragraph, next: Paragraph): boolean {
  if (heading !== undefined || next.heading !== undefined || text.length < SHORT_LINE) return false;
  const end = text.slice(-SHORT_LINE);
  return /[\p{L}\d,-]$/u.test(end) && (/^\p{Ll}{2}/u.test(next.text) || says(end, "unfinished"));
}

/** A word that is broken at the end of a line keeps its hyphen if it, or a word made as it is, has one elsewhere. */
function mendHyphens(paragraphs: readonly Paragraph[]): void {
  const broken = paragraphs.filter(({ text }) => text.includes(BREAK));
  const known = new Set<string>();
  for (const { text } of broken.length > 0 ? paragraphs : []) {
    for (let index = text.indexOf("-"); index >= 0; index = text.indexOf("-", index + 1))
      for (const form of formsAt(text, index)) known.add(form);
  }
  for (const paragraph of broken) {
    const removed: number[] = [];
    paragraph.text = paragraph.text.replaceAll(BREAK, (_, index: number, text: string) => {
      if (formsAt(text, index).some((form) => known.has(form))) return "-";
      removed.push(index);
      return "";
    });
    let before = 0;
    for (const line of paragraph.lines ?? []) {
      while ((removed[before] ?? Infinity) < line.from) before++;
      line.from -= before;
    }
  }
}

/** The word around a hyphen, and each of its halves that is long enough to be a word: "long-term", "long-", "-term". */
function formsAt(text: string, index: number): string[] {
  const first = /\p{L}*$/u.exec(text.slice(Math.max(index - 20, 0), index))?.[0].toLowerCase() ?? "";
  const second = /^\p{L}*/u.exec(text.slice(index + 1, index + 21))?.[0].toLowerCase() ?? "";
  if (first === "" || second === "") return [];
  return [`${first}-${second}`, ...[`${first}-`, `-${second}`].filter((half) => half.length > 4)];
}
