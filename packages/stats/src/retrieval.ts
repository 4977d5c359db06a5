import { sum } from "./summary.js";

/** A query's gold documents: their ids, or a map from id to grade, where a grade above 0 is relevant. */
export type Gold = readonly string[] | ReadonlySet<string> | ReadonlyMap<string, number>;

/** One query's figures at a cut-off, as trec_eval defines them. A query without gold scores 0. */
export interface RetrievalMetrics {
  /** 1 if any gold document was found. Its mean is the hit rate. */
  hit: number;
  /** The share of the gold documents that were found. */
  recall: number;
  /** The gold documents found, over k, however few were returned. */
  precision: number;
  /** 1 over the rank of the first gold document, or 0. Its mean is MRR. */
  reciprocalRank: number;
  /** With the grade as gain and a discount of log2(rank + 1). */
  ndcg: number;
}

function gradesOf(gold: Gold): Map<string, number> {
  return "get" in gold ? new Map([...gold].filter(([, grade]) => grade > 0)) : new Map([...gold].map((id) => [id, 1]));
}

function discountedGain(gains: readonly number[]): number {
  return sum(gains.map((gain, index) => gain / Math.log2(index + 2)));
}

/** Scores the first `k` of a ranking, best first. An id that repeats takes up a rank, and counts once. */
export function retrievalMetrics(ranked: readonly string[], gold: Gold, k: number): RetrievalMetrics {
  if (!Number.isInteger(k) || k < 1) throw new RangeError(`The cut-off must be a whole number from 1, not ${k}`);
  const unfound = gradesOf(gold);
  const ideal = [...unfound.values()].sort((first, second) => second - first);
  const gains = ranked.slice(0, k).map((id) => {
    const gain = unfound.get(id) ?? 0;
    unfound.delete(id);
    return gain;
  });
  const found = ideal.length - unfound.size;
  if (found === 0) return { hit: 0, recall: 0, precision: 0, reciprocalRank: 0, ndcg: 0 };
  return {
    hit: 1,
    recall: found / ideal.length,
    precision: found / k,
    reciprocalRank: 1 / (gains.findIndex((gain) => gain > 0) + 1),
    ndcg: discountedGain(gains) / discountedGain(ideal.slice(0, k)),
  };
}

/** What two sets share, over all that they hold. NaN for two empty sets. */
export function jaccard<Item>(first: Iterable<Item>, second: Iterable<Item>): number {
  const [a, b] = [new Set(first), new Set(second)];
  const shared = [...a].filter((item) => b.has(item)).length;
  return shared / (a.size + b.size - shared);
}

/**
 * How retrieval failed a question, by Fin-RATE's section 4.3.4. `ME`, missing evidence: no gold chunk was retrieved.
 * `SF`, sorting failure: the first is below rank 3. `DE`, distractor evidence: one is in the top 3, but gold is at
 * most a fifth of the top 5. By that definition a question with a single gold chunk is `DE` at best.
 */
export function retrievalErrorOf(ranked: readonly string[], gold: Gold): "ME" | "SF" | "DE" | undefined {
  const grades = gradesOf(gold);
  const first = ranked.findIndex((id) => grades.has(id));
  if (first < 0) return "ME";
  if (first >= 3) return "SF";
  const context = ranked.slice(0, 5);
  return context.filter((id) => grades.has(id)).length * 5 <= context.length ? "DE" : undefined;
}
