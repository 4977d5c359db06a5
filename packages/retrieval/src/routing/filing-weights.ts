import { calendarQuarter } from "../corpus/fiscal-period.js";
import { type FormFamily, familyOf } from "../knowledge/forms.js";
import { addDays, yearOf } from "../text/dates.js";
import type { IndexedFiling } from "./companies.js";
import type { NamedPeriod } from "./periods.js";

/** What, besides its period, draws a question to some filings. */
export interface Leaning {
  /** Forms that the question names. */
  named: readonly FormFamily[];
  /** Forms where its subject is usually reported. */
  usual: readonly FormFamily[];
  /** It asks for an outlook, which is given before the period or during it. */
  forward: boolean;
}

/** From here up, a filing is one of the period's own. */
export const OWN_PERIOD = 0.65;
/** A filing of another time is still found, if nothing nearer matches half as well. */
const UNRELATED = 0.35;
const DAY_LENGTH: number = "YYYY-MM-DD".length;

/** How likely a filing is to hold what is asked about a period, as a factor for its scores. */
export function filingWeight(filing: IndexedFiling, period: NamedPeriod | undefined, leaning: Leaning): number {
  const family = familyOf(filing.form);
  const isNamed = family !== undefined && leaning.named.includes(family);
  const isUsual = family !== undefined && leaning.usual.includes(family);
  const fit = period ? periodFit(filing, period, leaning, isNamed || isUsual) : 1;
  // An annual report to shareholders and an earnings release repeat the filing, which is the one to cite.
  const isCopy = (family === "annual" || family === "earnings") && !/^\d/.test(filing.form ?? "") && !isUsual;
  const weight = fit * (isUsual ? 1.1 : 1) * (isCopy ? 0.95 : 1);
  // "The 8-K of July 1" is not the annual report whose year ended the day before.
  return leaning.named.length > 0 && !isNamed ? Math.min(0.55 * weight, 0.99 * OWN_PERIOD) : weight;
}

function periodFit(filing: IndexedFiling, period: NamedPeriod, leaning: Leaning, favoured: boolean): number {
  if (period.date && isDated(filing, period.date)) return period.date.length === DAY_LENGTH ? 1.8 : 1.25;
  if (filing.year === undefined || period.year === undefined) return OWN_PERIOD;
  const filedThen = filing.filed !== undefined && yearOf(filing.filed) === period.year;
  if (period.basis === "filing" && filing.filed) return filedThen ? 1 : UNRELATED;
  const fiscal = period.quarter ? quarterFit(filing, period) : yearFit(filing, period.year, leaning.forward, favoured);
  return Math.max(fiscal, filedThen && !period.quarter && period.basis !== "fiscal" ? 0.85 : 0);
}

/** People give the last day of the month for a period that ends on the nearest Saturday. */
function isDated({ periodEnd, filed, doc, form }: IndexedFiling, date: string): boolean {
  if (periodEnd?.startsWith(date) || filed?.startsWith(date) || doc?.includes(date)) return true;
  const slack = familyOf(form) === "current" ? 1 : 6;
  return (
    date.length === DAY_LENGTH && !!periodEnd && periodEnd >= addDays(date, -slack) && periodEnd <= addDays(date, slack)
  );
}

function closesYear({ form, quarter }: IndexedFiling): boolean {
  return familyOf(form) === "annual" || quarter === 4;
}

function yearFit(filing: IndexedFiling, year: number, forward: boolean, favoured: boolean): number {
  const later = (filing.year ?? 0) - year;
  if (later === 0) {
    if (closesYear(filing)) return forward ? 0.9 : 1;
    if (favoured) return filing.quarter && !forward ? 0.85 : 1;
    return filing.quarter || familyOf(filing.form) === "quarterly" ? 0.7 : 0.85;
  }
  // A proxy statement reports on the year before it is filed.
  if (later === 1 && familyOf(filing.form) === "proxy") return 0.85;
  if (!closesYear(filing)) return Math.abs(later) === 1 ? 0.45 : UNRELATED;
  if (later === -1) return forward ? 1 : 0.5;
  // The next two annual reports print the year as a comparative.
  return later === 1 ? 0.6 : later === 2 ? 0.5 : UNRELATED;
}

function quarterFit(filing: IndexedFiling, { year = 0, quarter, basis }: NamedPeriod): number {
  if (filing.year === year && filing.quarter === quarter) return 1;
  const [calendarYear, calendar] = calendarQuarter(filing) ?? [];
  if (calendarYear === year && calendar === quarter) {
    if (filing.quarter === undefined) return 1;
    if (basis !== "fiscal") return 0.62;
  }
  if (filing.year !== year) return filing.year === year + 1 && filing.quarter === quarter ? 0.55 : UNRELATED;
  if (closesYear(filing)) return quarter === 4 ? 0.95 : 0.6;
  return filing.quarter === undefined && calendar === undefined ? 0.6 : 0.5;
}
