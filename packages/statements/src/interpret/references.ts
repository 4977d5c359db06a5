import { around, parsePeriod, says } from "@fvb/taxonomy";
import type { RawCell } from "../grid.js";
import { figureIn, type Lane, overlap } from "./lanes.js";
import { type Figure, type Line, textOf } from "./lines.js";

/**
 * Whether a column holds note numbers, page numbers, account codes, years or footnote marks.
 * `leads` says that it is the first of several.
 */
export function isReference(lane: Lane, headings: readonly string[], leads: boolean): boolean {
  const heading = headings.at(-1) ?? "";
  if (says(headings[0] ?? "", "pageColumn")) return true;
  if (says(heading, "referenceColumn") || (leads && headings.some((text) => says(text, "referenceColumn"))))
    return allMatch(lane, /^\(?\d{1,10}(?:[.,] ?\d{1,2})*\)?(?: ?\([a-z]{1,4}\)|[a-zA-Z])?$/);
  if (leads && allMatch(lane, /^\[\d{1,2}\]$/)) return true;
  if (parsePeriod(heading)) return false;
  if (allMatch(lane, /^(?:19|20)\d\d$/))
    return lane.lines.length > 2 || says(heading, "yearColumn") || says(heading, "maturity");
  if (heading !== "") return false;
  return allMatch(lane, /^(?:\(\d\)|[-–—])$/) || (allMatch(lane, /^[1-9]\d{0,2}$/) && numbersEntries(lane, leads));
}

/** Whether the first column holds note numbers, as it has gaps and is the only one with no heading over it. */
export function isBareNotes([lane, ...others]: readonly Lane[], header: readonly RawCell[][]): boolean {
  const isHeaded = (each: Lane): boolean => header.some((cells) => cells.some((cell) => overlap(cell, each) > 0));
  if (!lane || lane.lines.length >= (others[0]?.lines.length ?? 0) || isHeaded(lane)) return false;
  return others.every(isHeaded) && allMatch(lane, NOTES_CELL);
}

const NOTE = String.raw`[A-Z]?\d{1,2}(?:\.\d{1,2}){0,2}(?: ?\([a-z]{1,4}\)|[a-zA-Z]\b)?`;
const NOTES = String.raw`${NOTE}(?:(?: ?[,;&/] ?|,? \p{Ll}{1,3} )${NOTE})*`;
const EACH_NOTE = new RegExp(NOTE, "g");
const NOTES_CELL = new RegExp(String.raw`^\[?${NOTES}[\],]?$`, "u");
const NOTES_FIRST = new RegExp(String.raw`^\.? (${NOTES})(?![\d%])`, "iu");

/** The cells after a row's label that name notes, and are in no column of figures: "8, 35", "Note 4". */
export function noteCells(line: Line, lanes: readonly Lane[]): RawCell[] {
  // Most rows are a label and its figures, and nothing else.
  const placed = lanes.reduce((count, lane) => count + (figureIn(lane, line) ? 1 : 0), 0);
  if (line.cells.length === placed + 1 && line.cells[0] !== line.figures[0]?.raw) return [];
  const read = new Set(lanes.map((lane) => figureIn(lane, line)?.raw));
  return line.cells.filter(
    (cell, index) =>
      index > 0 &&
      !read.has(cell) &&
      cell.end <= (lanes.at(-1)?.start ?? 0) &&
      namesNotes(cell.text) &&
      !lanes.some((lane) => overlap(lane, cell) > 0),
  );
}

function namesNotes(text: string): boolean {
  const [, word = "", rest = ""] = /^(\p{L}{3,5}\.?) (.+)/u.exec(text) ?? [];
  return NOTES_CELL.test(text) || (says(word, "referenceColumn") && NOTES_CELL.test(rest));
}

/** The notes that a row refers to, in such cells or in its label. */
export function notesOf(beside: readonly RawCell[], label: string): string[] {
  if (beside.length === 0 && !/(?:[([,–—-]| \S+ ).*\d/.test(label)) return [];
  const text = beside.length > 0 ? textOf(beside) : NOTES_FIRST.exec(around(label, "noteReference")?.after ?? "")?.[1];
  return text?.match(EACH_NOTE) ?? [];
}

function allMatch(lane: Lane, pattern: RegExp): boolean {
  const matches = ({ raw, cell }: Figure): boolean => !cell.fact && pattern.test(raw.text);
  return lane.lines.length > 0 && lane.lines.every((line) => matches(figureIn(lane, line) as Figure));
}

/** With no heading, small numbers that rise are the pages of a table of contents, or notes beside larger figures. */
function numbersEntries(lane: Lane, leads: boolean): boolean {
  const { lines } = lane;
  const values = lines.map((line) => figureIn(lane, line)?.cell.value ?? 0);
  const falls = values.filter((value, index) => value < (values[index - 1] ?? 0)).length;
  if (lines.length < 4 || falls > lines.length / 10) return false;
  const labels = lines.map(({ words }) => words[0]?.text ?? "");
  if (leads) return values.every((value) => value < 60) && !labels.some((label) => says(label, "totalFirst"));
  return labels.filter((label) => says(label, "contentsEntry")).length > labels.length / 4;
}
