import { says } from "@fvb/taxonomy";
import type { RawRow } from "../../grid.js";
import type { Phrase } from "./phrases.js";

/** Type this much larger than the text's is a heading's. */
const LARGER = 1.12;
/** Longer text is a paragraph, whatever its type. */
const LONGEST_HEADING = 160;
/** In type sizes: lines further apart than this are never one paragraph. */
const WIDEST_LEADING = 2.4;
const ITEM = /^(?:[•●▪■◦·*–—\ue000-\uf8ff-]|\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|\d{1,2}\.)(?: |$)/;

/** The size that most of a document's letters have. */
export function textSizeOf(pages: readonly Phrase[][][]): number {
  const letters = new Map<number, number>();
  for (const lines of pages) {
    for (const line of lines)
      for (const { size, text } of line) letters.set(halves(size), (letters.get(halves(size)) ?? 0) + text.length);
  }
  return [...letters].reduce((most, each) => (each[1] > most[1] ? each : most), [0, 0])[0];
}

function halves(size: number): number {
  return Math.round(size * 2) / 2;
}

/** A line as far as its place in a paragraph goes. */
export interface Typeset {
  text: string;
  start: number;
  end: number;
  y: number;
  size: number;
  bold: boolean;
  /** The width of its first word, with a space. */
  opening: number;
  /** How far it stops short of the lines around it. */
  room: number;
}

export function typesetOf(lines: readonly Phrase[][]): Typeset[] {
  const set = lines.map((line): Typeset => {
    const [first, last] = [line[0] as Phrase, line.at(-1) as Phrase];
    const { y, size } = line.reduce((best, phrase) => (phrase.text.length > best.text.length ? phrase : best));
    const text = line.map((phrase) => phrase.text).join(" ");
    const opening = ((`${first.text} `.indexOf(" ") + 1) * (first.end - first.start)) / first.text.length;
    return { text, start: first.start, end: last.end, y, size, bold: line.every(({ bold }) => bold), opening, room: 0 };
  });
  set.forEach((line, index) => {
    const around = set.slice(Math.max(index - 3, 0), index + 4).filter(({ text }) => text.length > 20);
    line.room = Math.max(line.end, ...around.map(({ end }) => end)) - line.end;
  });
  return set;
}

/** Says of each row whether it would be a heading or go on with a paragraph, should it be in no table. */
export function markFlow(rows: readonly RawRow[], set: readonly Typeset[], textSize: number, before?: Typeset): void {
  const pitches = set.slice(1).map((line, index) => (line.y - (set[index] as Typeset).y) / line.size);
  const leading = pitches.toSorted((a, b) => a - b)[Math.floor(pitches.length / 5)] ?? 0;
  set.forEach((line, index) => {
    const row = rows[index] as RawRow;
    const previous = set[index - 1];
    const inSentence = /^\p{Ll}{2}/u.test(line.text) && /.{40}[\p{L}\d,]$/u.test(previous?.text.slice(-41) ?? "");
    const widest = inSentence ? WIDEST_LEADING : Math.min(Math.max(leading * 1.25, 1.35), WIDEST_LEADING);
    const near = (pitches[index - 1] ?? 0) < widest;
    row.continues = previous ? near && follows(previous, line) : before !== undefined && carriesOver(before, line);
    if ((pitches[index - 1] ?? 0) > Math.max(WIDEST_LEADING, leading * 1.6)) row.apart = true;
    const stands = line.bold || line.size > textSize * LARGER;
    if (stands && line.text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(line.text))
      row.heading = -2 * halves(line.size) - (line.bold ? 0.5 : 0);
  });
}

function follows(previous: Typeset, line: Typeset): boolean {
  if (Math.abs(previous.size - line.size) > line.size / 10 || ITEM.test(line.text)) return false;
  if (/^\p{Ll}/u.test(line.text)) return true;
  if (previous.bold && line.bold && previous.text.length < 60 && says(previous.text, "titleBreaks")) return true;
  const indented = line.start > previous.start + line.size && /[.:]$/.test(previous.text);
  const full = previous.room < line.opening + line.size && previous.text.length > 25;
  return previous.bold === line.bold && full && !indented;
}

/** Whether a sentence goes on at the top of the next column or page. */
function carriesOver(previous: Typeset, line: Typeset): boolean {
  return previous.text.length > 30 && !/[.:;!?]["”’)]?$/.test(previous.text) && follows(previous, line);
}
