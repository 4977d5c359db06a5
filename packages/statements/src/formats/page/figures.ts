import { magnitudeOf } from "@fvb/taxonomy";
import type { TextRun } from "./page.js";
import { type Phrase, phraseOf } from "./phrases.js";

/** Made of what figures are made of. */
export const NUMERIC = /^[-−–—‐+()[\]\p{Sc}\d,.'’% ]+$/u;
/** A word ends at a space, or where a wide figure touches its label or the next figure. */
export const WORD =
  /\S{1,30}?[\d)](?=\p{Sc}\(?\d|\(\d{1,3}[,.]\d|(?<=\))(?:\d{1,3},\d{3}|\(\d+%))|\S{0,40}?\p{Ll}{4}(?=\d{1,3}[,.]\d{3})|\S+/gu;
const DASH = /^[-−–‐]$/;
const OPENS = /^(?:[-−]?\p{Sc}[-−(]?|\(\p{Sc}?)$/u;
const CLOSES = /^(?:\)%?|%\)?)$/;
const RANGE = /^\p{Sc}? ?\d[\d,.]* ?[-–—] ?\p{Sc}? ?\d[\d,.]*$/u;
const YEAR = /^\W*(?:19|20)\d\d\W*$/;
/** Lines this near show where a line's columns are. */
const NEARBY = 8;
/** As shares of the type size: how far the ends of one column's figures differ, and the widest space in a figure. */
const SLACK = 0.55;
const THIN_SPACE = 0.62;

export function isAmount({ text }: { text: string }): boolean {
  return NUMERIC.test(text) && /\d/.test(text) && !RANGE.test(text);
}

/** A band of prices or incomes, which labels a row. */
export function isRange({ text }: { text: string }): boolean {
  return RANGE.test(text);
}

/** Whether a phrase is a figure or a dash for none. */
export function isEntry({ text }: { text: string }): boolean {
  return NUMERIC.test(text) && /[-−–—‐\d]/.test(text) && !RANGE.test(text);
}

/**
 * Gives each figure a phrase of its own, and each its sign. Spaces alone do not tell, since wide figures leave
 * only one between them and a figure may hold one, so the columns of the lines around decide.
 */
export function separateFigures(lines: readonly Phrase[][]): Phrase[][] {
  const split = lines.map((line) =>
    line.flatMap((phrase, index) => (index === 0 && isRange(phrase) ? phrase : splitFigures(phrase))),
  );
  const entries = split.map((line) => line.filter(isEntry));
  const tabular = entries.flatMap((each, index) => (each.length > 0 ? [index] : []));
  let next = 0;
  return split.map((line, index) => {
    while ((tabular[next] ?? Infinity) < index) next++;
    if (!line.some(({ text, words }) => (words.length > 1 ? /\d/.test(text) : /[-−–‐]$/.test(text)))) return line;
    const near = tabular
      .slice(Math.max(next - NEARBY, 0), next + NEARBY)
      .filter((other) => other !== index && Math.abs(other - index) <= 3 * NEARBY);
    if (near.length === 0) return line;
    const columns = near.map((other) => entries[other] as Phrase[]);
    const distance = Math.min(...near.map((other) => Math.abs(other - index)));
    const cut = distance > 4 ? line : cutAtColumns(line, columns, distance);
    return withSigns(cut, columns, split.slice(Math.max((near[0] as number) - 3, 0), index));
  });
}

/** A phrase of several figures, as one for each. */
export function splitFigures(phrase: Phrase): Phrase[] {
  const { words, text } = phrase;
  if (words.length === 1 || !NUMERIC.test(text) || /^(?:\d{4} [-–]|\d\d?,) \d{4}$/.test(text)) return [phrase];
  const figures: TextRun[][] = [];
  for (const word of words) {
    const last = figures.at(-1);
    if (last && belongs(last, word)) last.push(word);
    else figures.push([word]);
  }
  return figures.map(figureOf);
}

function belongs(figure: readonly TextRun[], word: TextRun): boolean {
  const last = figure.at(-1) as TextRun;
  if (last.figure && word.figure) return false;
  if (OPENS.test(last.text) || CLOSES.test(word.text)) return true;
  if (/^\p{Sc}$/u.test(word.text)) return word.text === "€" && /\d$/.test(last.text);
  if (word.start - last.end > word.size * THIN_SPACE) return false;
  if (/\d[,.]$/.test(last.text)) return /^\d{3}(?!\d)/.test(word.text);
  if (/^[,.]\d{3}(?!\d)/.test(word.text)) return /\d$/.test(last.text);
  return /^\d{3}(?:[.,]\d{1,2})?\D*$/.test(word.text) && /^\D*\d{1,3}$/.test(last.text);
}

function figureOf(words: TextRun[]): Phrase {
  const figure = phraseOf(words);
  figure.text = figure.text.replace(/(?<=\d) (?=[,.]\d)|(?<=\d[,.]) /g, "");
  return figure;
}

/** Frees the figures that have run up against a label, a remark or each other. */
function cutAtColumns(line: Phrase[], columns: readonly Phrase[][], distance: number): Phrase[] {
  const endsWith = (others: readonly Phrase[], word: TextRun): boolean =>
    others.some((other) => Math.abs(digitsEnd(other) - digitsEnd(word)) <= word.size * SLACK && other.start < word.end);
  const isInColumn = (word: TextRun): boolean =>
    isEntry(word) &&
    !/[,.]$/.test(word.text) &&
    columns.filter((others) => endsWith(others, word)).length >= Math.min(2, columns.length);
  // Groups of digits are one figure, unless some line has a figure in each of the two places and none across them.
  const isOneFigure = (word: TextRun, next: TextRun, last: TextRun): boolean =>
    !columns.some(
      (others) =>
        endsWith(others, word) && others.some(({ end }) => end >= next.end - next.size && end <= last.end + last.size),
    ) || columns.some((others) => others.some(({ start, end }) => start < word.end && end > next.start + next.size));
  let freed: TextRun | undefined;
  const cut = line.flatMap((phrase, order) => {
    const { words } = phrase;
    if (words.length === 1 || !/\d/.test(phrase.text) || isRange(phrase)) return [phrase];
    const parts: Phrase[] = [];
    let from = 0;
    words.forEach((word, index) => {
      const next = words[index + 1];
      if (!isInColumn(word) || YEAR.test(word.text) || CLOSES.test(next?.text ?? "")) return;
      // Headings end in numbers too: "Level 2".
      if (
        !NUMERIC.test(phrase.text) &&
        ((order > 0 && index > 0 && word.text.length < 4) || /^[^(]+\)$/.test(word.text))
      )
        return;
      // What follows a figure in its column is another figure, or a remark: in brackets, or after a row of them.
      const endsRow = index === 0 && order > 1 && isAmount(line[order - 1] as Phrase) && /\d[,.]\d{3}/.test(word.text);
      const isRemark = (text: string): boolean => /^[([]/.test(text) || (endsRow && !magnitudeOf(text));
      if (next && !NUMERIC.test(next.text) && !isRemark(next.text)) return;
      if (next && belongs([word], next) && isOneFigure(word, next, words.at(-1) as TextRun)) return;
      let first = index;
      while (first > from && NUMERIC.test(words[first - 1]?.text ?? "")) {
        if (!belongs(words.slice(from, first), words[first] as TextRun)) break;
        first--;
      }
      if (first > from) parts.push(...splitFigures(phraseOf(words.slice(from, first))));
      parts.push(figureOf(words.slice(first, index + 1)));
      [from, freed] = [index + 1, word];
    });
    if (from === 0) return [phrase];
    return from < words.length ? [...parts, ...splitFigures(phraseOf(words.slice(from)))] : parts;
  });
  if (!freed || cut.filter(isEntry).length > 1) return freed ? cut : line;
  // A sentence may happen to end its line with a number, so a lone one must be in a list of lone ones.
  const lone = columns.filter((others) => others.length === 1).length > columns.length / 2;
  return lone && distance <= 2 && /\d[,.]\d/.test(freed.text) ? cut : line;
}

/** A closing bracket or a per cent sign may hang outside its column. */
function digitsEnd({ text, end, start }: TextRun): number {
  const hanging = text.length - text.replace(/[)%]+$/, "").length;
  return end - (hanging * (end - start) * 0.7) / text.length;
}

/** Joins a minus that stands apart to its figure, and drops a stray dash after one. */
function withSigns(line: readonly Phrase[], columns: readonly Phrase[][], above: readonly Phrase[][]): Phrase[] {
  const signed: Phrase[] = [];
  for (const phrase of line) {
    const dash = signed.at(-1);
    if (dash && DASH.test(dash.text) && isMinus(dash, phrase, line, columns, above)) {
      const doubt = phrase.start - dash.end < phrase.size ? {} : ({ doubt: "sign" } as const);
      signed[signed.length - 1] = { ...phrase, text: `-${phrase.text}`, start: dash.start, ...doubt };
    } else if (/\d-$/.test(phrase.text) && isAmount(phrase) && !trailsMinus(columns)) {
      signed.push({ ...phrase, text: phrase.text.slice(0, -1), doubt: "sign" });
    } else signed.push(phrase);
  }
  return signed;
}

/** A dash before a figure is its minus, unless it stands in a column of its own, where it says that there is none. */
function isMinus(
  dash: Phrase,
  figure: Phrase,
  line: readonly Phrase[],
  columns: readonly Phrase[][],
  above: readonly Phrase[][],
): boolean {
  const gap = (figure.start - dash.end) / figure.size;
  if (!/^\p{Sc}? ?\d/u.test(figure.text) || !isAmount(figure) || gap > 8) return false;
  const overlaps = (a: TextRun, b: TextRun, slack = 0): boolean => a.start < b.end + slack && b.start < a.end + slack;
  const fillsColumn = (other: Phrase): boolean =>
    overlaps(other, dash, gap > 1 ? dash.size : 0) && !overlaps(other, figure) && !DASH.test(other.text);
  const isAlone = (others: readonly Phrase[]): boolean =>
    others.some((other) => overlaps(other, dash)) && !others.some((other) => overlaps(other, figure));
  if (columns.some((others) => others.some((other) => isAmount(other) && fillsColumn(other)))) return false;
  if (gap < 1) return true;
  // A table has one way to print a negative, and a line with a minus apart has more entries than any has amounts.
  const entries = line.filter(isEntry).length;
  const leavesRoom = (others: readonly Phrase[]): boolean => others.filter(isAmount).length >= entries;
  if (columns.some((others) => leavesRoom(others) || others.some(({ text }) => /\(.*\d{2}/.test(text)))) return false;
  if (columns.some(isAlone) || above.some((phrases) => phrases.slice(1).some(fillsColumn))) return false;
  const unsigned = columns.filter(
    (others) =>
      others.some((other) => overlaps(other, figure)) &&
      !others.some((other) => DASH.test(other.text) && overlaps(other, dash, dash.size)),
  );
  return unsigned.length >= columns.length / 3 && unsigned.length > 1;
}

/** Some ledgers print the minus last, but then they have no other way to show it. */
function trailsMinus(columns: readonly Phrase[][]): boolean {
  const texts = columns.flat().map(({ text }) => text);
  return texts.some((text) => /\d-$/.test(text)) || !texts.some((text) => /^[-−(]/.test(text));
}
