import type { IndexedFiling } from "../routing/companies.js";
import type { Request } from "../routing/route.js";
import type { FigureQuestion } from "./question.js";
import { endOf, fiscalTime, ownTime, type Time } from "./time.js";

/** Each period may read another filing. This is three years of quarters. */
const LONGEST_SERIES = 12;

/** The times that each figure of the answer needs: one, or the two ends of a change. */
export function timesAsked(asked: FigureQuestion, request: Request, reports: readonly IndexedFiling[]): Time[][] {
  const { periods, months, change } = asked;
  const owns = reports.flatMap((report) => ownTime(report) ?? []);
  const span = months ?? (/quarter/i.test(request.text) ? 3 : 12);
  const latest = owns.find((own) => own.months === span) ?? owns[0];
  const named = periods.flatMap(({ year, quarter, date, onward }): Time[] => {
    if (date) {
      const end = reports.map((report) => endOf(date, report)).find(Boolean) ?? 0;
      return [{ end, months: months ?? (end % 12 === 0 ? span : 3) }];
    }
    const first = fiscalTime(year ?? Math.ceil((owns[0]?.end ?? 0) / 12) - 1, quarter, months ?? (quarter ? 3 : 12));
    const count = onward ? Math.max(1, Math.floor(((latest?.end ?? 0) - first.end) / 12) + 1) : 1;
    return Array.from({ length: count }, (_, step) => ({ ...first, end: first.end + 12 * step }));
  });
  const recent = Array.from({ length: latest ? Math.min(request.history || 1, LONGEST_SERIES) : 0 }, (_, back) => ({
    end: (latest?.end ?? 0) - back * (latest?.months ?? 0),
    months: latest?.months ?? 0,
  }));
  const times = (named.length > 0 ? named : recent).sort((first, second) => first.end - second.end);
  const [first, last] = [times[0], times.at(-1)];
  if (!change || !first || !last) return times.map((time) => [time]);
  if (named.length === 0 && change !== "yearly" && times.length > 1)
    return times.slice(1).map((time, at) => [times[at] as Time, time]);
  return [[first === last ? { ...last, end: last.end - 12 } : first, last]];
}
