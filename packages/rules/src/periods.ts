import { type Period, remembered } from "@fvb/taxonomy";
import { type Figure, headingOf } from "./ledger.js";

const DAY_MS = 86_400_000;
const DAYS_PER_MONTH = 365.25 / 12;
/** A 52- or 53-week calendar, or a 16-week quarter given in months, moves a period's end by up to this. */
const CALENDAR_SLACK_DAYS = 12;

const dayOf: (date: string) => number = /* @__PURE__ */ remembered(
  (date) => Date.parse(date.length === 10 ? date : `${date}${date.length === 4 ? "-12-31" : "-28"}`) / DAY_MS,
);

export function monthsOf(period: Period | undefined): number | undefined {
  if (period?.start === undefined) return period?.months;
  return Math.round((dayOf(period.end) - dayOf(period.start)) / DAYS_PER_MONTH);
}

/** Whether two dates agree as far as both are given: `2023` agrees with `2023-09-30`. */
function sameDate(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a);
}

/** Whether two figures are at, or run to, the same date. Undated ones match by their columns' headings. */
export function sameEnd(a: Figure, b: Figure): boolean {
  if (a.period && b.period) return sameDate(a.period.end, b.period.end);
  return !a.period && !b.period && headingOf(a).toLowerCase() === headingOf(b).toLowerCase();
}

/** Whether two figures end together, and cover the same months where both say. */
export function samePeriod(a: Figure, b: Figure): boolean {
  if (!sameEnd(a, b)) return false;
  const [first, second] = [monthsOf(a.period), monthsOf(b.period)];
  return first === undefined || second === undefined || Math.round(first) === Math.round(second);
}

/** Whether a balance stands where a period of flows begins. A period of unknown length is taken as `months`. */
export function opens(balance: Period | undefined, flows: Period | undefined, months: number): boolean {
  if (!balance || !flows) return false;
  const start = flows.start ? dayOf(flows.start) : dayOf(flows.end) - (flows.months ?? months) * DAYS_PER_MONTH;
  return Math.abs(dayOf(balance.end) - start) <= CALENDAR_SLACK_DAYS;
}

/** The one figure that passes a test. With several, nothing says which is meant. */
export function only(figures: readonly Figure[], test: (figure: Figure) => boolean): Figure | undefined {
  let found: Figure | undefined;
  for (const figure of figures) {
    if (!test(figure)) continue;
    if (found && found.amount !== figure.amount) return undefined;
    found ??= figure;
  }
  return found;
}
