import { tidy } from "../../grid.js";
import type { TextRun } from "./page.js";

/** Words on one line with no more than a space between them. */
export interface Phrase extends TextRun {
  words: TextRun[];
}

/** As shares of the type size: baselines this close are one line, and gaps this wide part words and phrases. */
const SAME_LINE = 0.45;
const WORD_GAP = 0.12;
const PHRASE_GAP = 0.7;
/** Justified text has wider spaces, up to this, all alike. */
const WIDEST_SPACE = 1.6;
/** No line of text has more. */
const MOST_WORDS = 200;
const FOOTNOTE_MARK = /^(?:[(), ]|\w{1,2}\b|[*†‡§#^\p{Co}\p{So}]){1,12}$/u;
const UNTIDY = /[^ -~’“”–—£€]|\.\.|__|^[.\s]|^$|\s$/;
const LEADER = /^[.…·_]+$/;

export function phraseOf(words: TextRun[]): Phrase {
  const [first, last] = [words[0] as TextRun, words.at(-1) as TextRun];
  const main = words.reduce((best, word) => (word.text.length > best.text.length ? word : best));
  const text = words.length === 1 ? first.text : words.map((word) => word.text).join(" ");
  const phrase: Phrase = { text, start: first.start, end: last.end, y: main.y, size: main.size, words };
  // A sentence may hold a tagged figure without being one.
  const tagged = words.find((word) => word.figure && (words.length === 1 || !/\p{L}{4}/u.test(text)));
  if (words.every((word) => word.bold || word.text.length < 2) && main.bold) phrase.bold = true;
  if (tagged) phrase.figure = tagged.figure;
  if (first.at) phrase.at = tagged?.at ?? first.at;
  return phrase;
}

/** The lines from top to bottom, each as its phrases. */
export function phrasesByLine(runs: readonly TextRun[]): Phrase[][] {
  const lines: TextRun[][] = [];
  let [top, bottom]: (TextRun | undefined)[] = [];
  for (const run of runs.toSorted((a, b) => a.y - b.y)) {
    // Beside far larger type, such as an initial or a watermark, the smaller sets the measure.
    const size = Math.min(Math.max(run.size, bottom?.size ?? 0), 1.6 * Math.min(run.size, bottom?.size ?? 0));
    if (top && bottom && run.y - bottom.y <= size * SAME_LINE && run.y - top.y < size * 0.8) lines.at(-1)?.push(run);
    else {
      lines.push([run]);
      top = run;
    }
    bottom = run;
  }
  return withoutHighMarks(lines)
    .map((line) => phrasesOf(wordsOf(line)))
    .filter((line) => line.length > 0);
}

/** Footnote marks may be raised so far that they seem a line of their own. */
function withoutHighMarks(lines: readonly TextRun[][]): TextRun[][] {
  return lines.map((line, index) => {
    const isRaised = (run: TextRun): boolean =>
      run.text.length < 12 &&
      (lines[index + 1] ?? []).some(
        (word) =>
          word.y - run.y < word.size * (line.length > 2 ? 0.75 : 1.2) && isMark(run, word, line.length > 2 ? 0.5 : 1),
      );
    return line.length < 12 ? line.filter((run) => !isRaised(run)) : line;
  });
}

/** Joins the pieces of each word, and leaves out footnote marks, leaders and what is printed twice to look bold. */
function wordsOf(line: TextRun[]): TextRun[] {
  line.sort((a, b) => a.start - b.start);
  const words: TextRun[] = [];
  let previous: TextRun | undefined;
  for (const [index, run] of line.entries()) {
    const word = words.at(-1);
    if (isMark(run, word ?? line[index + 1])) continue;
    const gap = word ? (run.start - word.end) / run.size : Infinity;
    if (word && previous && gap < 0 && repeats(previous, run)) {
      words[words.length - 1] = { ...word, bold: true };
      continue;
    }
    const touches = word !== undefined && !run.spaced && gap <= WORD_GAP && gap > -PHRASE_GAP;
    if (
      touches &&
      !(word.figure && run.figure) &&
      !/\p{Ll}{4} \d{1,3}[,.]\d{3}/u.test(`${word.text.slice(-4)} ${run.text}`)
    ) {
      const whole = run.figure ? run : word;
      words[words.length - 1] = { ...whole, text: word.text + run.text, start: word.start, end: run.end };
    } else words.push(run);
    previous = run;
  }
  return words.some(({ text }) => UNTIDY.test(text)) ? words.flatMap(withoutLeaders) : words;
}

function repeats(first: TextRun, second: TextRun): boolean {
  const letter = (first.end - first.start) / first.text.length;
  return first.text === second.text && second.start - first.start < letter / 3;
}

/** Footnote marks are smaller than the word beside them, and raised above it. */
function isMark(run: TextRun, beside: TextRun | undefined, reach = 2): boolean {
  if (!beside || run.size > beside.size * 0.85 || run.y > beside.y - beside.size * 0.15 || run.figure) return false;
  const gap = Math.max(run.start - beside.end, beside.start - run.end);
  return gap < beside.size * reach && gap > -beside.size / 2 && FOOTNOTE_MARK.test(run.text);
}

/** Dots that lead to a figure, or a rule typed around it, may touch the words on both sides. */
function withoutLeaders(word: TextRun, index: number, words: readonly TextRun[]): TextRun[] {
  const text = tidy(word.text);
  if (LEADER.test(text)) {
    const among = text.length > 2 || [words[index - 1], words[index + 1]].some((each) => LEADER.test(each?.text ?? ""));
    return among ? [] : [word];
  }
  if (!/[.…_]{3}/.test(text)) return text === "" ? [] : [text === word.text ? word : { ...word, text }];
  // The dots are narrower than the letters, so each end is measured from its own side.
  const [, before = "", after = ""] = /^(.*?)[.…_]{3,}(.*)$/.exec(text) ?? [];
  const widthOf = (part: string): number => Math.min((part.length * word.size) / 2, (word.end - word.start) / 2);
  return [
    { ...word, text: before, end: word.start + widthOf(before) },
    { ...word, text: after, start: word.end - widthOf(after) },
  ].filter((part) => part.text !== "");
}

function phrasesOf(words: readonly TextRun[]): Phrase[] {
  const gaps = words.map((word, index) => (word.start - (words[index - 1]?.end ?? -Infinity)) / word.size);
  const isJustified = (gap: number): boolean =>
    gap < WIDEST_SPACE &&
    gaps
      .slice(0, MOST_WORDS)
      .filter((other, index) => Math.abs(other - gap) < 0.05 && /^\p{Ll}/u.test(words[index]?.text ?? "")).length > 2;
  const groups: TextRun[][] = [];
  words.forEach((word, index) => {
    const gap = gaps[index] as number;
    if (gap < -PHRASE_GAP || (gap > PHRASE_GAP && !isJustified(gap))) groups.push([word]);
    else groups.at(-1)?.push(word);
  });
  return groups.map((group) => phraseOf(withLettersJoined(group)));
}

/** Fewer single letters in a row than this may be initials, or the names of columns. */
const SPACED_OUT = 5;

/** Headings are sometimes set with a space after each letter, and a wider one after each word: "N E T  A S S E T S". */
function withLettersJoined(words: TextRun[]): TextRun[] {
  const letters = words.filter(({ text }) => /^\p{L}$/u.test(text)).length;
  if (letters < SPACED_OUT || letters < words.length * 0.6) return words;
  const gaps = words.map((word, index) => word.start - (words[index - 1]?.end ?? -Infinity));
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1] as number;
  const joined: TextRun[] = [];
  words.forEach((word, index) => {
    const [last, before] = [joined.at(-1), words[index - 1]?.text ?? ""];
    const isPart = Math.max(word.text.length, before.length) < 3 && (gaps[index] as number) < usual + word.size / 6;
    if (last && isPart) joined[joined.length - 1] = { ...last, text: last.text + word.text, end: word.end };
    else joined.push(word);
  });
  return joined;
}
