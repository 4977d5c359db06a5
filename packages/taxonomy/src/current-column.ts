import type { Period, Statement } from "./statement.js";

const DAYS_IN_MONTH = 30.4;
const DAY_MS = 86_400_000;

function lengthOf({ start, end, months }: Period): number {
  return months ?? (start ? (Date.parse(end) - Date.parse(start)) / DAY_MS / DAYS_IN_MONTH : 0);
}

/**
 * The column that a statement reports on: the entity's latest and, in a quarterly report, the year to date, which is
 * the period that all three statements share. Where no column has a date, it is the first.
 */
export function currentColumn({ columns }: Statement): number {
  let best = 0;
  let latest: Period | undefined;
  columns.forEach(({ period, members }, index) => {
    if (!period || members) return;
    if (latest && (period.end < latest.end || (period.end === latest.end && lengthOf(period) <= lengthOf(latest))))
      return;
    best = index;
    latest = period;
  });
  return best;
}
