import { shiftPoint } from "@fvb/taxonomy";

/** A figure in running text or in a table. Signs are dropped: "a loss of 5", "(5)" and "-5" are one figure. */
export interface Mention {
  text: string;
  start: number;
  end: number;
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

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const CURRENCY_CODES = "USD|EUR|GBP|CAD|AUD|CHF|JPY|CNY|RMB";
const NOT_AN_AMOUNT = String.raw`(?![,.]?\d|\s?(?:%|percent|thousand|[mb]illion))`;

/** Numbers that name something and measure nothing. */
const NAMES = [
  String.raw`\[\^?\d{1,2}(?:\s?[,;–-]\s?\d{1,2})*\]`,
  String.raw`\b${MONTH}\.?\s{1,3}\d{1,2}${NOT_AN_AMOUNT}`,
  String.raw`\b\d{1,2} ${MONTH},? \d{4}`,
  String.raw`\b\d{4}-\d\d-\d\d|\b\d{1,2}/\d{1,2}/\d{2,4}|\b(?:19|20)\d\d[-–/]\d\d\b${NOT_AN_AMOUNT}`,
  String.raw`\b(?:10-?[KQ]|[68]-K|20-F|40-F|[SF]-\d{1,2}|13[DG]|14A|424B\d?|COVID-19|401\(k\)|S&P \d+|\d[QH]\d{0,4})(?![a-rt-z])`,
  String.raw`\b(?:items?|notes?|pages?|p\.|part|section|rule|exhibits?|level|tier|step|phase|topic|ASC|ASU|IFRS|FY|fiscal|quarter|source|passage|excerpt|evidence) (?:I{1,2}-)?\d{1,4}(?:[.-]\d{1,2})?[a-c]?\b${NOT_AN_AMOUNT}`,
  String.raw`^[ \t>*#]{0,8}\(?\d{1,3}[.)](?= +\S)|(?<=[:;,] |and )\(?\d\)(?= [a-z])`,
  String.raw`\b(?:3|4|6|9|12)[- ](?:months?|quarters?)\b`,
  String.raw`(?<=[\d)%] ?)(?:[×*x]|\\times) ?100\b(?![,.]\d)%?`,
].join("|");

const AMOUNT = [
  String.raw`(?<currency>(?:US)?[$€£¥]\s{0,3}|\b(?:${CURRENCY_CODES}) ?)?(?<open>\(\$?)?(?:(?<![\p{L}\d%])[-−])?`,
  String.raw`(?<![\d.]|\d,(?=\d{3})|\p{L}(?<!${CURRENCY_CODES}))(?<digits>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)(?!\d|st\b|nd\b|rd\b|th\b)`,
  String.raw`(?:(?<close> ?\))?(?:\*\*)?(?:[ |]{0,4}(?<percent>\\?%|percentage points?|per ?cent\b|pp\b)`,
  String.raw`|[\s-]{0,2}(?<word>(?:thousand|million|billion|trillion|basis point|cent)s?|bps?|bn|mn|mm|tn)\b|(?<letter>[kmbt])\b))?`,
].join("");

const POWERS: Readonly<Record<string, number>> = {
  thousand: 3,
  k: 3,
  million: 6,
  m: 6,
  mm: 6,
  mn: 6,
  billion: 9,
  b: 9,
  bn: 9,
  trillion: 12,
  t: 12,
  tn: 12,
  cent: -2,
  bp: -2,
  "basis point": -2,
};

const HEDGE = /(?:about|approximately|approx\.|around|roughly|nearly|almost|some|[~≈])\s?\**$/i;
const YEAR = /^(?:19[5-9]|20[0-6])\d$/;
const RANGE = /^ ?(?:to|and|[-–—]) ?$/;
/** A hair over, so that a value exactly halfway is not lost to floating point. */
const HALF = 0.5000000005;
const LONGEST_FIGURE = 30;

let pattern: RegExp | undefined;

/** The figures of a text, leaving out years, dates, citations, list markers and names such as "Item 7". */
export function findMentions(text: string): Mention[] {
  pattern ??= new RegExp(String.raw`\(?(?:${NAMES})|${AMOUNT}`, "gimu");
  // Filings and some models write spaces and hyphens that do not break. Each is one character, so offsets hold.
  const plain = text.replace(/[\u00a0\u2009\u202f]/g, " ").replaceAll("\u2011", "-");
  const matches = [...plain.matchAll(pattern)].filter(isAmount);
  return matches.map((match, at) => toMention(match, unitOfRange(match, matches[at + 1]) ?? unitOf(match)));
}

function isAmount(match: RegExpExecArray): boolean {
  const { digits, currency, letter } = match.groups ?? {};
  if (!digits || digits.length > LONGEST_FIGURE) return false;
  if (currency) return true;
  // "3M" is a company and "$3M" an amount.
  if (letter) return digits.length > 1;
  return unitOf(match) !== undefined || !YEAR.test(digits);
}

function unitOf(match: RegExpExecArray): string | undefined {
  const { percent, word, letter } = match.groups ?? {};
  return percent ? "%" : (word ?? letter)?.toLowerCase().replace(/s$/, "");
}

/** In "$5 to $7 million" the scale word serves both ends. */
function unitOfRange(match: RegExpExecArray, next: RegExpExecArray | undefined): string | undefined {
  if (!next || unitOf(match) || digitsOf(match) * 100 < digitsOf(next) || digitsOf(match) > digitsOf(next) * 100)
    return;
  const between = match.input.slice(match.index + match[0].length, next.index);
  const sameKind = unitOf(next) !== "%" || !match.groups?.currency;
  return sameKind && RANGE.test(between) ? unitOf(next) : undefined;
}

function digitsOf(match: RegExpExecArray): number {
  return Number(match.groups?.digits?.replaceAll(",", ""));
}

function toMention(match: RegExpExecArray, unit: string | undefined): Mention {
  const { digits = "", currency, open = "", close } = match.groups ?? {};
  const power = POWERS[unit ?? ""] ?? 0;
  const hedged = HEDGE.test(match.input.slice(Math.max(0, match.index - 18), match.index));
  const [start, end] = spanOf(match, open !== "", close !== undefined);
  return {
    text: match.input.slice(start, end),
    start,
    end,
    size: shiftPoint(digitsOf(match), power),
    tolerance: shiftPoint(HALF, power + lastPlace(digits.replaceAll(",", ""), hedged)),
    kind: unit === undefined ? "bare" : /^(?:%|bp|basis)/.test(unit) ? "percent" : "scaled",
    currency: currency !== undefined || open.includes("$"),
    significant: digits.replace(/\D/g, "").replace(/^0+|0+$/g, "").length,
  };
}

/** A parenthesis belongs to the figure only where its partner does too. */
function spanOf(match: RegExpExecArray, opens: boolean, closes: boolean): [number, number] {
  const end = match.index + match[0].length;
  if (!opens || closes) return [match.index, end];
  if (match.input[end] === ")") return [match.index, end + 1];
  return [match.index + (match[0].startsWith("(") ? 1 : 0), end];
}

/** The power of ten of the last digit that counts. Trailing zeros are rounding after "about", or by the thousand. */
function lastPlace(digits: string, hedged: boolean): number {
  const [whole = "", fraction] = digits.split(".");
  if (fraction) return -fraction.length;
  const zeros = whole.length - whole.replace(/0+$/, "").length;
  return hedged || zeros >= 3 ? Math.max(0, Math.min(zeros, whole.length - 2)) : 0;
}
