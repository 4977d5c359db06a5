import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import type { Embedder, Reranker } from "./model.js";
import { presetOf } from "./presets.js";

const RUNTIME = "@huggingface/transformers";

export interface LocalSettings {
  /** Holds downloaded models, and the runtime if it is not installed beside this package. */
  folder: string;
  /** The runtime's own choice, if absent. */
  threads?: number | undefined;
}

/** The part of the runtime that is used. Its own types would make an optional package a required one. */
interface Runtime {
  pipeline(
    task: "feature-extraction",
    id: string,
    options: object,
  ): Promise<(text: string, options: object) => Promise<{ data: Float32Array }>>;
  AutoTokenizer: { from_pretrained(id: string, options: object): Promise<(text: string, options: object) => object> };
  AutoModelForSequenceClassification: {
    from_pretrained(
      id: string,
      options: object,
    ): Promise<(inputs: object) => Promise<{ logits: { data: Float32Array } }>>;
  };
}

function loadRuntime(folder: string): Runtime {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  for (const base of [import.meta.url, join(resolve(folder), "package.json")]) {
    try {
      return createRequire(base)(RUNTIME);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  const command = `ONNXRUNTIME_NODE_INSTALL=skip npm install --prefix "${folder}" ${RUNTIME}@4`;
  throw new FvbError("usage", `Models run in process need ${RUNTIME} (465 MB). Install it with: ${command}`);
}

/** Loads 8-bit weights, which are twice as fast, where the model has them. */
async function loadModel<Model>(
  name: string,
  { folder, threads }: LocalSettings,
  load: (runtime: Runtime, id: string, options: object) => Promise<Model>,
): Promise<Model> {
  const runtime = loadRuntime(folder);
  const { id } = presetOf(name);
  const local = [resolve(name), resolve(folder, name)].find((path) => existsSync(join(path, "config.json")));
  const options = { cache_dir: folder, session_options: threads ? { intraOpNumThreads: threads } : {} };
  return load(runtime, local ?? id, { ...options, dtype: "q8" })
    .catch(() => load(runtime, local ?? id, { ...options, dtype: "fp32" }))
    .catch((cause: Error) => {
      const advice = "It needs ONNX weights, on the Hugging Face hub or in a folder.";
      throw new FvbError("remote", `The model ${id} did not load. ${advice} ${cause.message}`, { cause });
    });
}

// Texts go one at a time: on a CPU, padding a batch costs more than batching saves.

export function localEmbedder(name: string, settings: LocalSettings): Embedder {
  const { id, pooling } = presetOf(name);
  let loading: ReturnType<Runtime["pipeline"]> | undefined;
  return {
    name: id,
    async embed(texts): Promise<Float32Array[]> {
      loading ??= loadModel(name, settings, (runtime, id, options) =>
        runtime.pipeline("feature-extraction", id, options),
      );
      const extract = await loading;
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push((await extract(text, { pooling })).data);
      return vectors;
    },
  };
}

export async function localReranker(name: string, settings: LocalSettings): Promise<Reranker> {
  const [model, tokenize] = await loadModel(name, settings, async (runtime, id, options) => {
    const classifier = await runtime.AutoModelForSequenceClassification.from_pretrained(id, options);
    return [classifier, await runtime.AutoTokenizer.from_pretrained(id, options)] as const;
  });
  return {
    async score(question, passages): Promise<number[]> {
      const scores: number[] = [];
      for (const passage of passages) {
        const { logits } = await model(tokenize(question, { text_pair: passage, truncation: true }));
        scores.push(logits.data.at(-1) ?? 0);
      }
      return scores;
    },
  };
}
