import { groupBy } from "@fvb/taxonomy";
import { OWN_PERIOD } from "../routing/filing-weights.js";
import { nameTerms } from "../routing/names.js";
import type { Scope } from "../routing/scopes.js";
import { filingKey } from "../store/indexed-form.js";
import type { Match, Unit } from "../store/store.js";
import { bm25, plainTerms } from "./bm25.js";
import { byChunk, distinct, interleave } from "./merge.js";
import { byScore, type Found, type Method, type SearchContext } from "./method.js";
import { type Errand, plan } from "./plan.js";
import { Relevance } from "./relevance.js";
import { searchStatement } from "./statements.js";

/** An optional scope speaks if it matches at least this well beside the first. */
const LEAST_SHARE = 0.5;
/** The likeliest period gets this many places for each that another gets. */
const LEAD_SHARE = 3;
/** The best matches, which come before whatever is there for the sake of coverage. */
const OPENING = 2;
/** The weight of what other companies say of the one that is asked about, and of what that one says in a screen. */
const HEARSAY = 0.6;
/** In a search of all companies, each further passage of one counts this much of the last. */
const REPETITION = 0.8;
/** How many of BM25's best passages are scored by their ideas. */
const CANDIDATES = 50;
/** In characters, and what a passage gains from a match within it. */
const NEIGHBOURHOOD = 4000;
const NEIGHBOUR_SHARE = 0.15;
/** A statement that only bears on a question comes after this many passages. It is long, and would crowd them out. */
const PROSE_BEFORE_STATEMENTS: Readonly<Record<Unit, number>> = { chunk: 6, passage: 20 };

/** One scope's search, for a step that refines it. */
interface ScopeSearch {
  errand: Errand;
  scope: Scope;
  /** Scores any passages by their words, as those found were scored. */
  score(matches: readonly Match[]): Match[];
  context: SearchContext;
}

/** Scores the passages of one scope anew, before filings are weighed and scopes merged, so that the routing stands. */
export type Refinement = (matches: Match[], search: ScopeSearch) => Promise<Match[]>;

/** Searches each company and period that a question names, in the words of filings, and lets each be heard. */
export function routed(refinements: readonly Refinement[]): Method {
  return async (question, limit, context): Promise<Found[]> => {
    const errands = await plan(question, context);
    const lists: Match[][] = [];
    for (const errand of errands) lists.push(await runErrand(errand, limit, errands.length, refinements, context));
    const passages = distinct(interleave(lists));
    const found = (context.unit === "chunk" ? byChunk(passages) : passages).slice(0, limit);
    if (found.length > 0) return found.map((match, rank) => ({ ...match, score: 1 / (rank + 1) }));
    if (errands[0]?.mentioning) return [];
    // A question such as "Apple 2023" is all routing, and has no other word to match.
    const filings = errands[0]?.company && errands[0].scopes[0]?.filings;
    const query = { terms: plainTerms(question), filings, limit, unit: context.unit };
    return filings ? context.store.match(query) : bm25(question, limit, context);
  };
}

async function runErrand(
  errand: Errand,
  limit: number,
  errands: number,
  refinements: readonly Refinement[],
  context: SearchContext,
): Promise<Match[]> {
  const { subject, scopes, company } = errand;
  const relevance = await Relevance.of(subject, context, company && new Set(company.filings.map(({ key }) => key)));
  const results: { strength: number; matches: Match[] }[] = [];
  for (const scope of scopes) {
    const wanted =
      scope === scopes[0] ? Math.max(limit, CANDIDATES) : Math.ceil(Math.max(limit, CANDIDATES) / scopes.length);
    const score = (matches: readonly Match[]): Match[] =>
      relevance.scores(matches).map((value, at) => ({ ...(matches[at] as Match), score: value }));
    const search = { errand, scope, score, context };
    let prose = score(await candidatesOf(search, relevance.terms, wanted, Math.min(limit, wanted)));
    for (const refine of refinements) prose = await refine(prose, search);
    prose = weighed(prose, search);
    results.push({ strength: prose[0]?.score ?? 0, matches: await withStatements(prose, search) });
  }
  const least = LEAST_SHARE * (results[0]?.strength ?? 0);
  const [lead = [], ...others] = results
    .filter(({ strength }, index) => !scopes[index]?.optional || strength >= least)
    .map(({ matches }) => matches);
  const spare = Math.floor(limit / errands) - scopes.slice(1).filter(({ optional }) => !optional).length;
  const opening = Math.max(1, Math.min(OPENING, spare), subject.numeric ? subject.statements.length : 0);
  const firsts = others.flatMap((matches) => matches.slice(0, 1));
  const rest = interleave([lead.slice(opening), ...others.map((matches) => matches.slice(1))], LEAD_SHARE);
  return distinct([...lead.slice(0, opening), ...firsts, ...rest]);
}

/** The passages that are worth a closer look: the scope's best by BM25, and a few by others that name its company. */
async function candidatesOf(
  { errand, scope, context }: ScopeSearch,
  terms: ReadonlyMap<string, number>,
  limit: number,
  chunks: number,
): Promise<Match[]> {
  const { company, mentioning, scopes, request } = errand;
  const required = nameTerms(mentioning ?? "");
  const query = {
    terms: new Map([...required.map((term) => [term, 1] as const), ...terms]),
    filings: scope.filings,
    required,
  };
  const matches = await context.store.match({ ...query, limit, unit: "passage" });
  if (context.unit === "chunk" && matches.length === limit && byChunk(matches).length < chunks) {
    matches.push(...(await context.store.match({ ...query, limit: chunks })));
  }
  const name =
    company && request.companies.length === 1 && scope === scopes[0] ? nameTerms(request.names[0] ?? "") : [];
  if (name.length > 0) {
    const filings = new Map(context.filings.map(({ key }) => [key, scope.filings.has(key) ? 0 : 1]));
    matches.push(...(await context.store.match({ terms, filings, required: name, limit: 5, unit: "passage" })));
  }
  return distinct(matches);
}

/** Best first, once each passage is weighed by its filing. */
function weighed(matches: readonly Match[], { errand: { company, request }, scope }: ScopeSearch): Match[] {
  const named = new Set(
    request.screen ? request.companies.flatMap(({ filings }) => filings.map(({ key }) => key)) : [],
  );
  const weighted = withNeighbours(matches)
    .map((match) => {
      const key = filingKey(match.chunk.metadata);
      const weight = scope.filings.get(key);
      const score = match.score * (weight ?? HEARSAY * HEARSAY) * (named.has(key) ? HEARSAY : 1);
      // A filing of another time may match better by chance, but it is not the one that was asked about.
      return { ...match, score, late: Number(scope.dated === true && (weight ?? 0) < OWN_PERIOD) };
    })
    .sort(byScore);
  const heard = new Map<unknown, number>();
  for (const match of company ? [] : weighted) {
    const speaker = match.chunk.metadata.ticker ?? match.chunk.metadata.company ?? match;
    match.score *= heard.get(speaker) ?? 1;
    heard.set(speaker, (heard.get(speaker) ?? 1) * REPETITION);
  }
  return weighted.sort((first, second) => first.late - second.late || byScore(first, second));
}

/** A passage gains from the others of its page, or of the text around it, that match too. */
function withNeighbours(matches: readonly Match[]): Match[] {
  const chunks = groupBy(matches, ({ chunk }) => chunk.id);
  return matches.map((match) => {
    const near = chunks
      .get(match.chunk.id)
      ?.filter((other) => other !== match && Math.abs(other.start - match.start) < NEIGHBOURHOOD);
    const best = Math.max(0, ...(near ?? []).map(({ score }) => score));
    return { ...match, score: match.score + NEIGHBOUR_SHARE * Math.min(best, match.score) };
  });
}

/** Statements come first for a question about figures, and otherwise after the best of the prose. */
async function withStatements(
  prose: Match[],
  { errand: { subject, company }, scope, context }: ScopeSearch,
): Promise<Match[]> {
  // With no company to go by, one statement is as good as any other.
  if (!company) return prose;
  const searches = subject.statements.map((kind) => searchStatement(kind, scope, company.filings, context.store));
  const statements = await Promise.all(searches);
  const firsts = statements.flatMap((list) => list.slice(0, 1));
  const seconds = statements.flatMap((list) => list.slice(1));
  const cut = subject.numeric ? OPENING : PROSE_BEFORE_STATEMENTS[context.unit];
  const [ahead, behind] = [prose.slice(0, cut), prose.slice(cut)];
  return distinct((subject.numeric ? [firsts, ahead, seconds, behind] : [ahead, firsts, behind]).flat());
}
