import type { Chunk, FilingMetadata } from "../chunk.js";
import type { Span } from "../text/passages.js";

/** Terms are already analysed, so no store ever sees a question. */
export interface TermQuery {
  /** Each term with its weight. */
  terms: ReadonlyMap<string, number>;
  /** The filings to search, by key, each with a factor for its scores. All of them, if absent. */
  filings?: ReadonlyMap<string, number> | undefined;
  /** A tag that the passage must carry. */
  tag?: string;
  limit: number;
}

/** A chunk with its best passage. */
export interface Match extends Span {
  chunk: Chunk;
  score: number;
}

/** What a search needs of the place where an index is kept. */
export interface Store {
  /** What the chunks say of their filings. Several descriptions may share a `filingKey`. */
  readonly descriptions: readonly FilingMetadata[];
  /** Whether dense search may read every chunk, rather than rescore the best by BM25. */
  readonly scannable: boolean;
  /** The best chunks by the BM25 score of their best passage. */
  match(query: TermQuery): Promise<Match[]>;
  get(ids: readonly string[]): Promise<(Chunk | undefined)[]>;
  chunks(): AsyncIterable<Chunk>;
  close(): Promise<void>;
}

/** How many of the chunks given were new, took the place of one with their id, or were there already. */
export interface IndexCounts {
  added: number;
  replaced: number;
  unchanged: number;
}

export function isServer(location: string): boolean {
  return /^https?:\/\//i.test(location);
}
