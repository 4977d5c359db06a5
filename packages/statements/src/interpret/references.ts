import { parsePeriod } from "@fvb/taxonomy";
import type { Lane } from "./lanes.js";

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
