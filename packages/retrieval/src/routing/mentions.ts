import type { Span } from "../text/passages.js";
import type { Company } from "./companies.js";
import { coreWords, LEGAL_FORMS, legalWords, type NameWord, nameWords, ORDINARY } from "./names.js";

export interface Mention extends Span {
  companies: Company[];
}

/**
 * How a company may be written, surest first: "Lockheed Martin Corp", "Lockheed Martin", "LMT", "Lockheed",
 * and initials or syllables such as "J&J" and "AmEx".
 */
const FORMS = ["legal", "core", "ticker", "leading", "abbreviation"] as const;
type NameForm = (typeof FORMS)[number];

interface Entry {
  form: NameForm;
  companies: Company[];
}

interface Candidate extends Mention {
  form: NameForm;
  /** A doubtful mention counts only in a question that has no other. */
  doubtful: boolean;
}

const LONGEST_NAME = 12;
/** A name this short may also be a word: "pool", "team". */
const LONGEST_COMMON_WORD = 5;
/** Tickers and initials that in a question mean something else. */
const ACRONYMS: ReadonlySet<string> = new Set(
  `AI ALL AND ANY AOCI API ARE ASC ASU ATM BIG CAGR CAN CAPEX CASH CEO CFO CIK COGS COO COST CTO DCF DEF DIO DOJ DPO DSO
  EBIT EPA EPS ERP ESG ETF EU EUR EV FCF FDA FFO FOR FTC FX FY GAAP GDP HAS HR IFRS IP IPO IRS IT KEY LLC LOW LTM MDA NEO
  NET NEW NII NIM NOL NOW NT OCF OCI ON ONE OPEX OR PAY PPE PSU REIT ROA ROE ROI ROIC RSU SBC SC SEC SEE SO SPAC TAX THE
  TSR TTM TWO UK US USA USD VAR VIE WACC YOY YTD`.split(/\s+/),
);
const TICKER_MARK = /(?:\$|\b(?:ticker|symbol|nyse|nasdaq):?\s*)$/i;

/** Finds the companies that a text names. */
export class CompanyFinder {
  readonly #entries: Map<string, Entry> = new Map();
  readonly #tickers: Map<string, Company> = new Map();

  constructor(companies: readonly Company[]) {
    for (const company of companies) {
      for (const ticker of company.tickers) this.#tickers.set(ticker.replace(/\W/g, "").toLowerCase(), company);
      for (const name of company.names) {
        for (const [form, key] of spellingsOf(name, company.filings.length > 0)) this.#enter(key, form, company);
      }
    }
  }

  #enter(key: string, form: NameForm, company: Company): void {
    const known = this.#entries.get(key);
    // A company in the index keeps its short names against one that is merely listed.
    const rank = (each: NameForm, holder: Company | undefined): number =>
      FORMS.indexOf(each) + (each === "legal" || holder?.filings.length ? 0 : FORMS.length);
    const order = known ? rank(form, company) - rank(known.form, known.companies[0]) : -1;
    if (order < 0) this.#entries.set(key, { form, companies: [company] });
    else if (order === 0 && !known?.companies.includes(company)) known?.companies.push(company);
  }

  find(text: string): Mention[] {
    const words = nameWords(text);
    const candidates: Candidate[] = [];
    for (let at = 0; at < words.length; at++) {
      if ((words[at] as NameWord).start < (candidates.at(-1)?.end ?? 0)) continue;
      const candidate = this.#longestAt(text, words, at);
      if (candidate) candidates.push(candidate);
    }
    // Whoever writes one legal name in full is not likely to clip another, so a guess is then a mere word.
    const formal = candidates.some(({ form }) => form === "legal");
    const isGuess = ({ form, companies, start }: Candidate): boolean =>
      form === "core"
        ? !companies[0]?.filings.length || /\p{Ll}/u.test(text.charAt(start))
        : form !== "legal" && form !== "ticker";
    const likely = candidates.filter((each) => !each.doubtful && !(formal && isGuess(each)));
    return (likely.length > 0 ? likely : candidates).map(({ start, end, companies }) => ({ start, end, companies }));
  }

  #longestAt(text: string, words: readonly NameWord[], at: number): Candidate | undefined {
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const run = words.slice(at, at + length);
      const [first, last] = [run[0] as NameWord, run.at(-1) as NameWord];
      const stem = run.reduce((key, word) => key + word.key + (word.possessive && word !== last ? "s" : ""), "");
      // The "'s" of "McDonald's" is part of the name, and "Pfizers" lacks its apostrophe.
      const entry =
        this.#entries.get(stem) ?? this.#entries.get(last.possessive ? `${stem}s` : stem.replace(/(?<=.{5})s$/, ""));
      const span = { start: first.start, end: last.end };
      const doubtful = entry && doubtAbout(entry, run, text, words[at - 1], words[at + length]);
      if (entry && doubtful !== undefined) return { ...span, ...entry, doubtful };
      const company = length <= 2 ? this.#tickers.get(stem) : undefined;
      const tickerDoubt = company && doubtAboutTicker(company, run, text);
      if (company && tickerDoubt !== undefined) {
        return { ...span, form: "ticker", companies: [company], doubtful: tickerDoubt };
      }
    }
    return undefined;
  }
}

function spellingsOf(name: string, indexed: boolean): [NameForm, string][] {
  const words = legalWords(name);
  const core = coreWords(words);
  const spellings: [NameForm, string][] = [["core", core.join("")]];
  for (let length = core.length + 1; length <= words.length; length++) {
    const isLegal = length === words.length || LEGAL_FORMS.has(words[length - 1] as string);
    spellings.push([isLegal ? "legal" : "core", words.slice(0, length).join("")]);
  }
  if (/[/\\]/.test(name)) spellings.push(["legal", legalWords(name.replace(/[/\\]/g, " ")).join("")]);
  if (!indexed) return spellings;
  for (let length = 1; length < core.length; length++) {
    const leading = core.slice(0, length);
    const isDistinct = leading.some((word) => !ORDINARY.has(word) && word !== "of") || length > 1;
    const isWhole = !/^(?:and|of)$/.test(leading.at(-1) ?? "") && leading.join("").length > 2;
    if (isDistinct && isWhole) spellings.push(["leading", leading.join("")]);
  }
  return [...spellings, ...abbreviationsOf(core).map((key): [NameForm, string] => ["abbreviation", key])];
}

function abbreviationsOf(core: readonly string[]): string[] {
  const initials = core.map((word) => (word === "and" || word === "of" ? word : word.charAt(0))).join("");
  const syllables = core.length === 2 ? [core.map((word) => word.slice(0, 2)).join("")] : [];
  return core.length < 2 ? [] : [initials, initials.replace("and", "n"), ...syllables].filter((key) => key.length > 2);
}

function isCapitalised(word: NameWord | undefined): boolean {
  return word !== undefined && /\p{Lu}/u.test(word.text);
}

/** False for a sure mention, true for a doubtful one, and undefined for words that are no mention. */
function doubtAbout(
  { form, companies }: Entry,
  run: readonly NameWord[],
  text: string,
  before: NameWord | undefined,
  after: NameWord | undefined,
): boolean | undefined {
  const [first, last] = [run[0] as NameWord, run.at(-1) as NameWord];
  const written = run.map((word) => word.text).join("");
  const indexed = Boolean(companies[0]?.filings.length);
  const capitalised = isCapitalised(first) || /^\d/.test(first.text);
  if (form === "legal") return capitalised || indexed ? false : undefined;
  if (ACRONYMS.has(written) || text.charAt(first.start - 1) === "$") return undefined;
  const ordinary = run.every(({ key }) => ORDINARY.has(key)) && !last.possessive;
  // "Eagle Ford" and "Sierra Nevada" are longer names, of something else.
  const isNeighbour = (word: NameWord | undefined, gap: string): boolean =>
    gap === " " && /^\p{Lu}\p{Ll}/u.test(word?.text ?? "") && word?.start !== 0;
  const embedded =
    isNeighbour(before?.possessive ? undefined : before, text.slice(before?.end, first.start)) ||
    isNeighbour(last.possessive ? undefined : after, text.slice(last.end, after?.start));
  if (form === "core") {
    if (capitalised) return embedded && (ordinary || !indexed);
    if (!indexed || (ordinary && run.length === 1)) return undefined;
    return ordinary || (written.length <= LONGEST_COMMON_WORD && !last.possessive);
  }
  if (companies.length > 1) return undefined;
  if (form === "leading") return capitalised ? embedded : ordinary ? undefined : true;
  return capitalised && !ordinary ? !/\p{Lu}.*\p{Lu}/u.test(written) : undefined;
}

function doubtAboutTicker(company: Company, run: readonly NameWord[], text: string): boolean | undefined {
  const [first, last] = [run[0] as NameWord, run.at(-1) as NameWord];
  const written = text.slice(first.start, last.start + last.text.length);
  if (/\s/.test(written)) return undefined;
  if (TICKER_MARK.test(text.slice(Math.max(0, first.start - 10), first.start))) return false;
  const joined = /[&-]/.test(text.charAt(first.start - 1) + text.charAt(last.end));
  if (company.filings.length === 0 || joined || ACRONYMS.has(written.toUpperCase())) return undefined;
  if (written === written.toUpperCase()) return written.length > 1 ? false : last.possessive || undefined;
  // "aapl" has no other meaning, but "fix" and "cat" have.
  return written.length > 2 && !/^[^aeiou]{0,2}[aeiou]{1,2}[^aeiou][aeiouysth]?$/i.test(written) ? true : undefined;
}
