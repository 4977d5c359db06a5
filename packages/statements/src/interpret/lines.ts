import { type Cell, type DecimalMark, parseFigure, parsePeriod } from "@fvb/taxonomy";
import type { RawCell, RawRow } from "../grid.js";
import { printAs, type TaggedCell } from "../inline/index.js";

export interface Figure {
  raw: RawCell;
  cell: Cell;
}

/** A row, sorted into its words and its figures. */
export interface Line {
  /** Every cell, with stray `$`, `)` and `%` joined to their figures. */
  cells: RawCell[];
  /** Empty unless the row reports figures. A heading's years are not figures. */
  figures: Figure[];
  /** The cells left of the first figure, or all of them. */
  words: RawCell[];
  place: string | undefined;
}

const PREFIX = /^(?:[A-Z]{0,2}\p{Sc} ?\(?|\( ?\p{Sc}?|RMB|CHF|Rs\.?)$/u;
const SUFFIX = /^(?:\)? ?%\)?|\)|\)? ?(?:pts?|bps?|pp|x)\.?)(?: ?\(\w\))*$/;
const YEAR = /^(?:19[5-9]\d|20\d\d)(?:\.0|(?: ?\(\w\)|\*)*)$/;

/** Stands where a figure would, and says that there is none. */
export const PLACEHOLDER =
  /^\p{Sc}? ?(?:#?n\/?[am]|n\.[am]\.?|none|null|nan|\*+|#[a-z/0]+[!?]|upgrade|\.{2,3}|…)(?: ?%)?$/iu;

/** What the corner above the labels holds. */
const CORNER =
  /^\(|\b(?:millions?|thousands?|billions?|000s?|ended|ending|as (?:of|at)|fiscal|years?|periods?|quarters?|dates?|unaudited)\b|^(?:line[ _]?)?(?:items?|accounts?|category|description|particulars|metric|label|name)$|\b3[01],?$/i;

export function toLines(rows: readonly RawRow[], mark: DecimalMark): Line[] {
  const margin = rows.reduce((least, row) => Math.min(least, row.cells[0]?.start ?? least), Infinity);
  let previous: Line | undefined;
  let dated = false;
  return rows.map((row) => {
    const cells = joinFragments(row.cells);
    let figures = figuresOf(cells, mark, margin);
    if (figures.length > 0 && areDates(cells, figures, dated, previous)) figures = [];
    const first = figures[0]?.raw;
    dated ||= first !== undefined || cells.slice(1).some((cell) => parsePeriod(cell.text));
    previous = { cells, figures, words: first ? cells.slice(0, cells.indexOf(first)) : cells, place: row.place };
    return previous;
  });
}

function joinFragments(cells: readonly RawCell[]): RawCell[] {
  const joined: RawCell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (last && PREFIX.test(last.text) && /^[-–—(.\d]/.test(cell.text)) {
      joined[joined.length - 1] = { ...cell, text: last.text + cell.text, start: last.start };
    } else if (last && SUFFIX.test(cell.text) && /[-–—\d)]$/.test(last.text) && !YEAR.test(last.text)) {
      joined[joined.length - 1] = { ...last, text: last.text + cell.text };
    } else joined.push(cell);
  }
  return joined.length > 1 && joined.some((cell) => /\d/.test(cell.text) && !YEAR.test(cell.text))
    ? joined.filter((cell) => !/^\p{Sc}$/u.test(cell.text))
    : joined;
}

function figuresOf(cells: readonly RawCell[], mark: DecimalMark, margin: number): Figure[] {
  const figures: Figure[] = [];
  for (const raw of cells) {
    const cell = figureOf(raw, mark);
    if (cell) figures.push({ raw, cell });
  }
  const [first] = figures;
  if (!first || first.raw !== cells[0] || first.cell.fact) return figures;
  // A number that opens a row is its label if it is a year or stands at the margin, and a code if words follow it.
  const next = cells[1];
  const worded =
    next !== undefined && next !== figures[1]?.raw && /\p{L}{2}/u.test(next.text) && !PLACEHOLDER.test(next.text);
  const labelled = YEAR.test(first.raw.text) && figures.some(({ raw }) => !YEAR.test(raw.text));
  return worded || labelled || first.raw.start === margin ? figures.slice(1) : figures;
}

function figureOf({ figure, text }: RawCell, mark: DecimalMark): Cell | undefined {
  if (!figure) return parseFigure(text, mark);
  if (!figure.fact) return figure;
  const negative =
    /^[^\p{L}\d]*(?:\([^\p{L}\d]*[\d.,]+[^\p{L}\d]*$|\([^\p{L}\d]*[\d.,]+ ?%? ?\)|[-−–][^\p{L}\d]*\d)/u.test(text);
  return printAs(figure as TaggedCell, negative);
}

/** Whether a row's only numbers are the years or dates that head its columns. */
function areDates(
  cells: readonly RawCell[],
  figures: readonly Figure[],
  dated: boolean,
  previous: Line | undefined,
): boolean {
  const isDate = ({ raw, cell }: Figure): boolean =>
    !cell.fact && (YEAR.test(raw.text) || (/^20\d{6}$/.test(raw.text) && parsePeriod(raw.text) !== undefined));
  const years = figures.filter(isDate);
  if (years.length === 0) return false;
  // Footnote marks and rules in a heading look like figures too.
  if (!figures.every((figure) => isDate(figure) || /^(?:\(\d\)|[-–—]+)$/.test(figure.raw.text))) return false;
  const label = cells[0] === figures[0]?.raw ? "" : (cells[0]?.text ?? "");
  if (!dated || label === "" || (CORNER.test(label) && !/\b(?:beginning|end) of\b/i.test(label))) return true;
  const steps = years.slice(1).map(({ cell }, index) => Math.abs(cell.value - (years[index]?.cell.value ?? 0)));
  return steps.length > 0 && steps.every((step) => step === 1) && (steps.length > 1 || !previous?.figures.length);
}

export function isCorner(text: string): boolean {
  return CORNER.test(text);
}

export function textOf(cells: readonly RawCell[]): string {
  return cells.length === 1 ? (cells[0]?.text ?? "") : cells.map((cell) => cell.text).join(" ");
}
