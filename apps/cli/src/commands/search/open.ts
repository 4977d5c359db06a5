import {
  endpointEmbedder,
  modelRouter,
  openIndex,
  type Router,
  readTickerList,
  type SearchIndex,
} from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import { Progress } from "../../support/progress.js";
import type { RetrievalOptions } from "./retrieval-options.js";

export async function openWithOptions(location: string, options: RetrievalOptions): Promise<SearchIndex> {
  const { embedder, embedderUrl, reranker, rerankDepth, threads } = options;
  if (embedderUrl && !embedder) throw new FvbError("usage", "--embedder-url needs the model's name in --embedder.");
  const progress = new Progress("passages embedded");
  const index = await openIndex(location, {
    tickers: options.tickers ? await readTickerList(options.tickers) : undefined,
    router: options.router ? await routerOf(options.router) : undefined,
    embedder:
      embedder && embedderUrl
        ? endpointEmbedder({ baseUrl: embedderUrl, model: embedder, apiKey: process.env.EMBEDDINGS_API_KEY })
        : embedder,
    reranker,
    rerankDepth,
    threads,
    onEmbed: (embedded) => progress.update(embedded),
  });
  return {
    ...index,
    search: (...call) => index.search(...call).finally(() => progress.clear()),
    embed: () => index.embed().finally(() => progress.clear()),
  };
}

async function routerOf(name: string): Promise<Router> {
  const model = (await import("../../support/model-run.js")).modelFrom(name, {});
  return modelRouter(async (prompt) => {
    const outcome = await model.ask({ prompt });
    if (outcome.status === "ok") return outcome.value;
    throw new FvbError("remote", `The router gave no answer: ${outcome.reason}`);
  });
}
