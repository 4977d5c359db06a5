import { ENGLISH_MONTH } from "./calendar.js";
import { shiftPoint } from "./decimal.js";
import { magnitudeOf } from "./scale-text.js";

/** A figure in running text or in a table. Signs are dropped: "a loss of 5", "(5)" and "-5" are one figure. */
export interface Mention {
  text: string;
  start: number;
  end: number;
  /** The number as written, with its separators, and where it starts. */
  digits: string;
  digitsAt: number;
  /** The power of ten that the word after it gives it: 6 for "million", -2 for "cents" and "basis points". */
  power: number;
  /** With its scale word applied. A percentage is in percent. */
  size: number;
  /** How far from `size` a value may lie and still be written this way. */
  tolerance: number;
  /** `bare` has no scale word, so a table's heading may give it one. */
  kind: "bare" | "scaled" | "percent";
  currency: boolean;
  /** Its digits, without leading and trailing zeros. */
  significant: number;
}

const MONTH = `(?:${ENGLISH_MONTH})`;
const CURRENCY_CODES = "USD|EUR|GBP|CAD|AUD|CHF|JPY|CNY|RMB|INR|SEK";
const NOT_AN_AMOUNT = String.raw`(?![,.]?\d|\s?(?:%|percent|thousand|[mb]illion))`;

// Each pattern starts at a number's first digit and looks behind it, so that the words between numbers cost nothing.

/** Numbers that name something and measure nothing. */
const NAME = [
  String.raw`(?<=\[\^?)\d{1,2}(?:\s?[,;–-]\s?\d{1,2})*\]`,
  String.raw`(?<=\b${MONTH}\.?\s{1,3})\d{1,2}${NOT_AN_AMOUNT}`,
  String.raw`\b\d{1,2} ${MONTH},? \d{4}`,
  String.raw`\b\d{4}-\d\d-\d\d|\b\d{1,2}/\d{1,2}/\d{2,4}|\b(?:19|20)\d\d[-–/]\d\d\b${NOT_AN_AMOUNT}`,
  String.raw`\b(?:10-?[KQ]|[68]-K|20-F|40-F|13[DG]|14A|424B\d?|401\(k\)|\d[QH]\d{0,4}|(?<=\b(?:[SF]-|COVID-|S&P ))\d+)(?![a-rt-z])`,
  String.raw`(?<=\b(?:items?|notes?|pages?|p\.|part|section|rule|exhibits?|level|tier|step|phase|topic|ASC|ASU|IFRS|FY|fiscal|quarter|source|passage|excerpt|evidence) (?:I{1,2}-)?)\d{1,4}(?:[.-]\d{1,2})?[a-c]?\b${NOT_AN_AMOUNT}`,
  String.raw`(?<=^[ \t>*#]{0,8}\(?)\d{1,3}[.)](?= +\S)|(?<=(?:[:;,] |and )\(?)\d\)(?= [a-z])`,
  String.raw`\b(?:3|4|6|9|12)[- ](?:months?|quarters?)\b`,
  String.raw`(?<=[\d)%] ?(?:[×*x]|\\times) ?)100\b(?![,.]\d)%?`,
].join("|");

/** Its groups are those of `Written`, in order. */
const AMOUNT = [
  String.raw`(?<![\d.](?<!Rs\.)|\d,(?=\d{3})|[a-zà-ž](?<!${CURRENCY_CODES}))`,
  String.raw`(?<=(((?:US)?[$€£¥₹]\s{0,3}|\b(?:${CURRENCY_CODES}|Rs\.?) ?)?(\(\$?)?(?:(?<![a-z\d%])[-−])?))`,
  String.raw`((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?!\d|st\b|nd\b|rd\b|th\b)`,
  String.raw`(?:( ?\))?(?:\*\*)?(?:[ |]{0,4}(\\?%|percentage points?|per ?cent\b|pp\b)`,
  String.raw`|[\s-]{0,2}((?:thousand|million|billion|trillion|lakh|crore|basis point|cent)s?|bps?|bn|mn|mm|tn)\b|([kmbt])\b))?`,
].join("");

interface Written {
  /** Where the digits start, and where its unit ends. */
  at: number;
  end: number;
  /** The currency, bracket and sign before the digits. */
  lead: string;
  currency: string | undefined;
  open: string | undefined;
  digits: string;
  close: string | undefined;
  /** `%`, a word or a letter. */
  unit: string | undefined;
}

const POWERS: Readonly<Record<string, number>> = { t: 12, cent: -2, bp: -2, "basis point": -2 };

const HEDGE = /(?:about|approximately|approx\.|around|roughly|nearly|almost|some|[~≈])\s?\**$/i;
const YEAR = /^(?:19[5-9]|20[0-6])\d$/;
const RANGE = /^ ?(?:to|and|[-–—]) ?$/;
/** A hair over, so that a value exactly halfway is not lost to floating point. */
const HALF = 0.5000000005;
const LONGEST_FIGURE = 30;

let patterns: { name: RegExp; amount: RegExp } | undefined;

/** The figures of a text, leaving out years, dates, citations, list markers and names such as "Item 7". */
export function findMentions(text: string): Mention[] {
  patterns ??= { name: new RegExp(NAME, "imy"), amount: new RegExp(AMOUNT, "iy") };
  const { name, amount } = patterns;
  // Filings and some models write spaces and hyphens that do not break. Each is one character, so offsets hold.
  const plain = text.replace(/[\u00a0\u2009\u202f\u2011]/g, (mark) => (mark === "\u2011" ? "-" : " "));
  const found: Written[] = [];
  const numbers = /\d+|\.(?<!Rs\.)\d+/g;
  for (let number = numbers.exec(plain); number; number = numbers.exec(plain)) {
    amount.lastIndex = name.lastIndex = number.index;
    const written = writtenOf(amount.exec(plain));
    if (!written?.currency && name.test(plain)) numbers.lastIndex = name.lastIndex;
    else if (written) {
      numbers.lastIndex = written.end;
      if (isAmount(written)) found.push(written);
    }
  }
  return found.map((each, at) => toMention(plain, each, each.unit ?? unitOfRange(plain, each, found[at + 1])));
}

function writtenOf(match: RegExpExecArray | null): Written | undefined {
  if (!match) return undefined;
  const [whole, lead = "", currency, open, digits = "", close, percent, word, letter] = match;
  const unit = percent ? "%" : (word ?? letter)?.toLowerCase().replace(/s$/, "");
  return { at: match.index, end: match.index + whole.length, lead, currency, open, digits, close, unit };
}

function isAmount({ digits, currency, unit }: Written): boolean {
  if (digits.length > LONGEST_FIGURE) return false;
  if (currency) return true;
  if (unit === undefined) return !YEAR.test(digits);
  // "3M" is a company and "$3M" an amount.
  return unit === "%" || unit.length > 1 || digits.length > 1;
}

/** In "$5 to $7 million" the scale word serves both ends. */
function unitOfRange(text: string, first: Written, next: Written | undefined): string | undefined {
  if (!next?.unit || !RANGE.test(text.slice(first.end, next.at - next.lead.length))) return undefined;
  const ratio = numberOf(first) / numberOf(next);
  return ratio < 0.01 || ratio > 100 || (next.unit === "%" && first.currency) ? undefined : next.unit;
}

function numberOf({ digits }: Written): number {
  return Number(digits.replaceAll(",", ""));
}

function toMention(text: string, written: Written, unit: string | undefined): Mention {
  const { at, digits, currency, open = "" } = written;
  const power = unit === undefined || unit === "%" ? 0 : (POWERS[unit] ?? magnitudeOf(unit) ?? 0);
  const [start, end] = spanOf(text, written);
  const hedged = digits.endsWith("0") && HEDGE.test(text.slice(Math.max(0, start - 18), start));
  return {
    text: text.slice(start, end),
    start,
    end,
    digits,
    digitsAt: at,
    power,
    size: shiftPoint(numberOf(written), power),
    tolerance: shiftPoint(HALF, power + lastPlace(digits.replaceAll(",", ""), hedged)),
    kind: unit === undefined ? "bare" : /^(?:%|bp|basis)/.test(unit) ? "percent" : "scaled",
    currency: currency !== undefined || open.includes("$"),
    significant: digits.replace(/\D/g, "").replace(/^0+|0+$/g, "").length,
  };
}

/** A parenthesis belongs to the figure only where its partner does too. */
function spanOf(text: string, { at, end, lead, open, close }: Written): [number, number] {
  const start = at - lead.length;
  if (!open || close) return [start, end];
  if (text[end] === ")") return [start, end + 1];
  return [start + (lead.startsWith("(") ? 1 : 0), end];
}

/** The power of ten of the last digit that counts. Trailing zeros are rounding after "about", or by the thousand. */
function lastPlace(digits: string, hedged: boolean): number {
  const [whole = "", fraction] = digits.split(".");
  if (fraction) return -fraction.length;
  const zeros = whole.length - whole.replace(/0+$/, "").length;
  return hedged || zeros >= 3 ? Math.max(0, Math.min(zeros, whole.length - 2)) : 0;
}
