import { storedFigure } from "./precision.js";
import type { Cell } from "./statement.js";

type Mark = "." | ",";
/** `mixed` is a point, in a document that also groups thousands with points: `2.5` and `1.234` and `1,234`. */
export type DecimalMark = Mark | "mixed";

const CURRENCY =
  /(?:US|CA|AU|NZ|HK|NT|[ACRS])?\$|\p{Sc}|USD|EUR|GBP|CHF|JPY|CAD|AUD|RMB|CNY|INR|SEK|NOK|DKK|Rs\.?|\bkr\.?/gu;
const ZERO = /^(?:[-‐-―−]{1,3}(?: ?%)?|\( ?[-‐-―−] ?\)|nil)$/i;
const FOOTNOTES = /(?<=[\d)%—–])(?: ?(?:\((?:\d{1,2}|[a-z])\)|\[\w{1,2}\]|\{[\w,]{1,5}\}|[*†‡¹²³⁴-⁹]+),?)+$/i;
/** Dashes may stand for the cents of a whole amount: `2.978,--`. */
const NO_CENTS = /(?<=\d)[,.:][-–—=]{1,2}(?=\)?$)/;
/** A draft puts square brackets around a figure that is not final. */
const PROVISIONAL = /^([-−( ]*)\[ ?([^[\]]*[-–—\d][^[\]]*?) ?\]([)% ]*)$/;
/** Converters put a space beside a mark, and typists a prime or an accent for an apostrophe. */
const STRAY_SPACE = /(?<=\d) (?=[.,]\d)|(?<=\d,) (?=\d{3}\b)|(?<=\d\.) (?=\d+%)/g;
const PRIME = /(?<=\d)[′ʼ‘`´](?=\d)/g;
/** As Dutch and German accounts write it. */
const LONG_MINUS = /-\/-|\.\/\./;
const SHAPE =
  /^([-+−–]?) ?(\(?) ?([-−–]?) ?([\d.,](?:[\d.,'’ ]*\d)?)\.?(?:e([-+]?\d{1,3}))? ?(%|x|pp|%?pts?|bps?|p|c|cps|[kmb]|mm|bn|thousand|million|billion|trillion)? ?(\)?) ?([-−%]?|p|c|cps|pts?|bps?)$/i;
const DIGITS: Record<Mark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d+|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/,
};
const GROUPED = /^\d{1,3}(?:[,.]\d{3})+$/;
/** The last group of thousands is marked, and one before it is not: `4604,312`. */
const MISGROUPED: Record<Mark, RegExp> = { ".": /^[1-9][\d,]{3,}(?<!,),\d{3}$/, ",": /^[1-9]\d*\.[\d.]*\d\.\d{3}$/ };
/** Most figures need no more work than this. */
const COMMONEST = /^-?(?:\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:\.\d{1,4})?$/;
const SCALES: Readonly<Record<string, number>> = {
  k: 3,
  thousand: 3,
  m: 6,
  mm: 6,
  million: 6,
  b: 9,
  bn: 9,
  billion: 9,
  trillion: 12,
};

/** Longer text is prose, and larger or finer numbers are identifiers or noise. */
const MAX_LENGTH = 48;
const MAX_DIGITS = 24;
/** No table has more figures than this that all have three places and are all below a thousand. */
const MANY = 12;
/** Nobody prints this many digits. A program wrote out a number as it stored it. */
const STORED_DIGITS = 15;

/**
 * Reads a printed figure: `$(1,234.50)`, `1.234,50 €`, `1 234-`, `12.5%`, `3.4 million`, `1,234 (a)`, or a dash for
 * zero. Anything else gives `undefined`. `mark` settles figures that can be read two ways, such as `1,234`.
 */
export function parseFigure(text: string, mark: DecimalMark = "."): Cell | undefined {
  if (mark === "mixed") return parseFigure(text, /^\D*[1-9]\d{0,2}(?:\.\d{3})+[^\d%]*$/.test(text) ? "," : ".");
  if (mark === "." && COMMONEST.test(text)) {
    const point = text.indexOf(".");
    return { value: Number(text.replaceAll(",", "")) + 0, decimals: point < 0 ? 0 : text.length - point - 1 };
  }
  if (/^\p{L}{5}/u.test(text)) return undefined;
  const bare = withoutOrnament(text);
  if (ZERO.test(bare))
    return bare.endsWith("%") ? { value: 0, decimals: 0, unit: "percent" } : { value: 0, decimals: 0 };
  const [, sign, open, innerSign, digits, exponent = "0", suffix = "", close, last] = SHAPE.exec(bare) ?? [];
  if (digits === undefined) return undefined;
  // A narrow column pushes a closing bracket out of sight.
  const unclosed = open && !close && GROUPED.test(digits);
  if (!open !== !close && !unclosed) return undefined;
  const misgrouped = MISGROUPED[mark].test(digits) && !DIGITS[mark].test(digits);
  const [, whole, fraction = ""] = misgrouped
    ? ["", digits]
    : (DIGITS[mark].exec(digits) ?? DIGITS[mark === "." ? "," : "."].exec(digits) ?? []);
  if (whole === undefined) return undefined;
  const size = Number(`${whole.replace(/\D/g, "")}.${fraction}e${exponent}`);
  const decimals = fraction.length - Number(exponent);
  if (!(size < 10 ** MAX_DIGITS) || Math.abs(decimals) > MAX_DIGITS) return undefined;
  const negative = open || innerSign || (sign && sign !== "+") || last === "-" || last === "−";
  const value = negative ? 0 - size : size;
  const stored = decimals > 2 && whole.replace(/\D/g, "").length + fraction.length >= STORED_DIGITS;
  const cell: Cell = stored ? storedFigure(value) : { value, decimals };
  const scale = SCALES[suffix.toLowerCase()];
  if (suffix === "%" || last === "%") cell.unit = "percent";
  else if (scale) cell.scale = scale;
  else if (suffix || /\w/.test(last ?? "")) cell.unit = "pure";
  if (misgrouped || unclosed) cell.doubt = misgrouped ? "value" : "sign";
  return cell;
}

function withoutOrnament(text: string): string {
  if (/^\(?[\d,.]*\)?$/.test(text)) return text.length > MAX_LENGTH ? "" : text;
  const spaced = text.replace(/\s+/g, " ");
  return spaced.length > MAX_LENGTH
    ? ""
    : spaced
        .replace(CURRENCY, "")
        .replace(/ {2,}/g, " ")
        .trim()
        .replace(LONG_MINUS, "-")
        .replace(STRAY_SPACE, "")
        .replace(PRIME, "'")
        .replace(FOOTNOTES, "")
        .replace(NO_CENTS, "")
        .replace(PROVISIONAL, "$1$2$3");
}

/**
 * The decimal mark that a document's figures use, which settles whether `1.234` is more than a thousand. Figures that
 * can be read only one way decide. Failing those, `1.234` beside a whole number such as `567` groups thousands, since
 * a column keeps to one number of places.
 */
export function decimalMarkOf(texts: Iterable<string>): DecimalMark {
  const seen = { point: 0, comma: 0, dotted: 0, commaed: 0, small: 0, english: 0 };
  for (const text of texts) {
    const digits =
      text.length > MAX_LENGTH ? undefined : /^[^\p{L}\d]*(\d[\d.,'’\s]*\d|\d)[^\p{L}\d]*$/u.exec(text)?.[1];
    if (digits === undefined) continue;
    const plain = digits.replace(/\s/g, " ");
    const [point, comma] = [DIGITS["."].test(plain), DIGITS[","].test(plain)];
    if (point && !comma && /,|\.\d{3}/.test(plain)) seen.english++;
    if (point !== comma) seen[point ? "point" : "comma"] += Number(!MISGROUPED["."].test(plain) || point);
    else if (point && plain.includes(".")) seen.dotted++;
    else if (point && plain.includes(",")) seen.commaed++;
    else if (point && plain.length <= 3 && plain !== "0") seen.small++;
  }
  if (seen.point + seen.comma === 0)
    return seen.dotted > seen.commaed && (seen.small > 0 || seen.dotted > MANY) ? "," : ".";
  // A report translated into English may keep its points for thousands, beside rates such as 2.5 that have one too.
  const against = 4 * (seen.commaed + seen.english) + seen.point / 4;
  if (seen.dotted > Math.max(against, 3) && seen.small > seen.dotted / 4 && seen.point > seen.comma) return "mixed";
  // A stray "1,2" among thousands of "1,234" is a footnote or a typing slip.
  const stray = seen.comma * 50 < seen.commaed;
  return seen.comma > seen.point && !stray ? "," : ".";
}
