import { join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import type { Chunk, Hit } from "./chunk.js";
import { explainErrand, type Routing } from "./explain.js";
import { embedCorpus } from "./methods/dense.js";
import { type Found, type Method, passageOf, type SearchContext } from "./methods/method.js";
import { plan } from "./methods/plan.js";
import { methodNamed } from "./methods/registry.js";
import { RERANK_DEPTH } from "./methods/rerank.js";
import type { Embedder, Reranker } from "./models/model.js";
import { DEFAULT_EMBEDDER, DEFAULT_RERANKER, defaultModelsFolder } from "./models/presets.js";
import { groupCompanies, type ListedCompany, mergeDescriptions } from "./routing/companies.js";
import { CompanyFinder } from "./routing/mentions.js";
import { type Router, routeWith } from "./routing/model-router.js";
import { routeByRule } from "./routing/route.js";
import { openEmbedded } from "./store/embedded/embedded-store.js";
import { isServer, type Store } from "./store/store.js";

export interface IndexOptions {
  /** EDGAR's ticker list, from `readTickerList`, for names that the corpus lacks. */
  tickers?: readonly ListedCompany[] | undefined;
  router?: Router | undefined;
  /** A preset, a model on the Hugging Face hub, a folder, or your own. */
  embedder?: string | Embedder | undefined;
  reranker?: string | Reranker | undefined;
  /** How many chunks a reranker reads. */
  rerankDepth?: number | undefined;
  /** Where models and embeddings are kept. */
  modelsFolder?: string | undefined;
  /** For models run in process. */
  threads?: number | undefined;
  /** Your own methods, by name. */
  methods?: Readonly<Record<string, Method>> | undefined;
  /** Is told how many texts have been embedded. */
  onEmbed?: ((embedded: number) => void) | undefined;
}

export interface SearchOptions {
  /** 10 by default. */
  k?: number | undefined;
  /** `routed` by default. */
  method?: string | undefined;
}

export interface SearchIndex {
  search(question: string, options?: SearchOptions): Promise<Hit[]>;
  /** How the default method routes a question. */
  explain(question: string): Promise<Routing[]>;
  /** In the order asked. */
  get(ids: readonly string[]): Promise<(Chunk | undefined)[]>;
  chunks(): AsyncIterable<Chunk>;
  /** Embeds every chunk now, rather than at the first dense search. */
  embed(): Promise<void>;
  close(): Promise<void>;
}

const MOST_HITS = 10_000;

/** Opens the index in a folder, or at the URL of an OpenSearch index. */
export async function openIndex(location: string, options: IndexOptions = {}): Promise<SearchIndex> {
  const store = isServer(location)
    ? await (await import("./store/opensearch/opensearch-store.js")).openOpenSearch(location)
    : openEmbedded(location);
  const context = contextOf(store, options);
  return {
    async search(question, { k = 10, method = "routed" } = {}): Promise<Hit[]> {
      if (!Number.isInteger(k) || k < 1 || k > MOST_HITS) {
        throw new FvbError("usage", `k must be a whole number from 1 to ${MOST_HITS}.`);
      }
      const find = methodNamed(method, options.rerankDepth ?? RERANK_DEPTH, options.methods);
      return (await find(question, k, context)).map(hitOf);
    },
    explain: async (question) => (await plan(question, context)).map(explainErrand),
    get: (ids) => store.get(ids),
    chunks: () => store.chunks(),
    embed: async () => void (await embedCorpus(context)),
    close: () => store.close(),
  };
}

function hitOf(found: Found): Hit {
  const passages = [found, ...(found.others ?? [])].map((match) => passageOf(match).trim());
  return { ...found.chunk, score: found.score, passage: passages.join("\n\n[…]\n\n") };
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

function contextOf(store: Store, options: IndexOptions): SearchContext {
  const { router, embedder = DEFAULT_EMBEDDER, reranker = DEFAULT_RERANKER } = options;
  const filings = mergeDescriptions(store.descriptions);
  const companies = once(() => groupCompanies(filings, options.tickers));
  const finder = once(() => new CompanyFinder(companies()));
  const settings = { folder: options.modelsFolder ?? defaultModelsFolder(), threads: options.threads };
  return {
    store,
    filings,
    companies: once(() => companies().filter((company) => company.filings.length > 0)),
    route: async (question) => (router ? routeWith(router, question, finder()) : routeByRule(question, finder())),
    embedder: once(async () => {
      const [{ localEmbedder }, { cachedEmbedder }] = await Promise.all([
        import("./models/local.js"),
        import("./models/cache.js"),
      ]);
      const model = typeof embedder === "string" ? localEmbedder(embedder, settings) : embedder;
      return cachedEmbedder(model, join(settings.folder, "embeddings"), options.onEmbed);
    }),
    reranker: once(async () =>
      typeof reranker === "string" ? (await import("./models/local.js")).localReranker(reranker, settings) : reranker,
    ),
  };
}
