import { parsePeriod } from "@fvb/taxonomy";
import { type Lane, overlap } from "./lanes.js";
import type { Line } from "./lines.js";

const REFERENCE_HEADING =
  /^(?:notes?|ref(?:erence)?|schedule|account|acct|code|exhibit|item|line|cik)(?:\(s\))?\.?(?: ?(?:no\.?|number|#|ref\.?|code))?$/i;
const CONTENTS_ENTRY =
  /^(?:item|part|note|report|signatures?|exhibits?|schedule)\b|\bstatements? of\b|\bbalance sheets?\b/i;

/**
 * Whether a column holds note numbers, page numbers, account codes, years or footnote marks.
 * `leads` says that it is the first of several.
 */
export function isReference(lane: Lane, headings: readonly string[], leads: boolean): boolean {
  const heading = headings.at(-1) ?? "";
  if (/^pages?\b/i.test(headings[0] ?? "")) return true;
  if (REFERENCE_HEADING.test(heading)) return allMatch(lane, /^\(?\d{1,10}(?:[.,] ?\d{1,2})*\)?$/);
  if (parsePeriod(heading)) return false;
  if (allMatch(lane, /^(?:19|20)\d\d$/)) return lane.figures.size > 2 || /year|matur|due|date|expir/i.test(heading);
  if (heading !== "") return false;
  return allMatch(lane, /^(?:\(\d\)|[-–—])$/) || (allMatch(lane, /^[1-9]\d{0,2}$/) && numbersEntries(lane, leads));
}

const NOTE = String.raw`[A-Z]?\d{1,2}(?:\.\d{1,2}){0,2}(?: ?\([a-z]{1,4}\)|[a-zA-Z]\b)?`;
const NOTES = String.raw`${NOTE}(?:(?: ?[,;&/] ?|,? \p{Ll}{1,3} )${NOTE})*`;
const EACH_NOTE = new RegExp(NOTE, "g");
const NOTES_CELL = new RegExp(`^${NOTES}$`, "u");
const NOTES_IN_LABEL = new RegExp(String.raw`(?:[(\[,–—-] ?|\bsee )notes? (${NOTES})(?![\d%])`, "iu");

/** The notes that a row refers to: in its label, or in a cell after it that is in no column of figures. */
export function notesOf({ cells }: Line, label: string, lanes: readonly Lane[]): string[] {
  const beside = cells.find(
    (cell, index) =>
      index > 0 &&
      cell.end <= (lanes.at(-1)?.start ?? 0) &&
      !lanes.some((lane) => overlap(lane, cell) > 0) &&
      NOTES_CELL.test(cell.text),
  );
  return (beside?.text ?? NOTES_IN_LABEL.exec(label)?.[1])?.match(EACH_NOTE) ?? [];
}

function allMatch(lane: Lane, pattern: RegExp): boolean {
  for (const { raw, cell } of lane.figures.values()) if (cell.fact || !pattern.test(raw.text)) return false;
  return true;
}

/** With no heading, small numbers that rise are the pages of a table of contents, or notes beside larger figures. */
function numbersEntries(lane: Lane, leads: boolean): boolean {
  const lines = [...lane.figures.keys()];
  const values = [...lane.figures.values()].map(({ cell }) => cell.value);
  const falls = values.filter((value, index) => value < (values[index - 1] ?? 0)).length;
  if (lines.length < 4 || falls > lines.length / 10) return false;
  const labels = lines.map(({ words }) => words[0]?.text ?? "");
  if (leads) return values.every((value) => value < 60) && !labels.some((label) => /^total/i.test(label));
  return labels.filter((label) => CONTENTS_ENTRY.test(label)).length > labels.length / 4;
}
