import { windowsOf } from "./dense.js";
import { byScore, type Method } from "./method.js";

export const RERANK_DEPTH = 20;

/** A method whose best chunks are put in order by a cross-encoder. A passage scores as its best window. */
export function reranked(method: Method, depth: number): Method {
  return async (question, limit, context) => {
    const reranker = await context.reranker();
    const rescored = [];
    for (const match of await method(question, Math.max(limit, depth), context)) {
      const windows = windowsOf(match).map(({ text }) => text);
      rescored.push({ ...match, score: Math.max(...(await reranker.score(question, windows))) });
    }
    return rescored.sort(byScore).slice(0, limit);
  };
}
