import type { FilingDescription } from "../chunk.js";
import { familyOf } from "../knowledge/forms.js";
import type { StoredFigure, StoredRow } from "./stored.js";

/** A span of a company's own calendar. */
export interface Time {
  /** Its end, as months since the start of fiscal year 0. */
  end: number;
  months: number;
}

const MONTH_MS: number = (365.25 / 12) * 86_400_000;
/** Years of 52 and 53 weeks drift against the months. */
const MOST_DRIFT = 0.4;

export function fiscalTime(year: number, quarter: number | undefined, months: number): Time {
  return { end: 12 * year + 3 * (quarter ?? 4), months };
}

export function timeName({ end, months }: Time): string {
  const [year, month] = [Math.ceil(end / 12) - 1, ((end - 1) % 12) + 1];
  if (months === 12 && month === 12) return `FY${year}`;
  const quarter = `Q${Math.ceil(month / 3)} FY${year}`;
  return months === 3 ? quarter : `the ${months} months to ${quarter}`;
}

/** The period that a report is for. */
export function ownTime({ year, quarter, form }: FilingDescription): Time | undefined {
  if (year === undefined || (quarter === undefined && familyOf(form) === "quarterly")) return undefined;
  return fiscalTime(year, quarter, quarter === undefined ? 12 : 3);
}

/** Where a day or a month falls in the calendar of a filing's company, if it is the end of one of its months. */
export function endOf(date: string, filing: FilingDescription): number | undefined {
  const own = ownTime(filing);
  if (!own) return undefined;
  // A column that is headed by a year alone is that fiscal year.
  if (date.length === 4) return own.end + 12 * (Number(date) - (filing.year ?? 0));
  if (!filing.periodEnd) return undefined;
  const months = (Date.parse(date.length === 7 ? `${date}-28` : date) - Date.parse(filing.periodEnd)) / MONTH_MS;
  return Math.abs(months - Math.round(months)) <= MOST_DRIFT ? own.end + Math.round(months) : undefined;
}

export function isBalance({ period, concept }: StoredFigure, { kind }: StoredRow): boolean {
  return concept ? !period.start && !period.months : kind === "balance-sheet";
}

/** Whether a figure is for a time: a balance at its end, or a flow over all of it. */
export function isFor(time: Time, figure: StoredFigure, row: StoredRow, filing: FilingDescription): boolean {
  const { start, end, months } = figure.period;
  const own = ownTime(filing);
  if (!own || time.end > own.end || endOf(end, filing) !== time.end) return false;
  if (isBalance(figure, row)) return true;
  const length = start ? (Date.parse(end) - Date.parse(start)) / MONTH_MS : (months ?? (own.months === 12 ? 12 : 0));
  // A quarter may have 12 to 17 weeks.
  return Math.abs(length - time.months) < 1;
}
