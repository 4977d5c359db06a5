import { parsePeriod } from "@fvb/taxonomy";
import type { Grid, Layout, RawCell } from "../../grid.js";
import { overlap } from "../../interpret/lanes.js";
import { isScaleNote } from "../../interpret/scale-note.js";
import { isStatementTitle } from "../../interpret/titles.js";
import { withoutCharts } from "./charts.js";
import { joinFacing, type PrintedRow } from "./facing.js";
import { isAmount, separateFigures, WORD } from "./figures.js";
import { markFlow, type Typeset, textSizeOf, typesetOf } from "./flow.js";
import type { Page, TextRun } from "./page.js";
import { type Phrase, phrasesByLine } from "./phrases.js";
import { regionsOf } from "./regions.js";
import { rulingsOf } from "./rules.js";
import { runningLines } from "./running.js";
import { withDatesWhole, withFiguresWhole, withLabelsAround } from "./wrapped.js";

export type { Page } from "./page.js";

/** Reads pages of positioned text as a person does: a grid for each column of text and each table beside one. */
export function layOutPages(pages: readonly Page[]): Layout {
  const whole = pages.map(({ runs }) => phrasesByLine(runs.flatMap(wordsIn)));
  const running = runningLines(whole);
  const textSize = textSizeOf(whole);
  let last: Typeset | undefined;
  const parts = pages.map((page, index) => {
    const all = whole[index] ?? [];
    const captions = captionsIn(all.filter((line) => running.get(line) === "header"));
    return regionsOf(withoutCharts(all.filter((line) => !running.has(line)))).map((region, order) => {
      const lines = withLabelsAround(withDatesWhole(withFiguresWhole(separateFigures(region))));
      const [rows, set] = [rowsOf(lines, page), typesetOf(lines)];
      markFlow(rows, set, textSize, last);
      last = set.at(-1);
      return order > 0 ? rows : [...rowsOf(captions, page).map((row) => ({ ...row, running: true })), ...rows];
    });
  });
  const grids = joinFacing(parts).map((rows): Grid => ({ rows, layout: "page" }));
  return { grids, cover: (whole[0] ?? []).map(textOf) };
}

/** A page's text in the order in which it is read, line by line, with two spaces between cells. */
export function pageText({ runs }: Page): string {
  return regionsOf(phrasesByLine(runs))
    .flatMap(separateFigures)
    .map((line) => line.map(({ text }) => text).join("  "))
    .join("\n");
}

/** Where a run holds figures, each of its words gets its share of the width. */
function wordsIn(run: TextRun): TextRun | TextRun[] {
  if (run.text === "-/-" || run.text === "./.") return { ...run, text: "-" };
  if (run.figure || !/\d|^\s|\s$|\s\s/.test(run.text) || !/\s|[\d)][\p{Sc}(]|\p{Ll}\d/u.test(run.text)) return run;
  const letter = (run.end - run.start) / run.text.length;
  return [...run.text.matchAll(WORD)].map(({ 0: text, index }) => ({
    ...run,
    text,
    spaced: index > 0 || run.spaced,
    start: run.start + index * letter,
    end: run.start + (index + text.length) * letter,
  }));
}

function textOf(line: readonly Phrase[]): string {
  return line.map(({ text }) => text).join(" ");
}

/** A table that runs over pages repeats its title, its scale and its column headings. */
function captionsIn(header: readonly Phrase[][]): Phrase[][] {
  const groups = ([first, second]: Phrase[], [under, ...others]: Phrase[] = []): boolean =>
    !!first && !!second && !!under && others.length > 1 && first.start > under.start - under.size;
  return header.filter((line, index) => headsTable(line) || groups(line, header[index + 1]));
}

function headsTable(line: readonly Phrase[]): boolean {
  const text = textOf(line);
  if (isStatementTitle(text) || isScaleNote(text)) return true;
  return (
    !line.some((phrase) => /^\d{1,3}$/.test(phrase.text)) &&
    (line.length > 2 || parsePeriod(line.at(-1)?.text ?? "") !== undefined)
  );
}

function rowsOf(lines: readonly Phrase[][], { place, locate, rules = [] }: Page): PrintedRow[] {
  const rulingOf = rulingsOf(rules);
  return lines.map((line) => {
    const cells = line.map((phrase, index): RawCell => {
      const { text, start, end, bold, figure } = phrase;
      const collides = (other?: Phrase): boolean => !!other && overlap(other, phrase) > phrase.size;
      const doubt = phrase.doubt ?? (collides(line[index - 1]) || collides(line[index + 1]) ? "value" : undefined);
      const at = phrase.at ?? (line.length > 1 || isAmount(phrase) ? locate?.(phrase) : undefined);
      return { text, start, end, bold, figure, doubt, at, ...rulingOf(phrase) };
    });
    const [first, last] = [line[0] as Phrase, line.at(-1) as Phrase];
    const { y, size } = line.find(isAmount) ?? last;
    return {
      cells,
      place,
      y,
      size,
      at: locate?.({ start: first.start, end: last.end, y: first.y, size: first.size }),
      numbers: locate && line.flatMap(numbersIn).map((word) => ({ text: word.text, at: locate(word) })),
    };
  });
}

function numbersIn({ words }: Phrase): Phrase["words"] {
  return words.length > 1 ? words.filter(({ text }) => /\d/.test(text)) : [];
}
