import { OWN_PERIOD } from "../routing/filing-weights.js";
import type { Match, Store } from "../store/store.js";
import { headingsAt, type Span } from "../text/passages.js";
import { bm25 } from "./bm25.js";
import { distinct } from "./merge.js";
import { byScore, passageOf, type SearchContext } from "./method.js";
import type { Errand } from "./plan.js";
import type { Refinement } from "./routed.js";

/** In characters: about the 256 tokens that small encoders are trained on. */
const ENCODER_WINDOW = 1400;
/** How many passages a store that cannot be scanned offers for rescoring. */
const CANDIDATES = 100;
/** How many of a scope's filings are embedded whole. In the others, only what the words find is. */
const MOST_FILINGS = 2;
/** Meaning's share of a score. It falls to nothing at this far below the best cosine. */
const MEANING_SHARE = 0.45;
const COSINE_SPREAD = 0.4;

/** A passage, with its vector of unit length. */
interface Embedded extends Span {
  id: string;
  vector: Float32Array;
}

const scanned: WeakMap<Store, Promise<Embedded[]>> = new WeakMap();

/** Embeds every passage, once for each open index. */
export function embedCorpus(context: SearchContext): Promise<Embedded[]> {
  const embedAll = async (): Promise<Embedded[]> => {
    const batches: Embedded[][] = [];
    for (const { key } of context.filings) batches.push(await embedMatches(await context.store.passages(key), context));
    return batches.flat();
  };
  const embedded = scanned.get(context.store) ?? embedAll();
  scanned.set(context.store, embedded);
  embedded.catch(() => scanned.delete(context.store));
  return embedded;
}

/** The passages nearest the question, by cosine. */
export async function dense(question: string, limit: number, context: SearchContext): Promise<Match[]> {
  const { store, unit } = context;
  const candidates = store.scannable ? undefined : await bm25(question, Math.max(limit, CANDIDATES), context);
  const passages = await (candidates ? embedMatches(candidates, context) : embedCorpus(context));
  const nearness = await nearnessTo(question, context);
  const seen = new Set<string>();
  const top = passages
    .map((passage) => ({ ...passage, score: nearness(passage) }))
    .sort(byScore)
    .filter(({ id }) => unit === "passage" || seen.size < seen.add(id).size)
    .slice(0, limit);
  const chunks = await store.get(top.map(({ id }) => id));
  return top.flatMap(({ start, end, score }, index) => {
    const chunk = chunks[index];
    return chunk ? [{ chunk, start, end, score }] : [];
  });
}

/** Adds the passages of a company's likeliest filings that are nearest in meaning, and scores all by both. */
export const withMeaning: Refinement = async (matches, { errand, scope, score, context }) => {
  const nearness = await nearnessTo(askedOf(errand), context);
  const cosines = async (among: readonly Match[]): Promise<number[]> =>
    (await embedMatches(among, context)).map(nearness);
  const likeliest = [...(errand.company ? scope.filings : [])]
    .sort((first, second) => second[1] - first[1])
    .filter(([, weight], rank) => rank === 0 || (rank < MOST_FILINGS && weight > Math.max(OWN_PERIOD, 0.85)));
  const passages = (await Promise.all(likeliest.map(([key]) => context.store.passages(key)))).flat();
  const nearest = (await cosines(passages)).map((cosine, at) => ({ ...(passages[at] as Match), score: cosine }));
  const pool = distinct([...matches, ...score(nearest.sort(byScore).slice(0, 30))]);
  const near = await cosines(pool);
  const [bestWords, bestCosine] = [Math.max(...pool.map((match) => match.score)) || 1, Math.max(...near)];
  return pool.map((match, at) => {
    const meaning = Math.max(0, 1 - (bestCosine - (near[at] as number)) / COSINE_SPREAD);
    return { ...match, score: (1 - MEANING_SHARE) * match.score + MEANING_SHARE * meaning * bestWords };
  });
};

/** The question as a model reads it. The name of the company that is searched would only draw it to boilerplate. */
export function askedOf({ request, company }: Errand): string {
  const name = company ? " the company " : ` ${request.names.join(", ")} `;
  return request.text
    .replace(/ {2,}|^ /, name)
    .replace(/\s+/g, " ")
    .trim();
}

/** What a model reads of a passage: its headings and its words. A table's figures mean nothing to it. */
export function modelText(match: Match): string {
  const passage = passageOf(match).replace(/^\|.*/gm, (row) => row.replace(/\|[^|\p{L}]*(?=\||$)/gu, ""));
  const text = [...headingsAt(match.chunk.text, match.start).slice(-2), passage].join("\n");
  return text
    .replace(/[#|\s]+/g, " ")
    .trim()
    .slice(0, ENCODER_WINDOW);
}

async function embedMatches(matches: readonly Match[], context: SearchContext): Promise<Embedded[]> {
  const vectors = await (await context.embedder()).embed(matches.map(modelText));
  return matches.map(({ chunk, start, end }, index) => ({
    id: chunk.id,
    start,
    end,
    vector: vectors[index] as Float32Array,
  }));
}

async function nearnessTo(question: string, context: SearchContext): Promise<(passage: Embedded) => number> {
  const [target = new Float32Array()] = await (await context.embedder()).embed([question]);
  return ({ vector }) => {
    let total = 0;
    for (let index = 0; index < target.length; index++) total += (vector[index] as number) * (target[index] as number);
    return total;
  };
}
