export type { Chunk, ChunkMetadata, FilingDescription, Hit } from "./chunk.js";
export type { IndexOptions } from "./context.js";
export { type CorpusOptions, chunkFiling, readCorpus } from "./corpus/read-corpus.js";
export {
  type Evaluation,
  type EvaluationOptions,
  evaluateRetrieval,
  type Ranking,
  type RetrievalScore,
} from "./evaluation/evaluate.js";
export { type Query, readQueries } from "./evaluation/queries.js";
export { evaluateQuotes, type QuoteScore } from "./evaluation/quotes.js";
export { trecLines } from "./evaluation/trec.js";
export type { Routing } from "./explain.js";
export type { FigureAnswer } from "./figures/answer.js";
export type { AnsweredFigure } from "./figures/books.js";
export { readVocabulary, VOCABULARY, type Vocabulary } from "./knowledge/vocabulary.js";
export { bm25 } from "./methods/bm25.js";
export type { Found, Method, SearchContext } from "./methods/method.js";
export { type EndpointSettings, endpointEmbedder } from "./models/endpoint.js";
export type { Embedder, Reranker } from "./models/model.js";
export { type ListedCompany, readTickerList } from "./routing/companies.js";
export { modelRouter, type Router } from "./routing/model-router.js";
export { openIndex, type SearchIndex, type SearchOptions } from "./search-index.js";
export { excerptOf } from "./text/excerpt.js";
export { type AddOptions, addToIndex, type IndexCounts, type NewChunk, removeFromIndex } from "./write-index.js";
