import { type Cell, says } from "@fvb/taxonomy";
import type { RawCell, RawRow } from "../grid.js";
import { isScaleNote } from "./scale-note.js";

export interface Figure {
  raw: RawCell;
  cell: Cell;
}

/** A row, sorted into its words and its figures. */
export interface Line extends Pick<RawRow, "apart" | "running" | "continues"> {
  /** Every cell, with stray `$`, `)` and `%` joined to their figures. */
  cells: RawCell[];
  /** Empty unless the row reports figures. A heading's years are not figures. */
  figures: Figure[];
  /** The cells left of the first figure, or all of them. */
  words: RawCell[];
  place: string | undefined;
  /** Its row in the table that it is a part of, once that is sorted into lanes. */
  index: number;
}

const PREFIX = /^(?:[A-Z]{0,2}\p{Sc} ?\(?|\( ?\p{Sc}?|RMB|CHF|Rs\.?)$/u;
const SUFFIX = /^(?:\)? ?%\)?|\)|\)? ?(?:pts?|bps?|pp|x)\.?)(?: ?\(\w\))*$/;
export const YEAR: RegExp =
  /^(?:19[5-9]\d|20\d\d)(?:\.0| (?:\p{Sc}|[A-Z]{3}) ?(?:[kmMb]|bn|million)?|(?: ?\(\w\)|\*)*)$/u;

/** What a draft puts where a figure is still to come. */
export const LEFT_OPEN: RegExp =
  /^[\p{Sc}( ]*(?:\[[●•·*_?x,. ]*\]|\[\p{L}[\p{L} ]{2,20}\]|\[?(?:[●•]+|x{2,3}(?:[,.]x+)*|x(?:[,.]x+)+|tb[acd]|\?+)\]?)[)% ]*$/iu;
const NO_FIGURE = /^\p{Sc}? ?(?:#?n\/?[am]|n\.[am]\.?|none|null|nan|\*+|#[a-z/0]+[!?]|upgrade|\.{2,3}|…)(?: ?%)?$/iu;

/** Stands where a figure would, and says that there is none. */
export const PLACEHOLDER: RegExp = new RegExp(`${NO_FIGURE.source}|${LEFT_OPEN.source}`, "iu");

/** Whether a row has a label, and after it only what a draft leaves open or a spreadsheet could not calculate. */
export function awaitsFigures({ cells }: Line): boolean {
  const open = cells.slice(1).filter(({ text }) => !/^\p{Sc}$/u.test(text));
  return open.length > 0 && open.every(({ text }) => LEFT_OPEN.test(text) || /^#[A-Z/0]+[!?]$/.test(text));
}

/** Of a longer cell only the start and end can matter, and leaving out the rest bounds the work of every pattern. */
const MAX_TEXT = 1000;

function shortened(text: string): string {
  return `${text.slice(0, MAX_TEXT / 2 - 2)} … ${text.slice(2 - MAX_TEXT / 2)}`;
}

export function isFragment({ text }: RawCell): boolean {
  if (text.length > MAX_TEXT) return true;
  return !opensWithDigit(text) && (PREFIX.test(text) || SUFFIX.test(text));
}

function opensWithDigit(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= 48 && code <= 57;
}

/** Joins `$`, `(`, `)` and `%` in cells of their own to their figures. */
export function joinFragments(cells: readonly RawCell[]): RawCell[] {
  const joined: RawCell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (last && PREFIX.test(last.text) && /^[-–—(.\d]/.test(cell.text)) {
      joined[joined.length - 1] = { ...cell, text: last.text + cell.text, start: last.start };
    } else if (last && SUFFIX.test(cell.text) && /[-–—\d)]$/.test(last.text) && !YEAR.test(last.text)) {
      joined[joined.length - 1] = { ...last, text: last.text + cell.text };
    } else joined.push(cell.text.length > MAX_TEXT ? { ...cell, text: shortened(cell.text) } : cell);
  }
  return joined.length > 1 && joined.some((cell) => /\d/.test(cell.text) && !YEAR.test(cell.text))
    ? joined.filter((cell) => !/^\p{Sc}$/u.test(cell.text))
    : joined;
}

export function isCorner(text: string): boolean {
  return says(text, "corner") || isScaleNote(text);
}

export function textOf(cells: readonly RawCell[]): string {
  return cells.length === 1 ? (cells[0]?.text ?? "") : cells.map((cell) => cell.text).join(" ");
}
