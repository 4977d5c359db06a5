import { ENGLISH_MONTH, inEnglish, monthNumber } from "./calendar.js";
import { areForeign } from "./meaning.js";
import { remembered } from "./remembered.js";
import type { Period } from "./statement.js";

// Headings are put into English first, so that one grammar reads them all.
const MONTH = `(${ENGLISH_MONTH})(?![a-z])\\.?`;
const YEAR = "((?:19|20)\\d\\d)(?!\\d)";
const DAY = "([0-3]?\\d)(?:st|nd|rd|th)?(?!\\d)";
const START = "(?<![a-z\\d])";

const NUMERIC_DATE = /(?<![\d./-])(\d\d?)([./-])(\d\d?)\2((?:19|20)?\d\d)(?!\d)/g;
const DAY_FIRST_CURRENCY = /[£€₹]|\b(?:A|NZ|HK|S|R)\$|\b(?:GBP|EUR|INR|AUD|NZD|HKD|SGD|BRL|CHF|DKK|NOK)\b/;
const US_DOLLAR = /(?<![A-Z])\$|\bUS[D$]/;
/** "1.1.-31.12.2023". */
const SHORT_RANGE = /(?<![\d.])(\d\d?\.\d\d?\.)(\d{4})? ?(?:[-–]|to) ?(\d\d?\.\d\d?\.)(\d{4})/;
/** A year that starts in one calendar year and ends in the next: "2022/23", "2022-23", "2022/2023". */
const SPLIT_YEAR = /(?<![\d/-])((?:19|20)\d\d)(?:[/-](\d\d)|\/(?:19|20)(\d\d))(?![\d/-])/;
const MONTH_RANGE = new RegExp(`${START}${MONTH} ?(?:to|[-–]) ?${MONTH}`);
const YEARS = /(?<![\d$.]|\d,\d\d)(?:19|20)\d\d(?!\d|[.,]\d)/g;
const MONTH_DAY = new RegExp(`${START}(?:${MONTH} ?${DAY}|${DAY}\\.? (?:of )?${MONTH})`);
const EACH_DAY = new RegExp(MONTH_DAY, "g");
const DAY_RANGE = new RegExp(`${START}${MONTH} ${DAY},? (?:to|through|[-–]) ${MONTH} ${DAY}`);
const MONTH_YEAR = new RegExp(`${START}${MONTH}(?:[ ,/-]*${YEAR}|(?:[-/]| ?['’])(\\d\\d)(?!\\d))`);
const NUMERIC_MONTH =
  /(?:^|(?<!fy|year|fiscal) )(?:((?:19|20)\d\d)[-/](0[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-/.]((?:19|20)\d\d))$/;
const SHORT_YEAR = /(?:\b(?:fy|cy|q[1-4]|[1-4]q|h[12]|[12]h)[ -]?['’]?|['’])(\d\d)[aefp]?\b/;
const TO_DATE = /year[ -]to[ -]date|\bytd\b/;
const PART_OF_YEAR =
  /(?<![a-z])(?:([qh])([1-4])(?:(?!\d)|(?=\d\d))|(?<!\d)([1-4])([qh])(?![a-z]))|\b(first|second|third|fourth|1st|2nd|3rd|4th) (?:fiscal )?(q)(?:uarte|t)r/;

type DateForm = readonly [RegExp, (match: string[], dayFirst: boolean | undefined) => (string | undefined)[]];

/** Each spelling of a whole date, and its year, month and day. */
const DATE_FORMS: readonly DateForm[] = [
  [/(?<!\d)((?:19|20)\d\d)([-/.])(\d\d?)\2(\d\d?)(?!\d)/g, ([, year, , month, day]) => [year, month, day]],
  [/^((?:19|20)\d\d)(\d\d)(\d\d)$/g, ([, year, month, day]) => [year, month, day]],
  [new RegExp(`${START}${MONTH}[ -]?${DAY}[ ,-]*${YEAR}`, "g"), ([, month, day, year]) => [year, month, day]],
  [
    new RegExp(`${START}${DAY}\\.?[ -]?(?:of )?${MONTH}[ ,-]*${YEAR}`, "g"),
    ([, day, month, year]) => [year, month, day],
  ],
  [new RegExp(`${START}${DAY}[-/]${MONTH}[-/](\\d\\d)(?!\\d)`, "g"), ([, day, month, year]) => [year, month, day]],
  [
    NUMERIC_DATE,
    ([, first, mark, second, year], dayFirst) =>
      Number(first) > 12 || (Number(second) <= 12 && (dayFirst ?? mark === "."))
        ? [year, second, first]
        : [year, first, second],
  ],
];

/**
 * Reads the period that a heading names: "Three months ended June 30, 2023", "30.06.2023", "Dec-21", "FY23",
 * "Q2 2023", "2023-01-01 to 2023-12-31". A heading that compares periods ("2023 vs. 2022") names none. Quarters
 * without dates are taken as the calendar's. In `01/02/2024` the month comes first, unless `dayFirst` or another date
 * of the heading shows otherwise.
 */
export function parsePeriod(heading: string, dayFirst?: boolean): Period | undefined {
  if (!/\d\d/.test(heading)) return undefined;
  const period = dayFirst === undefined ? usualPeriod(heading) : periodNamed(heading, dayFirst);
  return period ? Object.assign({}, period) : undefined;
}

const usualPeriod = /* @__PURE__ */ remembered((heading) => periodNamed(heading, undefined) ?? false);

function periodNamed(heading: string, dayFirst: boolean | undefined): Period | undefined {
  const text = plain(heading);
  if (/\b(?:vs|versus|compared)\b/.test(text)) return undefined;
  const range = dayRange(text);
  if (range) return range;
  const dates = wholeDates(text, orderShown([text]) ?? dayFirst);
  const [first, second] = dates;
  if (first && second && first !== second) {
    return dates.length === 2 && first < second && !/\band\b|change/.test(text)
      ? { start: first, end: second }
      : undefined;
  }
  const period = first ? { end: first } : partialPeriod(text);
  const months = period && (period.months ?? monthsNamed(text));
  return period && months ? { ...period, months } : period;
}

/** Reads headings that stand side by side, so that one date such as 31/01/2024 shows the order of the others. */
export function parsePeriods(headings: readonly string[], dayFirst?: boolean): (Period | undefined)[] {
  const order = orderShown(headings) ?? dayFirst;
  return headings.map((heading) => parsePeriod(heading, order));
}

/** Whether dates in figures have the day first: by a part above 12, or by the part that stays as the months go by. */
function orderShown(texts: readonly string[]): boolean | undefined {
  const dates = texts.flatMap((text) => (text.search(NUMERIC_DATE) < 0 ? [] : [...text.matchAll(NUMERIC_DATE)]));
  if (dates.length === 0) return undefined;
  const [firsts = [], seconds = []] = [1, 3].map((part) => [...new Set(dates.map((date) => Number(date[part])))]);
  const [first, second] = [firsts, seconds].map((parts) => parts.some((part) => part > 12));
  if (first !== second) return first;
  return (firsts.length === 1 && seconds.length > 2) || undefined;
}

/** A text's first date such as `01/02/2024`, which the order of day and month changes. Points put the day first. */
export function dateOfTwoReadings(text: string): string | undefined {
  if (text.search(NUMERIC_DATE) < 0) return undefined;
  return [...text.matchAll(NUMERIC_DATE)].find(
    ([, first, mark, second]) =>
      mark !== "." && Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12,
  )?.[0];
}

/** Whether a document puts the day first: by its dates in figures, or else those in words, its language or currency. */
export function writesDayFirst(texts: readonly string[]): boolean | undefined {
  // "13.1.10" is as likely the number of a clause.
  const inFigures = orderShown(
    texts.flatMap((text) => text.match(/[\d./-]{6,}/g) ?? []).filter((run) => /\/|\d{4}/.test(run)),
  );
  if (inFigures !== undefined) return inFigures;
  const days = texts.flatMap(daysNamed);
  const leading = days.filter((day) => /^\d/.test(day)).length;
  if (2 * leading !== days.length) return 2 * leading > days.length;
  if (areForeign(texts)) return true;
  const [abroad, dollars] = [DAY_FIRST_CURRENCY, US_DOLLAR].map(
    (sign) => texts.filter((text) => sign.test(text)).length,
  );
  return abroad === dollars ? undefined : Number(abroad) > Number(dollars);
}

/** Whether a heading gives a quarter or a half by its number alone, which leaves open whose year it is a part of. */
export function isNumberedPart(heading: string): boolean {
  const text = plain(heading);
  return PART_OF_YEAR.test(text) && !MONTH_YEAR.test(text) && !/\bcalendar|\bcy(?![a-z])/.test(text);
}

/** In lower case, with the spaces that a lost line break leaves out: "endedJune 30", "Fiscal2024". */
const plain: (heading: string) => string = /* @__PURE__ */ remembered((heading) =>
  inEnglish(
    heading
      .replace(/(?<=[a-z]{2})(?=[A-Z][a-z]|\d)/g, " ")
      .toLowerCase()
      .replace(/[\s_]+/g, " ")
      .trim(),
  ).replace(SHORT_RANGE, (_, from, year, to, toYear) => `${from}${year ?? toYear} to ${to}${toYear}`),
);

/** The days that a text names by their month, each once and as `parsePeriod` reads it: "december 31". */
export const daysNamed: (text: string) => readonly string[] = /* @__PURE__ */ remembered((text) =>
  /\d/.test(text) ? [...new Set(plain(text).match(EACH_DAY))] : [],
);

/** "January 1 to July 21" is a part of whatever longer period stands above it. */
function dayRange(text: string): Period | undefined {
  const [, firstMonth, firstDay, lastMonth, lastDay] = DAY_RANGE.exec(text) ?? [];
  const year = lastDay && text.match(YEARS)?.at(-1);
  const [start, end] = [isoDate([year, firstMonth, firstDay]), isoDate([year, lastMonth, lastDay])];
  return start && end && start < end ? { start, end } : undefined;
}

function wholeDates(text: string, dayFirst: boolean | undefined): string[] {
  for (const [pattern, parts] of DATE_FORMS) {
    if (text.search(pattern) < 0) continue;
    const dates = [...text.matchAll(pattern)].flatMap((match) => isoDate(parts(match, dayFirst)) ?? []);
    if (dates.length > 0) return dates;
  }
  return [];
}

/** A period with no whole date in one piece. Headings of several rows part the day from its year. */
function partialPeriod(text: string): Period | undefined {
  const [, isoYear, isoMonth, month = isoMonth, numericYear = isoYear] = NUMERIC_MONTH.exec(text) ?? [];
  if (month && numericYear) return { end: `${numericYear}-${twoDigits(month)}` };
  const [, startYear, shortEnd, endYear = shortEnd] = SPLIT_YEAR.exec(text) ?? [];
  if ((Number(startYear) + 1) % 100 === Number(endYear)) return { end: String(Number(startYear) + 1) };
  const years = new Set(text.replace(/\bq([1-4])(?=\d{4})/, "q$1 ").match(YEARS));
  if (years.size > 1) return undefined;
  const [, monthName, longYear, shortYear] = MONTH_YEAR.exec(text) ?? [];
  const year = fullYear([...years][0] ?? longYear ?? shortYear ?? SHORT_YEAR.exec(text)?.[1]);
  if (!year) return undefined;
  const [, monthFirst, daySecond, day = daySecond, monthSecond = monthFirst] = MONTH_DAY.exec(text) ?? [];
  const date = isoDate([year, monthSecond, day]);
  if (date) return { end: date };
  const [, from = "", to = ""] = MONTH_RANGE.exec(text) ?? [];
  if (to)
    return {
      end: `${year}-${twoDigits(to)}`,
      months: ((Number(twoDigits(to)) - Number(twoDigits(from)) + 12) % 12) + 1,
    };
  if (monthName) return { end: `${year}-${twoDigits(monthName)}` };
  return partOfYear(text, year) ?? { end: year };
}

function partOfYear(text: string, year: string): Period | undefined {
  const [, letter, digit, leadingDigit, trailingLetter, ordinal, quarter] = PART_OF_YEAR.exec(text) ?? [];
  const months = (letter ?? trailingLetter ?? quarter) === "h" ? 6 : 3;
  const index = ordinal
    ? ["fi", "se", "th", "fo"].indexOf(ordinal.slice(0, 2)) + 1 || Number.parseInt(ordinal, 10)
    : Number(digit ?? leadingDigit);
  const passed = index * months;
  const end = `${year}-${twoDigits(String(passed))}`;
  return passed <= 12 ? { end, months: TO_DATE.test(text) ? passed : months } : undefined;
}

/** The numbers that count months and weeks, in words. */
export const COUNTS: Readonly<Record<string, number>> = {
  ...Object.fromEntries(
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
      .split(" ")
      .map((word, index) => [word, index + 1]),
  ),
  sixteen: 16,
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
};
const WEEKS_IN_A_MONTH = 52 / 12;

/** The length that a heading gives its period, in months: "Nine months", "13 weeks", "Year ended", "TTM". */
export function monthsNamed(heading: string): number | undefined {
  return rememberedMonths(heading) || undefined;
}

const rememberedMonths = /* @__PURE__ */ remembered((heading) => monthsIn(heading) ?? 0);

function monthsIn(heading: string): number | undefined {
  const text = plain(heading);
  const [, tens = "", units = "", span] =
    /\b(?:([a-z]+ty)[ -])?([a-z]+|\d\d?)[ -](?:fiscal )?(month|mos\b|week|quarter(?=s))/.exec(text) ?? [];
  const count =
    (Object.hasOwn(COUNTS, tens) ? Number(COUNTS[tens]) : 0) +
    Number(Object.hasOwn(COUNTS, units) ? COUNTS[units] : units);
  if (count > 0)
    return span === "week" ? Math.max(1, Math.round(count / WEEKS_IN_A_MONTH)) : count * (span === "quarter" ? 3 : 1);
  if (TO_DATE.test(text)) return undefined;
  if (/\b(?:ttm|ltm|trailing)\b/.test(text)) return 12;
  if (/\bquarter(?:s|ly)?\b|\bq[1-4]\b/.test(text)) return 3;
  if (/\bhalf[ -]year|\b(?:first|second) half\b/.test(text)) return 6;
  if (/\bmonth(?:ly\b| end(?:ed|ing))/.test(text)) return 1;
  return /\byears? end(?:ed|ing)|\bfiscal years?\b|\bannual\b|\bfy(?![a-z])/.test(text) ? 12 : undefined;
}

function isoDate([year, month, day]: (string | undefined)[]): string | undefined {
  if (!year || !month || !day) return undefined;
  const date = `${fullYear(year)}-${twoDigits(month)}-${twoDigits(day)}`;
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

function fullYear(year: string | undefined): string | undefined {
  return year?.length === 2 ? `${Number(year) < 70 ? 20 : 19}${year}` : year;
}

function twoDigits(monthOrDay: string): string {
  return String(monthNumber(monthOrDay) ?? monthOrDay).padStart(2, "0");
}
