import { type Period, type Word, wordsOf } from "@fvb/taxonomy";
import { monthsOf } from "../periods.js";

/** A period as far as a sentence, or a column, gives it. */
export interface When {
  /** Of its end. */
  year?: number | undefined;
  month?: number | undefined;
  /** Its length. */
  months?: number | undefined;
  /** Which quarter of the year it is. */
  quarter?: number | undefined;
  /** "Last year", "the prior quarter". */
  earlier?: boolean | undefined;
  /** That is a whole year earlier. */
  byYear?: boolean | undefined;
}

/** A year of 52 or 53 weeks may end this many days into the next month. */
const OVERRUN_DAYS = 7;
const WEEKS_IN_A_MONTH = 52 / 12;

function dated(year: number | undefined, month: number | undefined, day: number | undefined): When {
  if (!month || !day || day > OVERRUN_DAYS) return { year, month };
  return month > 1 ? { year, month: month - 1 } : { year: year && year - 1, month: 12 };
}

export function whenOf(period: Period): When {
  const { end } = period;
  const { year, month } = dated(Number(end.slice(0, 4)), Number(end.slice(5, 7)) || undefined, Number(end.slice(8)));
  return { year, month, months: monthsOf(period) };
}

/** The period before, whose closing balance opens this one. */
export function startOf(when: When): When {
  if (!when.year) return when;
  const months = (when.month ?? 12) - (when.months ?? 12);
  return { ...when, year: when.year - Number(months <= 0), month: when.month && (months <= 0 ? months + 12 : months) };
}

export function isYearBefore(before: When, now: When): boolean {
  return before.year === (now.year ?? 0) - 1 && before.month === now.month && before.months === now.months;
}

export function isYear({ kind, value }: Word): boolean {
  return kind === "number" && value >= 1950 && value < 2100;
}

const END = wordsOf("end")[0]?.stem;

const LENGTHS: Partial<Record<Word["kind"], number>> = { year: 12, half: 6, quarter: 3 };

/** Whether a word can only be part of a period's name. */
export function isOfPeriod(word: Word): boolean {
  const { kind } = word;
  return (
    kind in LENGTHS || kind === "month" || kind === "months" || kind === "weeks" || kind === "earlier" || isYear(word)
  );
}

/** The periods that a phrase lists, in order: "the three and six months ended June 30, 2023", "2024, 2023 and 2022". */
export function whensIn(phrase: readonly Word[]): When[] {
  const dates: When[] = [];
  const lengths: When[] = [];
  let counts: number[] = [];
  let ordinals: number[] = [];
  let month: number | undefined;
  let day: number | undefined;
  phrase.forEach((word, at) => {
    const { kind, value } = word;
    if (isYear(word)) dates.push(dated(value, month, day));
    else if (kind === "number" && phrase[at - 1]?.kind === "month") day = value;
    // "Twenty-six".
    else if (kind === "number") counts.push(value + (phrase[at - 1]?.kind === "number" ? (counts.pop() ?? 0) : 0));
    else if (kind === "ordinal") ordinals.push(value);
    else if (kind === "month") [month, day] = [value, phrase[at - 1]?.kind === "number" ? counts.pop() : undefined];
    else if (kind === "quarter" && ordinals.length > 0)
      lengths.push(...ordinals.map((quarter) => ({ months: 3, quarter })));
    else if (kind === "months") lengths.push(...counts.map((months) => ({ months })));
    else if (kind === "weeks")
      lengths.push(...counts.map((weeks) => ({ months: Math.round(weeks / WEEKS_IN_A_MONTH) })));
    // In "the prior year" and "the year to date" the word gives no length.
    else if (kind in LENGTHS && (kind !== "year" || !phrase.some((each) => each.kind === "earlier"))) {
      if (kind !== "year" || (lengths.length === 0 && phrase[at + 1]?.kind !== "to"))
        lengths.push({ months: LENGTHS[kind] });
    }
    if (kind === "months" || kind === "weeks" || kind in LENGTHS) [counts, ordinals] = [[], []];
  });
  const earlier = phrase.some(({ kind }) => kind === "earlier");
  const byYear = earlier && phrase.some(({ kind }) => kind === "year") && !phrase.some(({ stem }) => stem === END);
  if (dates.length === 0) dates.push({ ...dated(undefined, month, day), earlier, byYear });
  const distinct = lengths.filter((each, at) => each.months !== lengths[at - 1]?.months || each.quarter);
  return (distinct.length > 0 ? distinct : [{}]).flatMap((length) => dates.map((date) => ({ ...date, ...length })));
}
