import type { Match } from "../store/store.js";
import { termsOf } from "../text/terms.js";
import type { SearchContext } from "./method.js";

/** Each term of a text, weighted by how often it occurs. */
export function plainTerms(text: string): Map<string, number> {
  const terms = new Map<string, number>();
  for (const term of termsOf(text)) terms.set(term, (terms.get(term) ?? 0) + 1);
  return terms;
}

export function bm25(question: string, limit: number, { store, unit }: SearchContext): Promise<Match[]> {
  return store.match({ terms: plainTerms(question), limit, unit });
}
