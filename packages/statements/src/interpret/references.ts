import { monthsOf, parsePeriod } from "@fvb/taxonomy";
import type { Lane } from "./lanes.js";

/** Whether a column holds note numbers, page numbers, account codes, years or footnote marks. */
export function isReference(lane: Lane, headings: readonly string[], leftmost: boolean): boolean {
  const every = (pattern: RegExp): boolean => {
    for (const { raw, cell } of lane.figures.values()) if (cell.fact || !pattern.test(raw.text)) return false;
    return true;
  };
  const heading = headings.at(-1) ?? "";
  if (
    /^(?:notes?|pages?|ref(?:erence)?|schedule|account|acct|code|exhibit|item|line|cik)(?:\(s\))?\.?(?: ?(?:no\.?|number|#|ref\.?|code))?$/i.test(
      heading,
    )
  ) {
    return every(/^\(?\d{1,10}(?:[.,] ?\d{1,2})*\)?$/);
  }
  if (/^pages?\b/i.test(headings[0] ?? "")) return true;
  if (every(/^(?:19|20)\d\d$/) && (lane.figures.size > 2 || /year|matur|due|date|expir/i.test(heading))) return true;
  if (heading !== "" && !(leftmost && monthsOf(heading) && !parsePeriod(heading))) return false;
  return every(/^(?:\(\d\)|[-–—])$/) || (lane.figures.size > 3 && every(/^[1-9]\d{0,2}$/) && ascends(lane));
}

function ascends(lane: Lane): boolean {
  const values = [...lane.figures.values()].map(({ cell }) => cell.value);
  return values.filter((value, index) => value < (values[index - 1] ?? 0)).length <= values.length / 10;
}
