import type { Reranker } from "../models/model.js";
import type { Match } from "../store/store.js";
import { askedOf, modelText } from "./dense.js";
import { byScore, type Method } from "./method.js";
import type { Refinement } from "./routed.js";

/** Twice the usual ten hits. A cross-encoder's time grows with each passage. */
export const RERANK_DEPTH = 20;

/** The last question's scores. Methods that are compared on a question find many of the same passages. */
const lastScores: WeakMap<Reranker, { question: string; scores: Map<string, number> }> = new WeakMap();

/** A method whose best matches are put in order by a cross-encoder. */
export function reranked(method: Method, depth: number): Method {
  return async (question, limit, context) => {
    const matches = await method(question, Math.max(limit, depth), context);
    const scores = await scoresOf(await context.reranker(), question, matches.map(modelText));
    return matches
      .map((match) => ({ ...match, score: scores.get(modelText(match)) ?? 0 }))
      .sort(byScore)
      .slice(0, limit);
  };
}

/** The best passages of a scope share out their scores anew, by their ranks so far and a cross-encoder's together. */
export function withReranker(depth: number): Refinement {
  return async (matches, { errand, context }) => {
    const ranked = matches.toSorted(byScore);
    const best = ranked.slice(0, depth);
    const scores = await scoresOf(await context.reranker(), askedOf(errand), best.map(modelText));
    const judged = (match: Match): number => scores.get(modelText(match)) ?? 0;
    const byModel = best.toSorted((first, second) => judged(second) - judged(first));
    const points = (match: Match): number => 1 / (best.indexOf(match) + 3) + 1 / (byModel.indexOf(match) + 3);
    const fused = best.toSorted((first, second) => points(second) - points(first));
    return [...fused.map((match, rank) => ({ ...match, score: best[rank]?.score ?? 0 })), ...ranked.slice(depth)];
  };
}

async function scoresOf(reranker: Reranker, question: string, texts: string[]): Promise<Map<string, number>> {
  const last = lastScores.get(reranker);
  const scores = last?.question === question ? last.scores : new Map<string, number>();
  lastScores.set(reranker, { question, scores });
  const fresh = [...new Set(texts)].filter((text) => !scores.has(text));
  for (const [index, score] of (await reranker.score(question, fresh)).entries()) scores.set(fresh[index] ?? "", score);
  return scores;
}
