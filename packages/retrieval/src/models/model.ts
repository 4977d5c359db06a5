export interface Embedder {
  /** Tells this model's vectors from another's in the cache. */
  readonly name: string;
  /** One vector for each text. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

export interface Reranker {
  /** One score for each passage. Higher is better. */
  score(question: string, passages: readonly string[]): Promise<number[]>;
}
