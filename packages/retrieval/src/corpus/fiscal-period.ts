import type { FilingDescription } from "../chunk.js";
import { familyOf } from "../knowledge/forms.js";
import { addDays, yearOf } from "../text/dates.js";

/** An annual report is due within four months of its year's end, and a quarterly one within 45 days. */
const FILING_LAG_DAYS: Partial<Record<string, number>> = { annual: 125, quarterly: 45 };
/** A year of 52 or 53 weeks may end in the first days of January. */
const OVERRUN_DAYS = 10;

/** The best guess at a fiscal year that the filing does not state. */
export function estimateYear({ form, periodEnd, filed }: FilingDescription): number | undefined {
  const lag = FILING_LAG_DAYS[familyOf(form) ?? ""];
  if (periodEnd) return yearOf(addDays(periodEnd, lag ? -OVERRUN_DAYS : 0));
  return filed ? yearOf(addDays(filed, -(lag ?? 0))) : undefined;
}

/** The calendar quarter that a quarterly report covers, as `[year, quarter]`. */
export function calendarQuarter({ form, periodEnd, filed }: FilingDescription): [number, number] | undefined {
  if (familyOf(form) !== "quarterly") return undefined;
  const middle = periodEnd ? addDays(periodEnd, -45) : filed && addDays(filed, -80);
  return middle ? [yearOf(middle), Math.ceil(Number(middle.slice(5, 7)) / 3)] : undefined;
}
