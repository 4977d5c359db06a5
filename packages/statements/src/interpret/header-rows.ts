import { parsePeriod, says } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import { isCorner, LEFT_OPEN, type Line, PLACEHOLDER, textOf } from "./lines.js";
import { isScaleNote } from "./scale-note.js";
import { isStatementTitle } from "./titles.js";

/** Where the labels start and where the figures start, around some row. */
export interface Zones {
  left: number;
  /** Where the deepest label starts. */
  deepest: number;
  figures: number;
  /** Where the figures end. */
  right: number;
}

export function zonesOf(lines: readonly Line[]): Zones {
  const starts = lines.map((line) => (firstOpen(line) ?? line.figures[0]?.raw)?.start ?? Infinity);
  // A later table's rows may start with a number, where this one has its labels.
  const labelEnd = lines[0]?.words[0]?.end ?? -Infinity;
  const figures = Math.min(...starts.filter((start, index) => start >= labelEnd || lines[index]?.words.length));
  const left = Math.min(...lines.map((line) => line.words[0]?.start ?? Infinity));
  const deepest = Math.max(...lines.map(({ words }) => words.findLast((cell) => cell.start < figures)?.start ?? left));
  const right = Math.max(...lines.map((line) => line.figures.at(-1)?.raw.end ?? 0));
  return { left: left < figures ? left : 0, deepest, figures, right };
}

function firstOpen({ words }: Line): RawCell | undefined {
  return words.find(({ text }, index) => index > 0 && text.length > 1 && LEFT_OPEN.test(text));
}

/** The cells of a row that stand over the figures rather than over the labels. */
export function overFigures({ cells }: Line, { left, deepest, figures }: Zones, layout: Grid["layout"]): RawCell[] {
  if (layout === "page")
    return cells.filter(
      ({ start, end }, index) =>
        start >= figures || (end + (index > 0 ? (end - start) / 2 : 0) > figures && start > (left + figures) / 2),
    );
  // Pasting and converting lose spans, which shifts headings to the left, and years as far as the margin.
  const shifted = layout === "sheet" && cells.length > 1;
  if (shifted && cells.slice(0, 3).every(({ text }) => /^(?:19|20)\d\d$/.test(text))) return cells;
  return cells.filter(
    ({ start, end }) => start >= figures || (end > figures && start > left) || (shifted && start > deepest),
  );
}

/** A line of a paragraph, or the end of a sentence, heads no column. */
function isRunningText({ cells, continues }: Line): boolean {
  const text = textOf(cells);
  return (continues === true && text.length > 45) || /(?: \p{Ll}+){3}\.$/u.test(text);
}

/** Whether a row with no figures heads the columns. `first` says that no figures came before it. */
export function headsColumns(line: Line, headings: readonly RawCell[], first: boolean): boolean {
  const worded = headings.filter((cell) => !PLACEHOLDER.test(cell.text) && /[\p{L}\d]/u.test(cell.text));
  const [only] = worded;
  if (!only) return false;
  if (line.cells.length === 1) {
    if (line.running || isRunningText(line)) return false;
    // A centred "ASSETS" heads a section, and a title heads the whole.
    return only.text.length < 110 && !isStatementTitle(only.text) && !says(only.text, "side");
  }
  const label = line.cells[0] === headings[0] ? "" : (line.cells[0]?.text ?? "");
  if (first || label === "" || isScaleNote(label) || isStatementTitle(label)) return true;
  // Under a label, words may be entries ("5 years", "Various") rather than headings.
  const dated = worded.filter((cell) => parsePeriod(cell.text)).length;
  if (dated > 0) return isCorner(label) || (dated > 1 && !says(label, "maturity"));
  if (worded.length > 2 && says(worded.at(-1)?.text ?? "", "totalWord")) return true;
  return worded.length > 1 && worded.every((cell) => !/^\W*\d/.test(cell.text));
}

/** The run of header rows around `last`, from its first to just past its end. Labels and blank lines may part them. */
export function headerAround(
  gap: readonly Line[],
  last: number,
  isHeader: (line: Line) => boolean,
  zones: Zones,
  layout: Grid["layout"],
): [number, number] {
  // In print, the corner's text wraps beside the headings, so any words over the figures are more of them.
  const goesOn = (line: Line | undefined): boolean =>
    layout === "page" &&
    line !== undefined &&
    line.cells.length > 1 &&
    overFigures(line, zones, layout).some(({ text }) => /\p{L}/u.test(text) && !PLACEHOLDER.test(text));
  let top = last;
  for (let index = last - 1; index >= 0 && top - index <= (layout === "table" ? 3 : 2); index--) {
    const line = gap[index] as Line;
    const near = !gap[index + 1]?.apart;
    if (layout === "page" && line.cells.length === 1 && isSubtitle(line, near, zones)) break;
    if (isHeader(line) || (near && goesOn(line))) top = index;
    else if (isStatementTitle(textOf(line.cells))) break;
    else if (line.cells.length > 0 && layout !== "table" && !isCorner(textOf(line.cells))) {
      const above = gap[index - 1];
      if (!near || line.apart || line.cells.length > 1 || !above || !(goesOn(above) && isHeader(above))) break;
    }
  }
  let end = last + 1;
  const asMany = (line: Line): boolean => overFigures(line, zones, layout).length > 1;
  while (goesOn(gap[end]) && !gap[end]?.apart && asMany(gap[end] as Line)) end++;
  return [top, end];
}

/** A line that is centred on the page, or stands well above the columns, belongs with the title. */
function isSubtitle(line: Line, near: boolean, zones: Zones): boolean {
  const [cell] = overFigures(line, zones, "page");
  if (!cell || isCorner(cell.text)) return false;
  return (
    (!near && !parsePeriod(cell.text)) ||
    (cell.start + cell.end < 2 * zones.figures && cell.end < zones.right - cell.text.length / 4)
  );
}
