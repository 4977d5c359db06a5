import type { PhraseBook } from "../knowledge/phrase-book.js";
import type { Vocabulary } from "../knowledge/vocabulary.js";
import type { Embedder, Reranker } from "../models/model.js";
import type { Company, IndexedFiling } from "../routing/companies.js";
import type { Request } from "../routing/route.js";
import type { Match, Store, Unit } from "../store/store.js";

/** A match that may have been found by several of its passages. */
export interface Found extends Match {
  others?: Match[];
}

/** All that a method may use. It sees nothing of a query but its text. */
export interface SearchContext {
  store: Store;
  /** Whether the search is for passages, or for chunks that each come once. */
  unit: Unit;
  filings: readonly IndexedFiling[];
  /** The companies that have filings in the index. */
  companies(): readonly Company[];
  vocabulary: Vocabulary;
  phrases(): PhraseBook;
  route(question: string): Promise<Request[]>;
  embedder(): Promise<Embedder>;
  reranker(): Promise<Reranker>;
}

/** Finds at most `limit` matches, best first. */
export type Method = (question: string, limit: number, context: SearchContext) => Promise<Found[]>;

export function passageOf({ chunk, start, end }: Match): string {
  return chunk.text.slice(start, end);
}

export function byScore(first: { score: number }, second: { score: number }): number {
  return second.score - first.score;
}
