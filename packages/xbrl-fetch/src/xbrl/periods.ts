import { interned, MONTH_NAMES, type Period, remembered } from "@fvb/taxonomy";

const DAY_MS = 86_400_000;
const DAYS_IN_MONTH = 365.25 / 12;

/** The facts of a context share its period. */
const keys: WeakMap<Period, string> = new WeakMap();
const timeOf = /* @__PURE__ */ remembered(Date.parse);

export function periodKey(period: Period): string {
  if (!period.start) return period.end;
  let key = keys.get(period);
  if (key === undefined) {
    key = interned(`${period.end}/${period.start}`);
    keys.set(period, key);
  }
  return key;
}

export function daysBetween(from: string, to: string): number {
  return (timeOf(to) - timeOf(from)) / DAY_MS;
}

/** Zero for a balance. */
export function lengthInDays(period: Period): number {
  return period.start ? daysBetween(period.start, period.end) + 1 : 0;
}

export function quartersIn(period: Period): number {
  return Math.round(lengthInDays(period) / DAYS_IN_MONTH / 3);
}

/** Whether a balance at `date` opens the period. Some filers start a period on the day that the last one ended. */
export function opensPeriod(date: string, period: Period): boolean {
  if (!period.start || date > period.start) return false;
  return date < period.end && daysBetween(date, period.start) <= 1;
}

/** The order of a statement's columns: balances and short periods first, each from the latest back. */
export function comparePeriods(a: Period, b: Period): number {
  return quartersIn(a) - quartersIn(b) || daysBetween(a.end, b.end);
}

export const dateLabel: (date: string) => string = /* @__PURE__ */ remembered((date) => {
  const [year, month, day] = date.split("-");
  const name = MONTH_NAMES[Number(month) - 1];
  return name ? `${name} ${Number(day)}, ${year}` : date;
});

export function periodLabel(period: Period): string {
  if (!period.start) return dateLabel(period.end);
  const months = Math.round(lengthInDays(period) / DAYS_IN_MONTH);
  if (months === 12) return `Year ended ${dateLabel(period.end)}`;
  return months > 1
    ? `${months} months ended ${dateLabel(period.end)}`
    : `${dateLabel(period.start)} to ${dateLabel(period.end)}`;
}
