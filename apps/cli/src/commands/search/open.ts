import type { Model, ModelOptions } from "@fvb/llm-eval";
import {
  endpointEmbedder,
  modelRouter,
  openIndex,
  type Router,
  readTickerList,
  readVocabulary,
  type SearchIndex,
  type SearchOptions,
} from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { ModelFlags } from "../../support/model-options.js";
import { Progress } from "../../support/progress.js";
import type { RetrievalOptions } from "./retrieval-options.js";

export interface SearchSettings extends RetrievalOptions, ModelFlags {
  /** The model that answers, if the command has one. */
  system?: string | undefined;
}

export async function openWithOptions(location: string, options: SearchSettings): Promise<SearchIndex> {
  const { embedder, embedderUrl, reranker, rerankDepth, threads } = options;
  if (embedderUrl && !embedder) throw new FvbError("usage", "--embedder-url needs the model's name in --embedder.");
  const progress = new Progress("passages embedded");
  const index = await openIndex(location, {
    tickers: options.tickers ? await readTickerList(options.tickers) : undefined,
    router: options.router ? routerOf(await modelBeside(options.router, options.system, options)) : undefined,
    vocabulary: options.vocabulary ? await readVocabulary(options.vocabulary) : undefined,
    embedder:
      embedder && embedderUrl
        ? endpointEmbedder({ baseUrl: embedderUrl, model: embedder, apiKey: process.env.EMBEDDINGS_API_KEY })
        : embedder,
    reranker,
    rerankDepth,
    threads,
    onEmbed: (embedded) => progress.update(embedded),
  });
  const settings = ({ k, method = methodOf(options) }: SearchOptions = {}): SearchOptions => ({ k, method });
  return {
    ...index,
    search: (question, given) => index.search(question, settings(given)).finally(() => progress.clear()),
    passages: (question, given) => index.passages(question, settings(given)).finally(() => progress.clear()),
    embed: () => index.embed().finally(() => progress.clear()),
  };
}

/** Whoever names an embedder means it to be used. */
export function methodOf({ method, embedder }: RetrievalOptions): string {
  return method ?? (embedder ? "routed+dense" : "routed");
}

/** One of a command's two models, which share its options. */
export async function modelBeside(
  name: string,
  other: string | undefined,
  flags: ModelFlags,
  defaults?: ModelOptions,
): Promise<Model> {
  const { modelsFrom } = await import("../../support/model-run.js");
  return modelsFrom(other ? [name, other] : [name], flags, defaults)[0] as Model;
}

function routerOf(model: Model): Router {
  return modelRouter(async (prompt) => {
    const outcome = await model.ask({ prompt });
    if (outcome.status === "ok") return outcome.value;
    throw new FvbError("remote", `The router gave no answer: ${outcome.reason}`);
  });
}
