import { FvbError } from "@fvb/taxonomy";
import type { Chunk, FilingDescription, Hit } from "./chunk.js";
import { contextOf, type IndexOptions } from "./context.js";
import { explainErrand, type Routing } from "./explain.js";
import type { FigureAnswer } from "./figures/answer.js";
import { embedCorpus } from "./methods/dense.js";
import { type Found, passageOf } from "./methods/method.js";
import { plan } from "./methods/plan.js";
import { methodNamed } from "./methods/registry.js";
import { RERANK_DEPTH } from "./methods/rerank.js";
import { isFiguresId } from "./store/indexed-form.js";
import { openStore } from "./store/open.js";
import type { Unit } from "./store/store.js";
import { headingsAt } from "./text/passages.js";

export interface SearchOptions {
  /** 10 by default. */
  k?: number | undefined;
  /** `routed` by default. */
  method?: string | undefined;
}

export interface SearchIndex {
  /** The best paragraphs and tables. One chunk may give several. */
  passages(question: string, options?: SearchOptions): Promise<Hit[]>;
  /** The best chunks, each once. */
  search(question: string, options?: SearchOptions): Promise<Hit[]>;
  /** Answers from the filings' statements and tagged facts, or says why it does not. */
  figures(question: string): Promise<FigureAnswer>;
  /** How the default method routes a question. */
  explain(question: string): Promise<Routing[]>;
  /** What the index holds, a filing each. */
  filings(): FilingDescription[];
  /** In the order asked. */
  get(ids: readonly string[]): Promise<(Chunk | undefined)[]>;
  chunks(): AsyncIterable<Chunk>;
  /** Embeds every passage now, rather than as searches need them. */
  embed(): Promise<void>;
  close(): Promise<void>;
}

/** OpenSearch's default limit, which both stores keep so that they behave alike. */
const MOST_HITS = 10_000;

/** Opens the index in a folder, or at the URL of an OpenSearch index. */
export async function openIndex(location: string, options: IndexOptions = {}): Promise<SearchIndex> {
  const context = contextOf(await openStore(location), options);
  const { store } = context;
  const searchFor =
    (unit: Unit): SearchIndex["search"] =>
    async (question, { k = 10, method = "routed" } = {}) => {
      if (!Number.isInteger(k) || k < 1 || k > MOST_HITS) {
        throw new FvbError("usage", `k must be a whole number from 1 to ${MOST_HITS}.`);
      }
      const find = methodNamed(method, options.rerankDepth ?? RERANK_DEPTH, options.methods);
      return (await find(question, k, { ...context, unit })).map(hitOf);
    };
  return {
    passages: searchFor("passage"),
    search: searchFor("chunk"),
    figures: async (question) => (await import("./figures/answer.js")).answerWithFigures(question, context),
    explain: async (question) => (await plan(question, context)).map(explainErrand),
    filings: () => context.filings.map(({ key: _key, ...filing }) => filing),
    get: (ids) => store.get(ids),
    async *chunks(): AsyncIterable<Chunk> {
      for await (const chunk of store.chunks()) if (!isFiguresId(chunk.id)) yield chunk;
    },
    embed: async () => void (await embedCorpus(context)),
    close: () => store.close(),
  };
}

function hitOf(found: Found): Hit {
  const { chunk, score, start, end, others = [] } = found;
  const passage = [found, ...others].map((match) => passageOf(match).trim()).join("\n\n[…]\n\n");
  // The store keeps its chunks for the next search.
  return {
    ...chunk,
    metadata: { ...chunk.metadata },
    score,
    passage,
    start,
    end,
    headings: headingsAt(chunk.text, start),
  };
}
