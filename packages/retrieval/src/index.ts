export { type AddOptions, addToIndex, type NewChunk } from "./add-to-index.js";
export type { Chunk, ChunkMetadata, FilingMetadata, Hit } from "./chunk.js";
export { chunkFiling } from "./corpus/filing.js";
export { type CorpusOptions, readCorpus } from "./corpus/read-corpus.js";
export {
  type Evaluation,
  type EvaluationOptions,
  evaluateRetrieval,
  type Ranking,
  type RetrievalScore,
} from "./evaluation/evaluate.js";
export { type Query, readQueries } from "./evaluation/queries.js";
export { trecLines } from "./evaluation/trec.js";
export type { Routing } from "./explain.js";
export { bm25 } from "./methods/bm25.js";
export type { Found, Method, SearchContext } from "./methods/method.js";
export { type EndpointSettings, endpointEmbedder } from "./models/endpoint.js";
export type { Embedder, Reranker } from "./models/model.js";
export { type ListedCompany, readTickerList } from "./routing/companies.js";
export { modelRouter, type Router } from "./routing/model-router.js";
export { type IndexOptions, openIndex, type SearchIndex, type SearchOptions } from "./search-index.js";
export type { IndexCounts } from "./store/store.js";
export { excerptOf } from "./text/excerpt.js";
