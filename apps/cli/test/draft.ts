import { readFileSync } from "node:fs";
import { expect } from "vitest";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** A short annual report with statements, notes and prose, which foots and ties. */
export const DRAFT = fixture("draft.html");
export const LAST_YEAR = fixture("last-year.html");

/** Each change is a text and its replacement, made at the first place after the text of `from`. */
export function edited(from, ...changes) {
  const at = DRAFT.indexOf(from);
  const rest = changes.reduce((html, [before, after]) => {
    expect(html).toContain(before);
    return html.replace(before, after);
  }, DRAFT.slice(at));
  return DRAFT.slice(0, at) + rest;
}
