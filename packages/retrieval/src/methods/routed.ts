import { ROLES, type StatementKind } from "@fvb/taxonomy";
import type { Subject } from "../knowledge/subject.js";
import type { Scope } from "../routing/scopes.js";
import { itemTag, statementTag } from "../store/indexed-form.js";
import type { Match, Store } from "../store/store.js";
import { termsOf } from "../text/terms.js";
import { bm25, plainTerms } from "./bm25.js";
import { distinct, interleave } from "./merge.js";
import { byScore, type Found, passageOf, type SearchContext } from "./method.js";
import { type Errand, plan } from "./plan.js";

/** How many of a scope's best chunks are read for phrases. */
const READ_FOR_PHRASES = 24;
const PHRASE_BONUS = 0.3;
const ITEM_WEIGHT = 0.7;
/** An optional scope speaks if it matches at least this well beside the first. */
const LEAST_SHARE = 0.5;
/** The likeliest period gets this many places for each that another gets. */
const LEAD_SHARE = 3;

/** Searches each company and period that a question names, in the words of filings, and lets each be heard. */
export async function routed(question: string, limit: number, context: SearchContext): Promise<Found[]> {
  const errands = await plan(question, context);
  const lists = await Promise.all(errands.map((errand) => runErrand(errand, limit, context.store)));
  const found = distinct(interleave(lists), limit);
  if (found.length > 0) return found.map((match, rank) => ({ ...match, score: 1 / (rank + 1) }));
  // A question such as "Apple 2023" is all routing, and has no other word to match.
  const filings = errands[0]?.company && errands[0].scopes[0]?.filings;
  const terms = plainTerms(question);
  return filings ? context.store.match({ terms, filings, limit }) : bm25(question, limit, context);
}

async function runErrand({ subject, scopes, company }: Errand, limit: number, store: Store): Promise<Found[]> {
  const searches = scopes.map(async (scope, index) => {
    const wanted = index === 0 ? limit : Math.ceil(limit / scopes.length) + 1;
    const prose = await searchProse(subject, scope, wanted, index === 0 ? READ_FOR_PHRASES : wanted, store);
    // With no company to go by, one statement is as good as any other.
    const statements = company ? await searchStatements(subject, scope, store) : [];
    const ahead = subject.numeric ? 0 : 2;
    return {
      strength: prose[0]?.score ?? 0,
      matches: distinct([...prose.slice(0, ahead), ...statements, ...prose.slice(ahead)]),
    };
  });
  const results = await Promise.all(searches);
  const least = LEAST_SHARE * (results[0]?.strength ?? 0);
  const [lead = [], ...others] = results
    .filter(({ strength }, index) => !scopes[index]?.optional || strength >= least)
    .map(({ matches }) => matches);
  const opening = 2;
  const firsts = others.flatMap((matches) => matches.slice(0, 1));
  const rest = interleave([lead.slice(opening), ...others.map((matches) => matches.slice(1))], LEAD_SHARE);
  return distinct([...lead.slice(0, opening), ...firsts, ...rest]);
}

async function searchProse(
  subject: Subject,
  scope: Scope,
  limit: number,
  read: number,
  store: Store,
): Promise<Match[]> {
  const terms = new Map([...subject.terms, ...subject.items.map((item) => [itemTag(item), ITEM_WEIGHT] as const)]);
  const matches = await store.match({ terms, filings: scope.filings, limit: Math.max(limit, read) });
  return matches
    .map((match, rank) => (rank < read ? { ...match, score: match.score * phraseFactor(match, subject) } : match))
    .sort(byScore)
    .slice(0, limit);
}

/** "Operating income" is more than a page that speaks of operating leases and of income taxes. */
function phraseFactor(match: Match, { pairs }: Subject): number {
  const seconds = new Map<string, string[]>();
  for (const pair of pairs.keys()) {
    const [first = "", second = ""] = pair.split(" ");
    seconds.set(first, [...(seconds.get(first) ?? []), second]);
  }
  const terms = termsOf(passageOf(match));
  const found = new Set<string>();
  for (const [index, term] of terms.entries()) {
    if (seconds.get(term)?.includes(terms[index + 1] ?? "")) found.add(`${term} ${terms[index + 1]}`);
  }
  return 1 + PHRASE_BONUS * Math.log1p([...found].reduce((total, pair) => total + (pairs.get(pair) ?? 0), 0));
}

/** Each statement that the subject needs, from the scope's likeliest filing that prints it. */
async function searchStatements({ statements }: Subject, scope: Scope, store: Store): Promise<Match[]> {
  // Statements differ little in their words, so the period must decide.
  const filings = new Map([...scope.filings].map(([key, weight]) => [key, weight ** 8]));
  const found = statements.map((kind) =>
    store.match({ terms: termsOfStatement(kind), tag: statementTag(kind), filings, limit: 1 }),
  );
  return (await Promise.all(found)).flat();
}

/** The page that prints most of a statement's lines is the statement, and not an extract of it. */
function termsOfStatement(kind: StatementKind): Map<string, number> {
  const lines = Object.values(ROLES).filter(({ statement }) => statement === kind);
  const terms = termsOf(`consolidated accompanying notes ${lines.map(({ name }) => name).join(" ")}`);
  return new Map([statementTag(kind), ...terms].map((term) => [term, 1]));
}
