import type { Unread } from "@fvb/taxonomy";
import { figureIn, type Lane, overlap } from "./lanes.js";
import { LEFT_OPEN, type Line } from "./lines.js";

/** A mistyped figure, a character that was lost, or a spreadsheet's error. */
const GARBLED = /[\d\ufffd]|^#(?!n\/a)[a-z]/i;
/** A date, a length of time, a range or a heading is an entry of another kind, and no damaged figure. */
const OTHER_ENTRY = /^(?!#).*\p{L}{3}|\d ?[-–—/:] ?\p{Sc}?\d|%[-– ]+\d|^\p{Sc}? ?['’‘]?000/u;
const LONGEST = 24;

/** The cells of a row that stand in a column of figures, and give none. */
export function unreadIn(line: Line, lanes: readonly Lane[]): Unread[] {
  // Where rows are not in line, a figure that ran into its label cannot be told from the label's own number.
  if (line.cells.length <= line.figures.length + 1 && line.figures.length >= lanes.length) return [];
  const [run] = /(?<= )\(?\d{1,3}(?:[,.]\d{3})+\)?$/.exec(line.words.at(-1)?.text ?? "") ?? [];
  const blank = lanes.findIndex((lane) => !figureIn(lane, line));
  if (run && blank >= 0 && line.figures.some(({ raw }) => raw.doubt === "column"))
    return [{ column: blank, text: run, ...(line.place && { place: line.place }) }];
  if (line.cells.length <= line.figures.length + 1) return [];
  const read = new Set(line.figures.map(({ raw }) => raw));
  const unread: Unread[] = [];
  for (const cell of line.cells.slice(1)) {
    const { text, at, place = line.place } = cell;
    if (read.has(cell) || text.length >= LONGEST) continue;
    const placeholder = LEFT_OPEN.test(text);
    if (!placeholder && (!GARBLED.test(text) || OTHER_ENTRY.test(text))) continue;
    const column = lanes.findIndex((lane) => !figureIn(lane, line) && overlap(lane, cell) > 0);
    if (column >= 0 && unread.at(-1)?.column !== column)
      unread.push({ column, text, ...(placeholder && { placeholder }), ...(place && { place }), ...(at && { at }) });
  }
  return unread;
}
