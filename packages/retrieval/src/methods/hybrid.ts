import type { Match } from "../store/store.js";
import { bm25 } from "./bm25.js";
import { dense } from "./dense.js";
import { passageKey } from "./merge.js";
import { byScore, type SearchContext } from "./method.js";

/** How deep each part's ranking is read. */
const DEPTH = 100;
/** Cormack, Clarke and Büttcher (2009). */
const RANK_CONSTANT = 60;

/** The paper's hybrid: BM25 and cosine, each scaled from 0 to 1 over its own results, in equal weights. */
export function hybrid(question: string, limit: number, context: SearchContext): Promise<Match[]> {
  return combine(question, limit, context, (list, rank) => {
    const [most = 0, least = 0, score = 0] = [list[0]?.score, list.at(-1)?.score, list[rank]?.score];
    return (most === least ? 1 : (score - least) / (most - least)) / 2;
  });
}

/** Reciprocal rank fusion of BM25 and dense retrieval. */
export function fusion(question: string, limit: number, context: SearchContext): Promise<Match[]> {
  return combine(question, limit, context, (_, rank) => 1 / (RANK_CONSTANT + rank + 1));
}

async function combine(
  question: string,
  limit: number,
  context: SearchContext,
  points: (list: readonly Match[], rank: number) => number,
): Promise<Match[]> {
  const combined = new Map<string, Match>();
  for (const method of [bm25, dense]) {
    const list = await method(question, Math.max(limit, DEPTH), context);
    for (const [rank, match] of list.entries()) {
      const key = context.unit === "chunk" ? match.chunk.id : passageKey(match);
      const earlier = combined.get(key);
      combined.set(key, { ...(earlier ?? match), score: (earlier?.score ?? 0) + points(list, rank) });
    }
  }
  return [...combined.values()].sort(byScore).slice(0, limit);
}
