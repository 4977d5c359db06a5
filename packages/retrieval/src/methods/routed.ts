import { groupBy } from "@fvb/taxonomy";
import type { Pair, Subject } from "../knowledge/subject.js";
import { OWN_PERIOD } from "../routing/relevance.js";
import type { Scope } from "../routing/scopes.js";
import { filingKey, itemTag } from "../store/indexed-form.js";
import type { Match, Store } from "../store/store.js";
import { sharedLexicon } from "../text/terms.js";
import { bm25, plainTerms } from "./bm25.js";
import { distinct, interleave } from "./merge.js";
import { byScore, type Found, passageOf, type SearchContext } from "./method.js";
import { type Errand, plan } from "./plan.js";
import { searchStatement } from "./statements.js";

/** How many of a scope's best chunks are read for phrases. */
const READ_FOR_PHRASES = 24;
const PHRASE_BONUS = 0.3;
/** An optional scope speaks if it matches at least this well beside the first. */
const LEAST_SHARE = 0.5;
/** The likeliest period gets this many places for each that another gets. */
const LEAD_SHARE = 3;
/** The best matches, which come before whatever is there for the sake of coverage. */
const OPENING = 2;

/** Searches each company and period that a question names, in the words of filings, and lets each be heard. */
export async function routed(question: string, limit: number, context: SearchContext): Promise<Found[]> {
  const errands = await plan(question, context);
  const lists = await Promise.all(
    errands.map((errand) => runErrand(errand, limit, limit / errands.length, context.store)),
  );
  const found = distinct(interleave(lists), limit);
  if (found.length > 0) return found.map((match, rank) => ({ ...match, score: 1 / (rank + 1) }));
  // A question such as "Apple 2023" is all routing, and has no other word to match.
  const filings = errands[0]?.company && errands[0].scopes[0]?.filings;
  const terms = plainTerms(question);
  return filings ? context.store.match({ terms, filings, limit }) : bm25(question, limit, context);
}

/** `places` is how many of the hits this errand can count on. */
async function runErrand(errand: Errand, limit: number, places: number, store: Store): Promise<Found[]> {
  const { subject, scopes } = errand;
  const results = await Promise.all(scopes.map((scope) => searchScope(errand, scope, limit, store)));
  const least = LEAST_SHARE * (results[0]?.strength ?? 0);
  const [lead = [], ...others] = results
    .filter(({ strength }, index) => !scopes[index]?.optional || strength >= least)
    .map(({ matches }) => matches);
  const spare = Math.floor(places) - scopes.slice(1).filter(({ optional }) => !optional).length;
  const opening = Math.max(1, Math.min(OPENING, spare), subject.numeric ? subject.statements.length : 0);
  const firsts = others.flatMap((matches) => matches.slice(0, 1));
  const rest = interleave([lead.slice(opening), ...others.map((matches) => matches.slice(1))], LEAD_SHARE);
  return distinct([...lead.slice(0, opening), ...firsts, ...rest]);
}

/** Statements come first for a question about figures, and otherwise after the best of the prose. */
async function searchScope(
  { subject, scopes, company }: Errand,
  scope: Scope,
  limit: number,
  store: Store,
): Promise<{ strength: number; matches: Found[] }> {
  const leads = scope === scopes[0];
  const wanted = leads ? limit : Math.ceil(limit / scopes.length) + 1;
  const prose = await searchProse(subject, scope, wanted, leads ? READ_FOR_PHRASES : wanted, store);
  // With no company to go by, one statement is as good as any other.
  const searches = company
    ? subject.statements.map((kind) => searchStatement(kind, scope, company.filings, store))
    : [];
  const statements = await Promise.all(searches);
  const firsts = statements.flatMap((list) => list.slice(0, 1));
  const seconds = statements.flatMap((list) => list.slice(1));
  const [ahead, behind] = [prose.slice(0, OPENING), prose.slice(OPENING)];
  const ordered = subject.numeric ? [firsts, ahead, seconds, behind] : [ahead, firsts, behind];
  return { strength: prose[0]?.score ?? 0, matches: distinct(ordered.flat()) };
}

/** The best `limit` chunks by their words, of which the best `read` are also read for phrases. */
async function searchProse(
  subject: Subject,
  scope: Scope,
  limit: number,
  read: number,
  store: Store,
): Promise<Match[]> {
  const terms = new Map([
    ...subject.terms,
    ...Array.from(subject.items, ([item, weight]) => [itemTag(item), weight] as const),
  ]);
  const matches = await store.match({ terms, filings: scope.filings, limit: Math.max(limit, read) });
  const rescored = matches.map((match, rank) =>
    rank < read ? { ...match, score: match.score * phraseFactor(match, subject) } : match,
  );
  // A filing of another time may match better by chance, but it is not the one that was asked about.
  const isOwn = ({ chunk }: Match): number => Number((scope.filings.get(filingKey(chunk.metadata)) ?? 0) >= OWN_PERIOD);
  return rescored
    .sort((first, second) => (scope.dated ? isOwn(second) - isOwn(first) : 0) || byScore(first, second))
    .slice(0, limit);
}

/** "Operating income" is more than a page that speaks of operating leases and of income taxes. */
function phraseFactor(match: Match, { pairs }: Subject): number {
  const lexicon = sharedLexicon();
  const { items: terms, length } = lexicon.read(passageOf(match));
  const byFirst = groupBy(pairs, ({ first }) => lexicon.numberOf(first));
  const found = new Set<Pair>();
  for (let at = 1; at < length; at++) {
    const pair = byFirst
      .get(terms[at - 1] as number)
      ?.find(({ second }) => second === lexicon.terms[terms[at] as number]);
    if (pair) found.add(pair);
  }
  return 1 + PHRASE_BONUS * Math.log1p([...found].reduce((total, { weight }) => total + weight, 0));
}
