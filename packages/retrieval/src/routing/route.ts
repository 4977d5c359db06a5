import { FvbError } from "@fvb/taxonomy";
import { type FormFamily, familiesIn } from "../knowledge/forms.js";
import type { Company } from "./companies.js";
import type { CompanyMention } from "./mentions.js";
import { distinctPeriods, type NamedPeriod, periodsIn } from "./periods.js";

/** One thing that a question asks, and where its answer is. */
export interface Request {
  /** The sentences that ask, without the names of companies. */
  text: string;
  /** The sentences around them: definitions and instructions. */
  context: string;
  companies: Company[];
  /** The companies as the question writes them. */
  names: string[];
  /** It asks which companies do something, so any that it names are only its subject. */
  screen: boolean;
  periods: NamedPeriod[];
  /** It asks for the latest filing. */
  latest: boolean;
  /** It asks about change over this many reports, without naming them all. */
  history: number;
  forms: FormFamily[];
  items: string[];
}

interface Sentence {
  text: string;
  names: string[];
  companies: Company[];
}

/** Far above any question. Routing a whole document would take long and find nothing. */
const LONGEST_QUESTION = 20_000;
const SENTENCE_END =
  /(?<=[?!;]|\w\w\.|\)\.)(?<!\b(?:vs|Inc|Corp|Co|Ltd|No|Mrs?|Ms|Dr|St|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.)\s+(?=[^a-z])|\n+/g;
/** An instruction on how to answer, or a definition, belongs to the question beside it. */
const ASIDE = /^\W*(?:if|please|answer|round|respond|define|assume|note)\b|\bdefined as\b/i;
const LATEST =
  /\b(?:latest|most recent|newest|last (?:quarter|year|10-?[kq]|report|filing|fiscal)|this (?:quarter|year|10-?[kq]|report|filing)|current (?:quarter|year))\b/i;
const HISTORY =
  /\bover (?:time|the (?:\w+ ){0,2}(?:years|quarters|periods?|time ?frame))|\btrends?\b|\bevol(?:v|ution)|\bhistor(?:y|ical(?:ly)?)\b|\b(?:quarters|periods|reports|filings|10-?[kq]s)\b|\b(?:previous|prior|past|recent|earlier) years\b|\b(?:each|every|per) (?:\w+ )?(?:quarter|year|period)\b|\b(quarter|year|period)[ -](?:to|by)[ -]\1\b/i;
/** "The latest quarter against earlier ones" is about them all. */
const COMPARISON = /\b(?:previous|prior|earlier|preceding|past)\b/i;
const NUMBERS: readonly string[] = "two three four five six seven eight nine ten".split(" ");
const SPAN = new RegExp(
  String.raw`\b(?:last|past|previous|recent) (\d\d?|${NUMBERS.join("|")}) (?:fiscal )?(?:years|quarters)`,
  "i",
);
/** In reports: two years of quarters. */
const USUAL_HISTORY = 8;

const COMPANIES = "(?:companies|firms|filers|issuers|registrants|businesses|peers|(?:[a-z]+ )?makers|retailers|banks)";
const SCREEN = new RegExp(
  String.raw`\b(?:which|what|any|other|list|name|how many) (?:[\w&-]+ ){0,4}${COMPANIES}\b|\bwho (?:else|names|cites|mentions|(?:relies|depends) on)\b|\b(?:anyone|anybody)\b`,
  "i",
);
/** In "Which companies did Alder buy?" the one that is named still speaks. */
const BEFORE_SPEAKER = /\b(?:did|does|do|has|have|is|was|by|for|of|in)(?: the)?$/i;

/** Where a company was named, the text has a gap. */
function isScreen(text: string, companies: readonly Company[]): boolean {
  if (companies.length === 0) return SCREEN.test(text);
  const [opening = ""] = text.split(/^ | {2}/);
  return companies.length === 1 && SCREEN.test(opening) && !BEFORE_SPEAKER.test(opening);
}

export function checkLength({ length }: string): void {
  if (length > LONGEST_QUESTION) {
    throw new FvbError("limit", `A question may have ${LONGEST_QUESTION} characters, not ${length}.`);
  }
}

/** Splits a question into what it asks of whom. A sentence that names no company takes its neighbour's. */
export function routeByRule(question: string, mentions: readonly CompanyMention[]): Request[] {
  const groups: { asking: Sentence[]; context: string[] }[] = [{ asking: [], context: [] }];
  for (const sentence of sentencesOf(question, mentions)) {
    const group = groups.at(-1) as (typeof groups)[number];
    const isAside = ASIDE.test(sentence.text) && !sentence.text.includes("?");
    const asks = sentence.companies.length > 0 || (sentence.text.includes("?") && !isAside);
    if (!asks) group.context.push(sentence.text);
    else if (group.asking.length === 0 || continues(sentence, group.asking)) group.asking.push(sentence);
    else groups.push({ asking: [sentence], context: [] });
  }
  const requests = groups.map(({ asking, context }) => {
    const companies = [...new Set(asking.flatMap((sentence) => sentence.companies))];
    const [text, aside] = [asking.map((sentence) => sentence.text).join(" "), context.join(" ")];
    const names = [...new Set(asking.flatMap((sentence) => sentence.names))];
    return asking.length > 0 ? requestOf(text, aside, companies, names) : requestOf(aside, "", companies, names);
  });
  return requests.map((request, index) => {
    const neighbour = [...requests.slice(0, index).reverse(), ...requests].find(
      ({ companies }) => companies.length > 0,
    );
    return request.companies.length > 0 || !neighbour
      ? request
      : { ...request, companies: neighbour.companies, names: neighbour.names };
  });
}

/** A sentence goes with those before it if they have asked nothing yet, or if it points back at them. */
function continues(sentence: Sentence, earlier: readonly Sentence[]): boolean {
  const known = earlier.flatMap(({ companies }) => companies);
  if (sentence.companies.some((company) => !known.includes(company)) && known.length > 0) return false;
  if (!sentence.text.includes("?")) return periodsIn(sentence.text).length === 0;
  const pointsBack = /\b(?:it|its|this|that|these|those|they|their|so|why)\b/i.test(sentence.text);
  const isBare = sentence.companies.length === 0 && periodsIn(sentence.text).length === 0;
  return isBare && (pointsBack || !earlier.some(({ text }) => text.includes("?")));
}

function sentencesOf(question: string, mentions: readonly CompanyMention[]): Sentence[] {
  const blanked = mentions
    .filter(({ brand }) => !brand)
    .reduce((text, { start, end }) => text.slice(0, start) + "_".repeat(end - start) + text.slice(end), question);
  const ends = Array.from(blanked.matchAll(SENTENCE_END), ({ index }) => index);
  return [...ends, question.length].map((end, index) => {
    const start = ends[index - 1] ?? 0;
    const within = mentions.filter((mention) => mention.start >= start && mention.start < end);
    return {
      text: blanked.slice(start, end).replace(/_+/g, " "),
      names: within.map((mention) => question.slice(mention.start, mention.end).replace(/['’]s$/, "")),
      companies: within.flatMap(({ companies }) => companies),
    };
  });
}

export function requestOf(text: string, context: string, companies: Company[], names: string[]): Request {
  const whole = `${text} ${context}`;
  const named = periodsIn(text);
  const count = SPAN.exec(text)?.[1]?.toLowerCase();
  const items = whole.matchAll(/\bitem\s+(\d\d?(?:\.\d\d|[a-k]\b)?)/gi);
  const latest = LATEST.test(whole);
  const isHistory = HISTORY.test(whole) || (latest && COMPARISON.test(text));
  return {
    text,
    context,
    companies,
    names,
    screen: isScreen(text, companies),
    periods: distinctPeriods(named.length > 0 ? named : periodsIn(context)),
    latest,
    history: count ? Number(count) || NUMBERS.indexOf(count) + 2 : isHistory ? USUAL_HISTORY : 0,
    forms: familiesIn(whole),
    items: Array.from(items, ([, item = ""]) => item.toUpperCase()),
  };
}
