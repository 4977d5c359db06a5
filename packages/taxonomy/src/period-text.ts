import type { Period } from "./statement.js";

/** Reads the period that a heading names. */
export function parsePeriod(text: string): Period | undefined {
  const end = /(?<!\d)(?:19|20)\d\d(?:-\d\d){0,2}(?!\d)/.exec(text)?.[0];
  return end === undefined ? undefined : { end };
}
