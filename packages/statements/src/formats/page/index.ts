import { parsePeriod } from "@fvb/taxonomy";
import type { Grid, Layout, RawCell, RawRow } from "../../grid.js";
import { isScaleNote } from "../../interpret/scale-note.js";
import { isStatementTitle } from "../../interpret/titles.js";
import { isAmount, separateFigures } from "./figures.js";
import { markFlow, type Typeset, textSizeOf, typesetOf } from "./flow.js";
import type { Page, TextRun } from "./page.js";
import { type Phrase, phraseOf, phrasesByLine } from "./phrases.js";
import { regionsOf } from "./regions.js";
import { rulingsOf } from "./rules.js";
import { runningLines } from "./running.js";

export type { Page, TextRun } from "./page.js";

/** Reads pages of positioned text as a person does: a grid for each column of text and each table beside one. */
export function layOutPages(pages: readonly Page[]): Layout {
  const whole = pages.map(({ runs }) => phrasesByLine(runs.flatMap(wordsIn)));
  const running = runningLines(whole);
  const textSize = textSizeOf(whole);
  const grids: Grid[] = [];
  let last: Typeset | undefined;
  pages.forEach((page, index) => {
    const all = whole[index] ?? [];
    const captions = all.filter((line) => running.get(line) === "header" && headsTable(line));
    let rows: RawRow[] = rowsOf(captions, page).map((row) => ({ ...row, running: true }));
    for (const region of regionsOf(all.filter((line) => !running.has(line)))) {
      const lines = withLabelsAround(separateFigures(region));
      const [own, set] = [rowsOf(lines, page), typesetOf(lines)];
      markFlow(own, set, textSize, last);
      grids.push({ rows: [...rows, ...own], layout: "page" });
      [rows, last] = [[], set.at(-1)];
    }
  });
  return { grids, cover: (whole[0] ?? []).map(textOf) };
}

/** A page's text in the order in which it is read, line by line, with two spaces between cells. */
export function pageText({ runs }: Page): string {
  return regionsOf(phrasesByLine(runs))
    .flatMap(separateFigures)
    .map((line) => line.map(({ text }) => text).join("  "))
    .join("\n");
}

/** Each word of a run gets its share of the width. */
function wordsIn(run: TextRun): TextRun | TextRun[] {
  if (run.figure || !/\s/.test(run.text)) return run;
  const letter = (run.end - run.start) / run.text.length;
  return [...run.text.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    ...run,
    text,
    start: run.start + index * letter,
    end: run.start + (index + text.length) * letter,
  }));
}

function textOf(line: readonly Phrase[]): string {
  return line.map(({ text }) => text).join(" ");
}

/** A table that runs over pages repeats its title, its scale and its column headings. */
function headsTable(line: readonly Phrase[]): boolean {
  const text = textOf(line);
  if (isStatementTitle(text) || isScaleNote(text)) return true;
  return (
    !line.some((phrase) => /^\d{1,3}$/.test(phrase.text)) &&
    (line.length > 2 || parsePeriod(line.at(-1)?.text ?? "") !== undefined)
  );
}

/** Figures are often set halfway between the two lines of their label. */
function withLabelsAround(lines: readonly Phrase[][]): Phrase[][] {
  const joined: Phrase[][] = [];
  for (let index = 0; index < lines.length; index++) {
    const [above = [], line = [], below = []] = lines.slice(index, index + 3);
    const [upper, figure, lower] = [above[0], line[0], below[0]];
    const around =
      upper &&
      figure &&
      lower &&
      above.length + below.length === 2 &&
      lower.y - upper.y < upper.size * 1.75 &&
      figure.start > Math.max(upper.end, lower.end) &&
      line.some(isAmount) &&
      !isAmount(upper);
    if (!around) joined.push(above);
    else {
      const label = phraseOf([...upper.words, ...lower.words]);
      joined.push([{ ...label, end: Math.max(upper.end, lower.end), y: figure.y }, ...line]);
      index += 2;
    }
  }
  return joined;
}

function rowsOf(lines: readonly Phrase[][], { place, locate, rules = [] }: Page): RawRow[] {
  const rulingOf = rulingsOf(rules);
  return lines.map((line) => {
    const cells = line.map((phrase): RawCell => {
      const { text, start, end, bold, figure, doubt } = phrase;
      const at = phrase.at ?? (line.length > 1 || isAmount(phrase) ? locate?.(phrase) : undefined);
      return { text, start, end, bold, figure, doubt, at, ...rulingOf(phrase) };
    });
    const [first, last] = [line[0] as Phrase, line.at(-1) as Phrase];
    return { cells, place, at: locate?.({ start: first.start, end: last.end, y: first.y, size: first.size }) };
  });
}
