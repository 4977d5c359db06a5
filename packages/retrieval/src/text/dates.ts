import { MONTH_NAMES, monthNumber } from "@fvb/taxonomy";

const DAY_MS = 86_400_000;

/** Sources of regular expressions, to be used without regard to case. They capture nothing. */
export const MONTH: string = `(?:${MONTH_NAMES.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|sept)\\.?`;
export const YEAR: string = String.raw`(?:19[89]\d|20[0-4]\d)`;
const DAY: string = String.raw`[0-3]?\d(?:st|nd|rd|th)?`;
export const DATE: string = String.raw`(?:${MONTH}\s*${DAY}[\s,]+${YEAR}|${DAY}[\s-]+(?:of\s+)?${MONTH}[\s,-]+${YEAR}|${YEAR}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/${YEAR})`;

/** From 1, or 0 if the text names no month. */
export function monthIn(text: string): number {
  return (
    text
      .match(/\p{L}{3,}/gu)
      ?.map(monthNumber)
      .find(Boolean) ?? 0
  );
}

/** A day as `YYYY-MM-DD`. Figures alone have the month first, unless it would be above 12 or points part them. */
export function isoDate(text: string): string | undefined {
  const compact = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1);
  const figures = (compact ?? text.match(/\d+/g) ?? []).slice(0, 3).map(Number);
  const year = figures.find((figure) => figure > 1900);
  const rest = figures.filter((figure) => figure !== year);
  if (year !== figures[0] && (Number(rest[0]) > 12 || /^\d\d?\.\d/.test(text))) rest.reverse();
  const month = monthIn(text) || rest.shift();
  const [day] = rest;
  if (!year || !month || !day) return undefined;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}
