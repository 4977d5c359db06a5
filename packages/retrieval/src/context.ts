import { join } from "node:path";
import { PhraseBook } from "./knowledge/phrase-book.js";
import { VOCABULARY, type Vocabulary, writtenOut } from "./knowledge/vocabulary.js";
import type { Method, SearchContext } from "./methods/method.js";
import type { Embedder, Reranker } from "./models/model.js";
import { DEFAULT_EMBEDDER, DEFAULT_RERANKER, defaultModelsFolder } from "./models/presets.js";
import { groupCompanies, type ListedCompany, mergeDescriptions } from "./routing/companies.js";
import { CompanyFinder } from "./routing/mentions.js";
import { type Router, routeWith } from "./routing/model-router.js";
import { checkLength, type Request, routeByRule } from "./routing/route.js";
import { withStrangers } from "./routing/strangers.js";
import type { Store } from "./store/store.js";
import { wordsOf } from "./text/terms.js";

export interface IndexOptions {
  /** EDGAR's ticker list, from `readTickerList`, for names that the corpus lacks. */
  tickers?: readonly ListedCompany[] | undefined;
  router?: Router | undefined;
  /** In place of `VOCABULARY`. */
  vocabulary?: Vocabulary | undefined;
  /** A preset, a model on the Hugging Face hub, a folder, or your own. */
  embedder?: string | Embedder | undefined;
  reranker?: string | Reranker | undefined;
  /** How many passages a reranker reads. */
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

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

export function contextOf(store: Store, options: IndexOptions): SearchContext {
  const { router, vocabulary = VOCABULARY, embedder = DEFAULT_EMBEDDER, reranker = DEFAULT_RERANKER } = options;
  const filings = mergeDescriptions(store.descriptions);
  const companies = once(() => groupCompanies(filings, options.tickers));
  const finder = once(() => new CompanyFinder(companies()));
  const settings = { folder: options.modelsFolder ?? defaultModelsFolder(), threads: options.threads };
  const indexed = once(() => companies().filter((company) => company.filings.length > 0));
  const phrases = once(() => new PhraseBook(vocabulary));
  const isTerm = (name: string): boolean => {
    const words = wordsOf(name);
    return phrases()
      .find(words)
      .some(({ start, end }) => end - start === words.length);
  };
  const route = async (question: string): Promise<Request[]> => {
    checkLength(question);
    if (router) return routeWith(router, question, finder());
    const known = { store, companies: indexed(), isTerm };
    return routeByRule(question, await withStrangers(question, finder().find(question), known));
  };
  // A search and its explanation ask in turn, and a router may be a model that is paid for.
  let last: { question: string; requests: Request[] } | undefined;
  return {
    store,
    unit: "passage",
    filings,
    companies: indexed,
    vocabulary,
    phrases,
    async route(question): Promise<Request[]> {
      if (last?.question !== question)
        last = {
          question,
          requests: (await route(question)).map((each) => ({ ...each, text: writtenOut(each.text, vocabulary) })),
        };
      return last.requests;
    },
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
