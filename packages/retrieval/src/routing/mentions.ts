import type { Span } from "../text/passages.js";
import { type Certainty, certaintyOfName, certaintyOfTicker, type Occurrence } from "./certainty.js";
import type { Company } from "./companies.js";
import { type NameWord, nameWords } from "./names.js";
import { fullSpellings, NAME_FORMS, type NameForm, shortSpellings } from "./spellings.js";

export interface CompanyMention extends Span {
  companies: Company[];
  /** The words name a brand or a part of the company, and so still say what is asked. */
  brand?: boolean;
}

interface Entry {
  form: NameForm;
  companies: Company[];
}

interface Candidate extends CompanyMention, Entry {
  certainty: Certainty;
}

/** In words. */
const LONGEST_NAME = 12;
/** What stands between two companies that are compared, or ends one question and starts another. */
const APART = /\?|^\W*(?:and|or|with|to|than|against|versus|vs)?\W*$/i;

/** Finds the companies that a text names. */
export class CompanyFinder {
  readonly #entries: Map<string, Entry> = new Map();
  readonly #tickers: Map<string, Company> = new Map();

  constructor(companies: readonly Company[]) {
    for (const company of companies) {
      for (const ticker of company.tickers) this.#tickers.set(ticker.replace(/\W/g, "").toLowerCase(), company);
      const short = company.filings.length > 0 ? company.names.flatMap(shortSpellings) : [];
      for (const [form, key] of [...company.names.flatMap(fullSpellings), ...short]) this.#enter(key, form, company);
    }
  }

  #enter(key: string, form: NameForm, company: Company): void {
    const known = this.#entries.get(key);
    // A company in the index keeps its short names against one that is merely listed.
    const rank = (each: NameForm, holder: Company | undefined): number =>
      NAME_FORMS.indexOf(each) + (each === "legal" || holder?.filings.length ? 0 : NAME_FORMS.length);
    const order = known ? rank(form, company) - rank(known.form, known.companies[0]) : -1;
    if (order < 0) this.#entries.set(key, { form, companies: [company] });
    else if (order === 0 && !known?.companies.includes(company)) known?.companies.push(company);
  }

  find(text: string): CompanyMention[] {
    const words = nameWords(text);
    const candidates: Candidate[] = [];
    for (const [at, { start }] of words.entries()) {
      const candidate = start >= (candidates.at(-1)?.end ?? 0) && this.#longestAt(text, words, at);
      if (candidate) candidates.push(candidate);
    }
    const sure = candidates.filter((each) => each.certainty === "sure" && !isMereWord(each, candidates, text));
    // A name or ticker in lower case is doubtful beside another company, but not in a question of its own.
    const standsAlone = (each: Candidate): boolean =>
      (each.form === "core" || each.form === "ticker") &&
      each.certainty === "doubtful" &&
      sure.every((other) => gapBetween(each, other, text).includes("?"));
    const likely = candidates.filter((each) => sure.includes(each) || standsAlone(each));
    return (likely.length > 0 ? likely : candidates).map(({ start, end, companies }) => ({ start, end, companies }));
  }

  #longestAt(text: string, all: readonly NameWord[], at: number): Candidate | undefined {
    for (let length = Math.min(LONGEST_NAME, all.length - at); length > 0; length--) {
      const words = all.slice(at, at + length);
      const [first, last] = [words[0] as NameWord, words.at(-1) as NameWord];
      const found = this.#readingsOf({ text, words, first, last, before: all[at - 1], after: all[at + length] });
      const best =
        found.find(({ certainty }) => certainty === "sure") ?? found.find(({ certainty }) => certainty !== "none");
      if (best) return { ...best, start: first.start, end: last.end };
    }
    return undefined;
  }

  #readingsOf(found: Occurrence): Omit<Candidate, keyof Span>[] {
    const { words, last } = found;
    const key = words.reduce((text, word) => text + word.key + (word.possessive && word !== last ? "s" : ""), "");
    // The "'s" of "McDonald's" is part of the name, and "Pfizers" lacks its apostrophe.
    const entry =
      this.#entries.get(key) ?? this.#entries.get(last.possessive ? `${key}s` : key.replace(/(?<=.{5})s$/, ""));
    const company = words.length <= 2 ? this.#tickers.get(key) : undefined;
    return [
      ...(company
        ? [{ form: "ticker" as const, companies: [company], certainty: certaintyOfTicker(company, found) }]
        : []),
      ...(entry ? [{ ...entry, certainty: certaintyOfName(entry.form, entry.companies, found) }] : []),
    ];
  }
}

/** Whoever writes one legal name in full is not likely to shorten another, unless the two are set side by side. */
function isMereWord(candidate: Candidate, all: readonly Candidate[], text: string): boolean {
  const { form, companies, start } = candidate;
  const isWhole = form === "core" && companies[0]?.filings.length && !/\p{Ll}/u.test(text.charAt(start));
  if (isWhole || form === "legal") return false;

  const legal = all.filter((other) => other.form === "legal");
  return legal.length > 0 && !legal.some((other) => APART.test(gapBetween(candidate, other, text)));
}

function gapBetween(first: Span, second: Span, text: string): string {
  return text.slice(Math.min(first.end, second.end), Math.max(first.start, second.start));
}
