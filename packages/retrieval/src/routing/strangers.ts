import { groupBy } from "@fvb/taxonomy";
import { bagOf, withoutSoft } from "../figures/words.js";
import { passageOf } from "../methods/method.js";
import { filingKey } from "../store/indexed-form.js";
import type { Store } from "../store/store.js";
import type { Span } from "../text/passages.js";
import { ACRONYMS } from "./certainty.js";
import type { Company } from "./companies.js";
import type { CompanyMention } from "./mentions.js";
import { legalWords, nameTerms, ORDINARY } from "./names.js";
import { withPlainYears } from "./periods.js";

const WORD = String.raw`(?:\p{Lu}|\d\p{Lu}|\p{Ll}\p{Lu})[\p{L}\p{N}]*(?:[.&-][\p{L}\p{N}]+)*`;
const NAME = new RegExp(String.raw`(?<![\p{L}\p{N}'’-])${WORD}(?:(?:\.? | & |, (?=Inc))${WORD})*`, "gu");
/** Capitals that only open a sentence. */
const OPENER =
  /^(?:(?:wh(?:at|ich|o|om|ose|y|en|ere)|how|did|do|does|is|are|was|were|has|have|had|can|will|compare|contrast|describe|explain|list|state|give|show|tell|find|calculate|compute|determine|summari[sz]e|the|in|for|at|on|by|as|from|between|i|a|an)(?: +|$))+/i;
const BESIDE = /^(?:['’]s)?\s*(?:,|\/|,? ?(?:and|or|with|than|against|versus|vs\.?))\s*$/i;
const BEFORE_COMPANY = /\b(?:did|does|has|is|was|of|for|at|by|compare) +$/i;
/** In lower case, since a question in title case gives every word a capital. */
const BEFORE_SUBJECT = /\b(?:did|does|has|is|was) +$/;
const AFTER_COMPANY = /^(?:['’]s\b|(?<=s)['’])/;
const REST_OF_NAME = /^(?: \p{Lu}\p{Ll}+){1,2}(?=['’]s\b|(?<=s)['’])/u;
/** One more word that may belong to a name. The second group is what follows only a whole name. */
const NEXT_WORD = /^( \p{Lu}\p{Ll}+)\b(?=(['’]s\b|[?.]?$| (?:in|for|at|during|have|had)\b)?)/u;
const LEGAL_FORM = /^(?: [\p{Lu}&]\p{L}*){0,2},? (?:Inc|Corp|Company|Co\.|Ltd|Limited|plc|AG|S\.A|N\.V)/u;
const LEGAL_ENDING = / (?:Inc|Corp|Corporation|Company|Ltd|plc|Group|Holdings)$/;

/** A company's own brand is in at least this many of its passages, and this share of those that have it at all. */
const LEAST_MENTIONS = 8;
const LEAST_SHARE = 0.85;
/** A name that is printed with a legal form may be a partner's or a customer's, and needs more. */
const LEAST_MENTIONS_OF_COMPANY = 30;
/** Enough passages to tell whose a name is. One that fills them all is a common word. */
const SAMPLE = 60;

interface Known {
  store: Store;
  companies: readonly Company[];
  /** Whether the vocabulary has a word, so that it names no company. */
  isTerm(words: string): boolean;
}

/**
 * The mentions, and the names that stand where a company would and are none that the index knows. One that fills a
 * company's filings is its brand. Any other is a company without filings.
 */
export async function withStrangers(
  question: string,
  mentions: readonly CompanyMention[],
  known: Known,
): Promise<CompanyMention[]> {
  if (known.companies.length === 0) return [...mentions];
  const all = await Promise.all(mentions.map((mention) => orNamesake(mention, question, known)));
  for (const span of namesIn(question, mentions)) {
    const name = question.slice(span.start, span.end);
    const isBeside = all.some((other) =>
      BESIDE.test(question.slice(Math.min(span.end, other.end), Math.max(span.start, other.start))),
    );
    if ((mentions.length > 0 && !isBeside) || !isProper(name) || known.isTerm(name)) continue;
    const { owner, mentions: count } = await usageOf(name, known);
    const isSurely = isBeside || AFTER_COMPANY.test(question.slice(span.end)) || LEGAL_ENDING.test(name);
    const isLikely =
      count < SAMPLE && (BEFORE_COMPANY.test(question.slice(0, span.start)) || opensFigure(question, span, known));
    // Among one company's filings, a name that they use at all is more likely a part of it than another company.
    const [only, other] = known.companies;
    const brandOf = owner ?? (!other && count > 0 && !isSurely ? only : undefined);
    if (brandOf) all.push({ ...span, companies: [brandOf], brand: !isTickerOf(name, brandOf) });
    else if (isSurely || isLikely) all.push({ ...span, companies: [{ names: [name], tickers: [], filings: [] }] });
  }
  return all.sort((first, second) => first.start - second.start);
}

/** A mention that is only the start of another company's name becomes that company, which has no filings. */
async function orNamesake(mention: CompanyMention, question: string, known: Known): Promise<CompanyMention> {
  const { start, end } = mention;
  const rest = /['’]s?$/.test(question.slice(start, end)) ? undefined : await restOfName(mention, question, known);
  if (!rest || LEGAL_ENDING.test(rest)) return mention;
  const names = [question.slice(start, end) + rest];
  return { start, end: end + rest.length, companies: [{ names, tickers: [], filings: [] }] };
}

async function restOfName(mention: CompanyMention, question: string, known: Known): Promise<string | undefined> {
  const [name, after] = [question.slice(mention.start, mention.end), question.slice(mention.end)];
  const filings = new Map(mention.companies.flatMap((company) => company.filings.map(({ key }) => [key, 1] as const)));
  if (filings.size === 0) return undefined;
  const passagesWith = async (words: string): Promise<string[]> => {
    const required = nameTerms(words);
    const terms = new Map(required.map((term) => [term, 1]));
    return (await known.store.match({ terms, required, filings, limit: SAMPLE, unit: "passage" })).map(passageOf);
  };

  // A look-up would pass over the last word of "Alder Consolidated", and give Alder's figure.
  const [, word, closing] = NEXT_WORD.exec(after) ?? [];
  if (word && withoutSoft(bagOf(word)).length === 0) {
    if (closing !== undefined) return word;
    if ((await passagesWith(name + word)).some((text) => namesCompany(text, name + word))) return word;
  }

  // "What does Alder Hotels own?" asks after another company, if Alder's filings never speak of hotels.
  const isSubject = word && BEFORE_SUBJECT.test(question.slice(0, mention.start)) && isProper(word.trim());
  if (isSubject && !known.isTerm(word) && nameTerms(word).length > 0 && (await passagesWith(word)).length === 0)
    return word;

  // "Alder Hotels' sales" are another company's, unless Alder's own filings know of those hotels.
  const [rest] = REST_OF_NAME.exec(after) ?? [];
  if (!rest || known.isTerm(rest) || nameTerms(rest).length === 0) return undefined;
  return (await passagesWith(rest)).some((text) => text.includes(rest.trim())) ? undefined : rest;
}

/** Whether a text prints a name with a legal form. */
function namesCompany(text: string, name: string): boolean {
  const [, ...following] = text.split(name);
  return following.some((after) => LEGAL_FORM.test(after));
}

function namesIn(question: string, mentions: readonly CompanyMention[]): Span[] {
  return [...question.matchAll(NAME)].flatMap(({ 0: whole, index }) => {
    const opener = OPENER.exec(whole)?.[0].length ?? 0;
    // "JPM Diluted EPS" and "Pfizer FY2024" name the company first.
    const [name = ""] = /^\p{Lu}{2,5}(?= )|^.*?(?= (?:\p{Lu}[\p{Lu}\d&]+)(?: |$)|$)/u.exec(whole.slice(opener)) ?? [];
    const span = { start: index + opener, end: index + opener + name.length };
    return name && !mentions.some(({ start, end }) => start < span.end && span.start < end) ? [span] : [];
  });
}

let regions: ReadonlySet<string | undefined> | undefined;

function isProper(name: string): boolean {
  if (name.length < 2 || ACRONYMS.has(name) || /^(?:Items?|Notes?|Form|Part)\b/.test(name)) return false;
  if (withPlainYears(name) !== name || legalWords(name).every((word) => ORDINARY.has(word) && !name.includes(" ")))
    return false;
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const names = regions ? undefined : new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  regions ??= new Set(letters.flatMap((first) => letters.map((second) => names?.of(first + second))));
  return !regions.has(name);
}

/** "Zinnia net income FY2024", "ZNA backlog". */
function opensFigure(question: string, { start, end }: Span, { isTerm }: Known): boolean {
  if (start > 0) return false;
  const next = question.slice(end).trim().split(/\s+/, 3);
  const opensPhrase = (words: string[]): boolean => words.some((_, at) => isTerm(words.slice(0, at + 1).join(" ")));
  return (
    /^\p{Lu}{2,5}$/u.test(question.slice(0, end)) ||
    /^(?:FY|Q[1-4]|20\d\d|total|fiscal)/.test(next[0] ?? "") ||
    opensPhrase(next)
  );
}

/** How many passages of a sample use a name, and the company that it belongs to, if any. */
async function usageOf(
  name: string,
  { store, companies }: Known,
): Promise<{ mentions: number; owner?: Company | undefined }> {
  const byTicker = companies.find((company) => isTickerOf(name, company));
  const required = nameTerms(name);
  const terms = new Map(required.map((term) => [term, 1]));
  const matches = await store.match({ terms, required, limit: SAMPLE, unit: "passage" });
  const owners = new Map(companies.flatMap((company) => company.filings.map(({ key }) => [key, company] as const)));
  const groups = groupBy(matches, ({ chunk }) => owners.get(filingKey(chunk.metadata)));
  const isCompany = matches.some((match) => namesCompany(passageOf(match), name));
  const least = isCompany ? LEAST_MENTIONS_OF_COMPANY : LEAST_MENTIONS;
  const [main] = [...groups].find(([, { length }]) => length >= Math.max(least, LEAST_SHARE * matches.length)) ?? [];
  return { mentions: matches.length, owner: byTicker && groups.has(byTicker) ? byTicker : main };
}

/** A company that has changed its name may keep a ticker that spells the old one. */
function isTickerOf(name: string, { tickers }: Company): boolean {
  return tickers.some(
    (ticker) => ticker.length > 3 && name.length <= ticker.length + 2 && name.toUpperCase().startsWith(ticker),
  );
}
