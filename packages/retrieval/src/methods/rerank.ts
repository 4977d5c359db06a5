import type { Reranker } from "../models/model.js";
import { windowsOf } from "./dense.js";
import { byScore, type Method } from "./method.js";

export const RERANK_DEPTH = 20;

/** The last question's scores. Methods that are compared on a question find many of the same passages. */
const lastScores: WeakMap<Reranker, { question: string; scores: Map<string, number> }> = new WeakMap();

/** A method whose best chunks are put in order by a cross-encoder. A passage scores as its best window. */
export function reranked(method: Method, depth: number): Method {
  return async (question, limit, context) => {
    const reranker = await context.reranker();
    const matches = await method(question, Math.max(limit, depth), context);
    const windows = matches.map((match) => windowsOf(match).map(({ text }) => text));
    const scores = await scoresOf(reranker, question, windows.flat());
    const best = (texts: string[] = []): number => Math.max(...texts.map((text) => scores.get(text) ?? 0));
    return matches
      .map((match, index) => ({ ...match, score: best(windows[index]) }))
      .sort(byScore)
      .slice(0, limit);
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
