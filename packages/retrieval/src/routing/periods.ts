import { DATE, isoDate, MONTH, monthIn, YEAR, yearOf } from "../text/dates.js";
import type { Span } from "../text/passages.js";

/** A time that a question names. */
export interface NamedPeriod {
  /** Absent where a quarter stands alone. */
  year?: number;
  quarter?: number;
  /** A day, `YYYY-MM-DD`, or a month, `YYYY-MM`. */
  date?: string;
  /** What the year counts, where the question says so. Otherwise it may be either. */
  basis?: "fiscal" | "filing";
  /** Stands for every later year too: "since 2020". */
  onward?: boolean;
}

type Marker = Span & NamedPeriod;

const ORDINALS: readonly string[] = ["first|1st", "second|2nd", "third|3rd", "fourth|4th"];
const FISCAL = "(?:fye?|ye|fiscal(?:[ -]years?)?|financial years?)";
const MARKER = new RegExp(
  [
    String.raw`(?<date>\b${DATE}\b)`,
    String.raw`(?<month>\b${MONTH},? (?:of )?${YEAR}\b)`,
    String.raw`(?<quarter>(?<![a-z])q[1-4]|\b[1-4]q(?![a-eg-z])|\b(?:${ORDINALS.join("|")})(?=(?:(?:,| and| or| to| through| versus| vs\.?)+ (?:the )?(?:${ORDINALS.join("|")}))*[ -](?:fiscal )?quarters?\b)(?:[ -](?:fiscal )?quarters?)?)`,
    String.raw`(?<half>\bh1(?![a-z])|\b1h(?![a-z])|\bfirst (?:half|six months|nine months))`,
    String.raw`(?<fiscal>(?<![a-z])${FISCAL}\s*['’]?(?:${YEAR}|\d\d)(?!\d))`,
    String.raw`(?<short>(?<=q[1-4] ?['’]|q[1-4]|\b[1-4]q|\s['’]|${YEAR}[-–/])\d\d(?![\d%/-]))`,
    String.raw`(?<year>(?<![$\d.,]|\bdue (?:in )?|act of )${YEAR}(?!\d|[.,]\d|%| (?:[a-z-]+ ){0,2}(?:notes|plan|program)\b| (?:m|b)illion)|(?<=q[1-4])${YEAR})`,
  ].join("|"),
  "gi",
);
/** What may stand between a quarter and its year. */
const LINK = /^[\s,'’-]*(?:(?:of|in|for)\s+)?(?:the\s+)?(?:year\s+)?$/i;
const RANGE = /^\s*(?:[-–—]|to|through|thru|until)\s*(?:the\s+)?$/i;
/** In years, which is more than EDGAR covers. */
const LONGEST_RANGE = 40;

/** The periods that a text names, with ranges filled in. */
export function periodsIn(text: string): NamedPeriod[] {
  const markers = joinQuarters(markersIn(text), text);
  const periods = markers.flatMap((marker, index): NamedPeriod[] => {
    const { start, end: _end, ...period } = marker;
    const earlier = markers[index - 1];
    const before = text.slice(Math.max(0, start - 30), start);
    if (
      /\b(?:since|after)\s+(?:(?:the )?(?:year[ -])?(?:end|start|beginning|close|middle|early|late|mid)(?: of)?[ -])?$/i.test(
        before,
      )
    )
      period.onward = true;
    if (/\bfiled\b[^.?]{0,12}$/i.test(before)) period.basis = "filing";
    return earlier && isRange(text, earlier, marker) ? [...between(earlier, marker), period] : [period];
  });
  return distinctPeriods(periods);
}

export function distinctPeriods(periods: readonly NamedPeriod[]): NamedPeriod[] {
  const byName = new Map<string, NamedPeriod>();
  for (const period of periods) byName.set(periodName(period), { ...period, ...byName.get(periodName(period)) });
  return [...byName.values()];
}

export function periodName({ year, quarter, date, onward }: NamedPeriod): string {
  return date ?? [year, quarter && `Q${quarter}`, onward && "onward"].filter(Boolean).join(" ");
}

/** A text with each period cut down to its year, which is how filings print it. */
export function withPlainYears(text: string): string {
  return withPeriodsAs(text, ({ year }) => String(year ?? ""));
}

export function withPeriodsAs(text: string, write: (period: NamedPeriod) => string): string {
  return markersIn(text).reduceRight(
    (plain, marker) => `${plain.slice(0, marker.start)} ${write(marker)} ${plain.slice(marker.end)}`,
    text,
  );
}

function markersIn(text: string): Marker[] {
  return Array.from(text.matchAll(MARKER), ({ 0: words, index, groups = {} }) => ({
    start: index,
    end: index + words.length,
    ...periodOf(words, groups),
  }));
}

function periodOf(words: string, kind: Record<string, string | undefined>): NamedPeriod {
  const date = kind.date && isoDate(words);
  if (date) return { year: yearOf(date), date };
  if (kind.half) return { quarter: /nine/i.test(words) ? 3 : 2 };
  if (kind.quarter) {
    const ordinal = ORDINALS.findIndex((names) => new RegExp(names, "i").test(words)) + 1;
    return { quarter: ordinal || Number(/\d/.exec(words)?.[0]) };
  }
  const figure = Number(/\d{4}|\d\d$/.exec(words)?.[0]);
  const year = figure > 99 ? figure : figure + (figure < 80 ? 2000 : 1900);
  if (kind.month) return { year, date: `${year}-${String(monthIn(words)).padStart(2, "0")}` };
  return kind.fiscal ? { year, basis: "fiscal" } : { year };
}

/** Gives each quarter the year beside it or, as in "Q1 and Q2 2023", the nearest. */
function joinQuarters(markers: readonly Marker[], text: string): Marker[] {
  const taken = new Set<Marker>();
  const isFreeYear = (marker: Marker | undefined): marker is Marker =>
    marker?.year !== undefined && marker.date === undefined && !taken.has(marker);
  const joined = markers.map((marker, index): Marker => {
    if (marker.quarter === undefined) return marker;
    const [before, after] = [markers[index - 1], markers[index + 1]];
    const leading = isFreeYear(before) && /^[\s-]*$/.test(text.slice(before.end, marker.start)) ? before : undefined;
    const beside = leading ?? (isFreeYear(after) && LINK.test(text.slice(marker.end, after.start)) ? after : undefined);
    const source = beside ?? markers.slice(index).find(({ year }) => year) ?? markers.findLast(({ year }) => year);
    if (beside) taken.add(beside);
    const [start, end] = [
      Math.min(marker.start, (beside ?? marker).start),
      Math.max(marker.end, (beside ?? marker).end),
    ];
    // "The second quarter ended June 30, 2023" is said by its date.
    return source?.date ? { ...source, start, end } : { ...source, quarter: marker.quarter, start, end };
  });
  return joined.filter((marker) => !taken.has(marker));
}

function isRange(text: string, first: Marker, last: Marker): boolean {
  const gap = text.slice(first.end, last.start);
  const opening = text.slice(Math.max(0, first.start - 20), first.start);
  if (/\b(?:compared?|relative)\s*$/i.test(gap)) return false;
  return RANGE.test(gap) || (/^\s*and\s*$/i.test(gap) && /\bbetween\s+(?:the\s+)?(?:years\s+)?$/i.test(opening));
}

/** The periods strictly between two. */
function between(first: NamedPeriod, last: NamedPeriod): NamedPeriod[] {
  if (first.year === undefined || last.year === undefined) return [];
  const perYear = first.quarter && last.quarter ? 4 : 1;
  const [from, to] = [first, last].map(({ year = 0, quarter = 1 }) => year * perYear + ((quarter - 1) % perYear)) as [
    number,
    number,
  ];
  return Array.from({ length: Math.min(Math.max(to - from - 1, 0), LONGEST_RANGE) }, (_, offset) => {
    const step = from + offset + 1;
    return {
      year: Math.floor(step / perYear),
      ...(perYear > 1 && { quarter: (step % perYear) + 1 }),
      ...(first.basis && { basis: first.basis }),
    };
  });
}
