import { type DecimalMark, monthNumber, parseFigure, parsePeriod, roleOfLabel, says } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import { type Figure, isCorner, isFragment, joinFragments, type Line, PLACEHOLDER, textOf, YEAR } from "./lines.js";
import { isFurniture } from "./titles.js";

/** "£000" is a scale, and no amount of nothing. */
const THOUSANDS = /^\(?(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3})? ?['’‘]?000\)?$/u;
const COMPACT_DATE = /^20\d{6}$/;
/** This many rows show how a grid writes its numbers. */
const SAMPLE = 2000;

/** Finds each row's figures. Years, page numbers and the numbers in labels, headings and sentences are none. */
export function toLines({ rows, layout }: Grid, mark: DecimalMark): Line[] {
  const lines = rows.map(({ cells, place, apart, running, continues }): Line => {
    const joined = cells.some(isFragment) ? joinFragments(cells) : cells;
    return {
      cells: joined,
      figures: figuresOf(joined, mark),
      words: joined,
      place,
      index: 0,
      apart,
      running,
      continues,
    };
  });
  const labelsEnd = lines.reduce((least, line) => Math.min(least, firstFigureAfterLabel(line)), Infinity);
  // Where even four digits are grouped, a year is no amount.
  const grouped = lines
    .slice(0, SAMPLE)
    .some(({ figures }) => figures.some(({ raw }) => /^\D*\d[,. ]\d{3}\D*$/.test(raw.text)));
  let started = false;
  /** The last row of years, which may come again over a later section. */
  let years = "";
  lines.forEach((line, index) => {
    const before = lines[index - 1]?.figures.length ?? 0;
    // Under a single figure, a lone number may be its total.
    const inColumn = layout === "page" && opensInColumn(line, lines[index - 1]);
    if (
      layout === "page" &&
      before !== 1 &&
      isPageNumber(line) &&
      !closesColumn(lines, index) &&
      !(inColumn && lines[index + 1]?.figures.length)
    )
      [line.cells, line.figures] = [[], []];
    if (!inColumn && opensWithLabel(line, labelsEnd)) line.figures.shift();
    if (before === 0 && headsWithNumbers(line)) line.figures = [];
    const dated =
      line.figures.length > 1 && line.figures.every(isYear) ? textOf(line.figures.map(({ raw }) => raw)) : undefined;
    if (
      isAxis(line) ||
      dated === years ||
      (layout === "page" && endsSentence(line, lines[index - 1])) ||
      (layout === "page" && endsHeadings(line, lines[index - 1], lines[index + 1], grouped)) ||
      (isText(line, layout) && !hasRemark(lines, index, layout)) ||
      areYears(line, started, layout !== "table" && before > 0 && !(grouped && line.figures.every(isYear)))
    )
      line.figures = [];
    const first = line.figures[0]?.raw;
    if (dated && !first) years = dated;
    line.words = first ? line.cells.slice(0, line.cells.indexOf(first)) : line.cells;
    started ||= first !== undefined || line.cells.slice(1).some((cell) => parsePeriod(cell.text));
  });
  return lines;
}

function firstFigureAfterLabel({ cells, figures }: Line): number {
  const first = figures[0]?.raw;
  return first && first !== cells[0] && !figures.every(isYear) ? first.start : Infinity;
}

/** Whether a line starts with a figure that stands under one of the line above. */
function opensInColumn({ cells: [opening, next], figures: [first, second] }: Line, above: Line | undefined): boolean {
  if (!opening || opening !== first?.raw || next !== second?.raw) return false;
  return above?.figures.some(({ raw }) => raw.start < opening.end && raw.end > opening.start) ?? false;
}

/** Columns may be named by prices or rates. The last one's heading gives them away. */
function headsWithNumbers({ cells, figures }: Line): boolean {
  const last = cells.at(-1)?.text ?? "";
  return figures.length > 1 && cells.at(-2) === figures.at(-1)?.raw && last.length < 8 && says(last, "totalWord");
}

/** Headings that wrap leave a year, a day or a price on a line of its own, among the words of the others. */
function endsHeadings(line: Line, above: Line | undefined, below: Line | undefined, grouped: boolean): boolean {
  const { cells, figures } = line;
  if (figures.length === 0 || figures.some(({ cell }) => cell.fact)) return false;
  const isOver = (other: Line | undefined, { raw }: Figure, test: (text: string) => unknown): boolean =>
    other?.cells.some(({ start, end, text }) => start < raw.end && end > raw.start && test(text)) ?? false;
  const isMonth = (text: string): unknown => text.length < 40 && monthNumber(text.replace(/[ ,].*/, ""));
  const isDay = (figure: Figure): boolean =>
    /^(?:[12]?\d|3[01]),?$/.test(figure.raw.text) &&
    [above, below].some((other) => !other?.figures.length && isOver(other, figure, isMonth));
  if (figures.every((figure) => isDay(figure) || isYear(figure)) && figures.some(isDay)) return true;
  if (!above || above.figures.length > 0 || line.apart) return false;
  const isNote = (figure: Figure): boolean => isOver(above, figure, (text) => says(text, "referenceColumn"));
  if (cells[0] === figures[0]?.raw && figures.every(isNote) && cells.length > 1) return true;
  const isHeaded = (figure: Figure): boolean => isOver(above, figure, (text) => text.length < 40);
  const isAside = ({ raw }: Figure): boolean => /^\(.*[a-z%]\)$/.test(raw.text);
  // The labels end where the row below shows that they do.
  const labelsEnd = below?.figures.length ? (below.cells[0]?.end ?? 0) : (cells[0]?.end ?? 0);
  const worded = cells.some(({ text, start }) => start > labelsEnd && /\p{L}{3}/u.test(text));
  const isHeading = (figure: Figure): boolean => (isYear(figure) && (grouped || worded)) || (worded && isAside(figure));
  return (
    figures.every((figure) => isHeaded(figure) && isHeading(figure)) && (worded || figures.length === cells.length)
  );
}

/** A paragraph's last line may hold little but a number: "31, 2022." */
function endsSentence({ cells, figures }: Line, above: Line | undefined): boolean {
  if (figures.length === 0 || !above || above.figures.length > 0 || textOf(above.cells).length < 30) return false;
  return cells.length < 3 && /[\d)%]\.$/.test(textOf(cells)) && !figures.some(({ cell }) => cell.fact);
}

/** Whether a lone number ends flush under the lone figures just above it, as their total would. */
function closesColumn(lines: readonly Line[], index: number): boolean {
  const {
    figures: [own],
    apart,
  } = lines[index] as Line;
  const near = lines.slice(Math.max(index - 3, 0), index);
  const above = near.findLast(({ figures }) => figures.length > 0)?.figures ?? [];
  const isClose = !apart && near.every(({ cells }) => cells.length > 0);
  return isClose && above.length === 1 && Math.abs((above[0]?.raw.end ?? 0) - (own?.raw.end ?? 0)) < 1;
}

function isPageNumber({ cells, figures }: Line): boolean {
  return cells.length === 1 && figures.length === 1 && isFurniture(textOf(cells));
}

/** "Growth →" heads a grid of what-ifs, whose columns are named by numbers. */
function isAxis({ cells }: Line): boolean {
  return cells[0]?.text.endsWith("→") ?? false;
}

function figuresOf(cells: readonly RawCell[], mark: DecimalMark): Figure[] {
  const figures: Figure[] = [];
  for (const raw of cells) {
    const cell = raw.figure ?? (THOUSANDS.test(raw.text) ? undefined : parseFigure(raw.text, mark));
    if (cell) figures.push({ raw, cell });
  }
  // An array that has grown keeps room for more, and its copy does not.
  return figures.slice();
}

/** A number that opens a row is its label if it stands among the labels, and a code if words follow it. */
function opensWithLabel({ cells: [opening, next], figures }: Line, labelsEnd: number): boolean {
  const [first, second] = figures;
  if (!first || first.raw !== opening || first.cell.fact) return false;
  if (/\p{Sc}|,\d{3}/u.test(opening.text))
    return second !== undefined && labelsEnd < Infinity && opening.end <= labelsEnd;
  if (next && next !== second?.raw && /\p{L}{2}/u.test(next.text) && !PLACEHOLDER.test(next.text)) return true;
  if (second && figures.every(isYear)) return false;
  if (labelsEnd < Infinity) return opening.end <= labelsEnd;
  return isYear(first) && figures.some((figure) => !isYear(figure));
}

/** Numbers in a sentence, a list of exhibits or a page's footer are not figures. */
function isText({ cells, figures }: Line, layout: Grid["layout"]): boolean {
  const [first] = figures;
  if (!first || figures.some(({ cell }) => cell.fact)) return false;
  if (cells.length === 1 && /^[-–—]$/.test(first.raw.text) && first.raw.start === 0) return true;
  if (figures.length === 1 && /^\d{1,3}$/.test(first.raw.text) && cells.length > 1 && isFurniture(textOf(cells)))
    return true;
  const last = cells.at(-1)?.text ?? "";
  if (cells.at(-1) === figures.at(-1)?.raw || layout === "sheet") return false;
  return (
    (layout === "page" && /^\p{Ll}+ \p{L}+ /u.test(last)) ||
    (last.length > 30 && figures.every(({ cell }) => cell.value === 0))
  );
}

/** Words after a row's figures are a remark, if the figures stand in line with those of the row above or below. */
function hasRemark(lines: readonly Line[], index: number, layout: Grid["layout"]): boolean {
  const { figures, cells } = lines[index] as Line;
  const isInLine = (other: Line | undefined): boolean =>
    other?.figures.length === figures.length &&
    other.cells.at(-1) === other.figures.at(-1)?.raw &&
    other.figures.every(({ raw }, at) => Math.abs(raw.end - (figures[at]?.raw.end ?? 0)) <= 1);
  return (
    layout === "page" && cells.length === figures.length + 2 && [lines[index - 1], lines[index + 1]].some(isInLine)
  );
}

function isYear({ raw, cell }: Figure): boolean {
  return !cell.fact && (YEAR.test(raw.text) || (COMPACT_DATE.test(raw.text) && parsePeriod(raw.text) !== undefined));
}

/** Whether a row's only numbers are the years that head its columns. Without a comma, 2,019 looks like one. */
function areYears({ cells, figures }: Line, started: boolean, afterFigures: boolean): boolean {
  if (!figures.some(isYear)) return false;
  const years = figures.filter(isYear).map(({ cell }) => cell.value);
  // Footnote marks and rules in a heading look like figures too.
  if (!figures.every((figure) => isYear(figure) || /^(?:\(\d\)|[-–—]+)$/.test(figure.raw.text))) return false;
  const label = cells[0] === figures[0]?.raw ? "" : (cells[0]?.text ?? "");
  if (isCorner(label)) return true;
  const steps = years.slice(1).map((year, index) => Math.abs(year - (years[index] ?? 0)));
  const consecutive = steps.length > 0 && steps.every((step) => step === 1);
  const lineItem = roleOfLabel(label) !== undefined && !says(label, "side");
  if (!started) return consecutive || !lineItem || cells.length > figures.length + 1;
  if (label === "") return consecutive || !afterFigures;
  return consecutive && (steps.length > 1 || !(afterFigures || lineItem));
}
