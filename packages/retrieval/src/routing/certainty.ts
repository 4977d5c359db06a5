import type { Company } from "./companies.js";
import { type NameWord, ORDINARY } from "./names.js";
import type { NameForm } from "./spellings.js";

/** A doubtful mention counts only in a question that has no other. */
export type Certainty = "sure" | "doubtful" | "none";

/** Words of a text that spell a company's name or ticker. */
export interface Occurrence {
  text: string;
  words: readonly NameWord[];
  first: NameWord;
  last: NameWord;
  before: NameWord | undefined;
  after: NameWord | undefined;
}

/** A name this short may also be a word: "pool", "team". */
const LONGEST_COMMON_WORD = 5;
/** Tickers and initials that in a question mean something else. */
export const ACRONYMS: ReadonlySet<string> = new Set(
  `AI ALL AND ANY AOCI API ARE ASC ASU ATM BIG CAGR CAN CAPEX CASH CEO CFO CIK COGS COO COST CTO DCF DEF DIO DOJ DPO DSO
  EBIT EPA EPS ERP ESG ETF EU EUR EV FCF FDA FFO FOR FTC FX FY GAAP GDP HAS HR IFRS IP IPO IRS IT KEY LLC LOW LTM MDA NEO
  NET NEW NII NIM NOL NOW NT OCF OCI ON ONE OPEX OR PAY PPE PSU REIT ROA ROE ROI ROIC RSU SBC SC SEC SEE SO SPAC TAX THE
  TSR TTM TWO UK US USA USD VAR VIE WACC YOY YTD`.split(/\s+/),
);
const TICKER_MARK = /(?:\$|\b(?:ticker|symbol|nyse|nasdaq):?\s*)$/i;
/** One syllable, as in "fix" and "cat", whereas "aapl" can only be a ticker. */
const WORD_LIKE = /^[^aeiou]{0,2}[aeiou]{1,2}[^aeiou][aeiouysth]?$/i;

export function certaintyOfName(form: NameForm, companies: readonly Company[], found: Occurrence): Certainty {
  const { text, words, first, last } = found;
  const written = words.map((word) => word.text).join("");
  const indexed = Boolean(companies[0]?.filings.length);
  const capitalised = /\p{Lu}|^\d/u.test(first.text);
  if (form === "legal") return capitalised || indexed ? "sure" : "none";
  if (ACRONYMS.has(written) || text.charAt(first.start - 1) === "$") return "none";
  const ordinary = words.every(({ key }) => ORDINARY.has(key)) && !last.possessive;
  if (form === "core") {
    if (capitalised) return sureUnless(isInLongerName(found) && (ordinary || !indexed));
    if (!indexed || (ordinary && words.length === 1)) return "none";
    return sureUnless(ordinary || (written.length <= LONGEST_COMMON_WORD && !last.possessive));
  }
  if (companies.length > 1) return "none";
  if (form === "leading") return capitalised ? sureUnless(isInLongerName(found)) : ordinary ? "none" : "doubtful";
  return capitalised && !ordinary ? sureUnless(!/\p{Lu}.*\p{Lu}/u.test(written) && !last.possessive) : "none";
}

export function certaintyOfTicker(company: Company, { text, first, last }: Occurrence): Certainty {
  const written = text.slice(first.start, last.start + last.text.length);
  const plain = (ticker: string): string => ticker.toUpperCase().replace(/[./]/, "-");
  if (!company.tickers.map(plain).includes(plain(written))) return "none";
  const capitals = written === written.toUpperCase();
  if (capitals && TICKER_MARK.test(text.slice(Math.max(0, first.start - 10), first.start))) return "sure";
  const joined = /[&-]/.test(text.charAt(first.start - 1) + text.charAt(last.end));
  if (company.filings.length === 0 || joined || ACRONYMS.has(written.toUpperCase())) return "none";
  if (!capitals) return written.length > 2 && !WORD_LIKE.test(written) ? "doubtful" : "none";
  return written.length > 1 ? "sure" : last.possessive ? "doubtful" : "none";
}

function sureUnless(doubt: boolean): Certainty {
  return doubt ? "doubtful" : "sure";
}

/** "Eagle Ford" and "Sierra Nevada" are the names of something else. */
function isInLongerName({ text, first, last, before, after }: Occurrence): boolean {
  if (last.possessive) return false;
  const isProper = (word: NameWord | undefined): word is NameWord => /^\p{Lu}\p{Ll}/u.test(word?.text ?? "");
  const opensSentence = ({ start }: NameWord): boolean =>
    !/[\w,;&’]\W?$/.test(text.slice(Math.max(0, start - 2), start));
  if (isProper(after) && text.slice(last.end, after.start) === " ") return true;
  return (
    isProper(before) && !before.possessive && text.slice(before.end, first.start) === " " && !opensSentence(before)
  );
}
