import type { Chunk, FilingDescription } from "../chunk.js";
import type { Span } from "../text/passages.js";

/** Format 1 has the same layout, with longer passages, no origins and no figures. */
export const FORMAT = 2;

/** What a ranking lists. */
export type Unit = "chunk" | "passage";

/** Terms are already analysed, so no store ever sees a question. */
export interface TermQuery {
  /** Each term with its weight. */
  terms: ReadonlyMap<string, number>;
  /** The filings to search, by key, each with a factor for its scores. All of them, if absent. */
  filings?: ReadonlyMap<string, number> | undefined;
  /** Terms or tags that a passage must have. */
  required?: readonly string[] | undefined;
  /** `chunk`, the default, gives only the best passage of each. */
  unit?: Unit | undefined;
  limit: number;
}

/** A passage of a chunk. */
export interface Match extends Span {
  chunk: Chunk;
  score: number;
}

/** What a search needs of the place where an index is kept. */
export interface Store {
  /** What the chunks say of their filings. Several descriptions may share a `filingKey`. */
  readonly descriptions: readonly FilingDescription[];
  /** Whether dense search may read every chunk, rather than rescore the best by BM25. */
  readonly scannable: boolean;
  /** The best passages by BM25. */
  match(query: TermQuery): Promise<Match[]>;
  /** Each term's inverse document frequency among the passages of some filings, by key, or of all. */
  rarities(terms: readonly string[], filings?: ReadonlySet<string>): Promise<number[]>;
  /** All the passages of a filing, by its key. */
  passages(filing: string): Promise<Match[]>;
  get(ids: readonly string[]): Promise<(Chunk | undefined)[]>;
  chunks(): AsyncIterable<Chunk>;
  close(): Promise<void>;
}

/** What a store knows of a chunk without reading it. */
export interface StoredEntry {
  digest: number;
  origin: string | undefined;
}

/** Changes an index. Opening one brings an index of an earlier format up to date. */
export interface StoreWriter {
  /** By id, with the changes so far. */
  readonly entries: ReadonlyMap<string, StoredEntry>;
  /** Takes the place of a chunk with its id. `record` is only good until the next chunk is encoded. */
  put(chunk: Chunk, record: Buffer, digest: number): Promise<void>;
  delete(id: string): Promise<void>;
  commit(): Promise<void>;
  close(): Promise<void>;
}

/** Lucene's inverse document frequency. */
export function rarity(frequency: number, passages: number): number {
  return Math.log(1 + (passages - frequency + 0.5) / (frequency + 0.5));
}

export function isServer(location: string): boolean {
  return /^https?:\/\//i.test(location);
}
