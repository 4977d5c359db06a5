import type { Statement } from "@fvb/taxonomy";
import type { FilingDescription } from "../chunk.js";
import { familyOf } from "../knowledge/forms.js";
import { addDays, yearOf } from "../text/dates.js";

/** An annual report is due within four months of its year's end, and a quarterly one within 45 days. */
const FILING_LAG_DAYS: Partial<Record<string, number>> = { annual: 125, quarterly: 45 };
/** A year of 52 or 53 weeks may end in the first days of January. */
const OVERRUN_DAYS = 10;
const QUARTER_MS: number = 91 * 86_400_000;

/** The best guess at a fiscal year that the filing does not state. */
export function estimateYear({ form, periodEnd, filed }: FilingDescription): number | undefined {
  const lag = FILING_LAG_DAYS[familyOf(form) ?? ""];
  if (periodEnd) return yearOf(addDays(periodEnd, lag ? -OVERRUN_DAYS : 0));
  return filed ? yearOf(addDays(filed, -(lag ?? 0))) : undefined;
}

/** The fiscal quarter of a report that does not state it, from how long its cash flows have run. */
export function quarterOf({ form, periodEnd }: FilingDescription, statements: readonly Statement[]): FilingDescription {
  const flows = statements.find(({ kind }) => kind === "cash-flow")?.columns ?? [];
  const lengths = flows.map(({ period }) =>
    period?.start ? (Date.parse(period.end) - Date.parse(period.start)) / QUARTER_MS : (period?.months ?? 0) / 3,
  );
  const quarter = Math.max(0, ...lengths.map(Math.round).filter((count) => count < 4));
  if (familyOf(form) !== "quarterly" || !periodEnd || !quarter) return {};
  return { quarter, year: estimateYear({ form, periodEnd: addDays(periodEnd, 91 * (4 - quarter)) }) };
}

/** The calendar quarter that a quarterly report covers, as `[year, quarter]`. */
export function calendarQuarter({ form, periodEnd, filed }: FilingDescription): [number, number] | undefined {
  if (familyOf(form) !== "quarterly") return undefined;
  const middle = periodEnd ? addDays(periodEnd, -45) : filed && addDays(filed, -80);
  return middle ? [yearOf(middle), Math.ceil(Number(middle.slice(5, 7)) / 3)] : undefined;
}
