import {
  type Column,
  type Cue,
  daysNamed,
  isNumberedPart,
  monthsNamed,
  type Period,
  parsePeriod,
  parsePeriods,
  type Statement,
  type StatementKind,
  says,
} from "@fvb/taxonomy";
import { isCorner } from "./lines.js";
import type { Table } from "./table.js";
import { isStatementTitle } from "./titles.js";

/** In milliseconds. */
export const DAY = 86_400_000;

/** Columns with their periods. The corner and the lines above often hold the part that all of them share. */
export function columnsOf(table: Table, title: string, kind: StatementKind, dayFirst?: true): Column[] {
  const labels = table.headings.map((headings) => headings.join(" "));
  const above = table.above.slice(-4);
  // A bare date before a statement's title is that of the page before, such as the auditor's report.
  const titled = kind === "other" ? -1 : above.findIndex(isStatementTitle);
  const context = [
    table.corner,
    table.caption,
    ...above
      .filter((line, index) => line.length < 130 && (index >= titled || isCorner(line) || monthsNamed(line)))
      .reverse(),
  ];
  const dated = [...context, labels.join("; ")].find((text) => daysNamed(text).length > 0) ?? "";
  // A title's date in figures, or the end of its range, gives the years their day too.
  const closing = kind === "other" ? undefined : parsePeriod(title, dayFirst)?.end;
  const periods = parsePeriods(table.headings.map(withOwnYear), dayFirst).map((period, index) => {
    if (says(table.headings[index]?.at(-1) ?? "", "changeColumn")) return undefined;
    const day = period?.end.length === 4 ? dayIn(dated, period.end) : undefined;
    if (period && day) return { ...period, ...parsePeriod(`${day} ${period.end}`) };
    return period?.end.length === 4 && closing?.length === 10
      ? { ...period, end: inYear(closing, period.end) }
      : period;
  });
  const stands = kind === "other" ? undefined : context.map((text) => parsePeriod(text, dayFirst)).find(Boolean);
  const relative = (label: string, column: number): Period | undefined => {
    const names = (cue: Cue): boolean => [label, ...(table.headings[column] ?? [])].some((text) => says(text, cue));
    if (names("currentPeriod")) return stands;
    return stands && names(stands.end.length === 4 ? "priorPeriod" : "priorYear") ? yearBefore(stands) : undefined;
  };
  if (labels.length === 1) periods[0] ??= stands;
  else if (labels.some(relative))
    for (const [column, label] of labels.entries()) periods[column] ??= relative(label, column);
  else if (stands && kind !== "equity" && !periods.some(Boolean) && areFunds(labels)) periods.fill(stands);
  const stated = kind === "other" ? [table.corner] : [...context, title, table.name ?? ""];
  const evenly = kind === "other" || periods.some((period) => period?.months) ? undefined : spacing(periods);
  const months = stated.map(soleLength).find(Boolean) ?? evenly;
  if (kind !== "other" && table.layout === "sheet") carryLengths(periods);
  return labels.map((label, index) => {
    const period = periods[index] && { ...periods[index] };
    if (!period) return { label };
    if (kind === "balance-sheet") return { label, period: { end: period.end } };
    const known = period.months || period.start || !months || (months < 12 && says(label, "toDate"));
    return { label, period: known ? period : { ...period, months } };
  });
}

function yearBefore({ end, months }: Period): Period {
  return { end: inYear(end, Number(end.slice(0, 4)) - 1), ...(months && { months }) };
}

/** Whether the columns are the parts of one period, such as a government's funds and their total. */
function areFunds(labels: readonly string[]): boolean {
  const isPart = (label: string): boolean =>
    /^\D{4,}$/.test(label) && !(["priorPeriod", "changeColumn", "budget"] as const).some((cue) => says(label, cue));
  return labels.every(isPart) && new Set(labels).size === labels.length;
}

function inYear(date: string, year: string | number): string {
  return `${year}${date.slice(4).replace("-02-29", "-02-28")}`;
}

/** Where spans are lost, "Years ended" stays with the first of its columns. The others end whole years away. */
function carryLengths(periods: readonly (Period | undefined)[]): void {
  periods.forEach((period, index) => {
    const previous = periods[index - 1];
    if (!period || period.months || !previous?.months) return;
    const years = Math.abs(Date.parse(period.end) - Date.parse(previous.end)) / (365.25 * DAY);
    if (Math.abs(years - 1) < 0.03) period.months = previous.months;
  });
}

/** A period that is stated once, above all the statements, is that of each one's only or "Current" column. */
export function sharePeriod(statements: readonly Statement[]): void {
  const primary = statements.filter(({ kind }) => kind !== "other" && kind !== "equity");
  const [stated, ...others] = primary
    .flatMap(({ columns }) => columns.flatMap(({ period }) => period ?? []))
    .sort((a, b) => Number(a.end < b.end) - Number(a.end > b.end));
  if (!stated) return;
  const before = yearBefore(stated).end;
  if (others.some(({ end }) => end !== stated.end && end !== before)) return;
  const isOnly = others.every(({ end }) => end === stated.end);
  for (const { kind, columns } of primary) {
    for (const column of columns.filter(({ period }) => !period)) {
      const { label } = column;
      const period = kind === "balance-sheet" ? { end: stated.end } : { ...stated };
      if ((isOnly && columns.length === 1) || says(label, "currentPeriod")) column.period = period;
      else if (says(label, stated.end.length === 4 ? "priorPeriod" : "priorYear")) column.period = yearBefore(period);
    }
  }
}

/** "Fiscal 2024" may end early in 2025. Where the balance sheet shows that, the years and quarters take its dates. */
export function alignFiscalYears(statements: readonly Statement[]): void {
  const endsOf = (chosen: readonly Statement[]): Period[] =>
    chosen.flatMap(({ columns }) => columns.flatMap(({ period }) => period ?? []));
  const dates = endsOf(statements.filter(({ kind }) => kind === "balance-sheet"))
    .map(({ end }) => end)
    .filter((end) => end.length === 10)
    .sort();
  alignQuarters(statements, [...new Set(dates)]);
  const undated = statements.filter(
    ({ kind, columns }) =>
      kind !== "other" && columns.every(({ period }) => period?.end.length === 4 && (period.months ?? 12) === 12),
  );
  const years = endsOf(undated);
  const latest = years.reduce((most, { end }) => Math.max(most, Number(end)), 0);
  const early = /-0[1-3]-/.test(dates.at(-1) ?? "");
  if (!early || Number(dates.at(-1)?.slice(0, 4)) !== latest + 1) return;
  const fiscalYear = (date: string): number => new Date(Date.parse(date) - 100 * DAY).getUTCFullYear();
  for (const period of years)
    period.end = dates.find((date) => fiscalYear(date) === Number(period.end)) ?? String(Number(period.end) + 1);
}

/** Months since the year 0. A period of whole weeks may end in the first days of the next month. */
function monthOf(end: string): number {
  const date = new Date(Date.parse(end) - (end.length === 10 ? 10 * DAY : 0));
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/**
 * "Q2 2024" is first read as the calendar's. It ends on the balance sheet's date if that is two quarters after its
 * comparative, or if the statements are for no other quarter. All the others then move with it.
 */
function alignQuarters(statements: readonly Statement[], dates: readonly string[]): void {
  const parts = statements.flatMap(({ kind, columns }) =>
    columns.flatMap(({ label, period }) =>
      period?.end.length === 7 && isNumberedPart(label)
        ? [{ period, month: monthOf(period.end), isPrimary: kind !== "other" }]
        : [],
    ),
  );
  const primary = parts.filter(({ isPrimary }) => isPrimary);
  const newest = (primary.length > 0 ? primary : parts).reduce((most, { month }) => Math.max(most, month), 0);
  const [closing, opening] = [dates.at(-1), dates.at(-2)].map((date) => (date ? monthOf(date) : undefined));
  if (closing === undefined) return;
  const isYearToDate = opening !== undefined && closing - opening === (newest % 12) + 1;
  const isOnly = primary.length > 0 && primary.every(({ month }) => month % 12 === newest % 12);
  // A fiscal year is named for the year in which it ends, or for the one before if it ends by March.
  const shift = closing - newest;
  if (shift === 0 || shift <= -12 || shift > 3 || !(isYearToDate || isOnly)) return;
  for (const { period, month } of parts) {
    const moved = new Date(Date.UTC(0, month + shift - 12 * 1900)).toISOString().slice(0, 7);
    period.end = dates.find((date) => monthOf(date) === month + shift) ?? moved;
  }
}

/** The day that a text gives a year: its only one, or the one before that year in "June 28, 2024 and June 30, 2023". */
function dayIn(text: string, year: string): string | undefined {
  const days = daysNamed(text);
  if (days.length < 2) return days[0];
  const own = (text.match(/.*?\d{4}/g) ?? []).filter((part) => part.endsWith(year)).flatMap(daysNamed);
  return own.length === 1 ? own[0] : undefined;
}

/** A year under "For the year ended 30 June 2022" is the column's own. */
function withOwnYear(headings: readonly string[]): string {
  const own = headings.findLastIndex((text) => /^(?:19|20)\d\d$/.test(text));
  const isDate = (text: string, index: number): boolean => index < own && parsePeriod(text)?.end.length === 10;
  return headings
    .map((text, index) => (isDate(text, index) ? text.replace(/\b\d{4}$/, "") : text))
    .join(" ")
    .replace(/(?<=\d[-./]\d\d?[-./]) (?=\d{4})/, "");
}

/** "Three and six months ended" gives no one length. */
function soleLength(text: string): number | undefined {
  return says(text, "severalLengths") ? undefined : monthsNamed(text);
}

/** Three or more periods that end a month, a quarter or a year apart are that long. */
function spacing(periods: readonly (Period | undefined)[]): number | undefined {
  const ends = periods.flatMap((period) => (period && period.end.length > 4 ? [Date.parse(period.end)] : []));
  const gaps = ends.slice(1).map((end, index) => Math.round(Math.abs(end - (ends[index] ?? 0)) / (30.44 * DAY)));
  return [1, 3, 12].find(
    (months) => gaps.length > 1 && gaps.filter((gap) => gap === months).length > gaps.length * 0.7,
  );
}
