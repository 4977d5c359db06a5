import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { FvbError, parseJson } from "@fvb/taxonomy";
import { Tokenizer } from "@huggingface/tokenizers";
import type * as Onnx from "onnxruntime-web";
import type { Embedder, Reranker } from "./model.js";
import { modelFiles } from "./model-files.js";
import { presetOf } from "./presets.js";

/** The positions that a BERT model has. */
const MOST_TOKENS = 512;

export interface LocalSettings {
  /** Holds downloaded models, and the native runtime if it is not installed beside this package. */
  folder: string;
  /** The runtime's own choice, if absent. */
  threads?: number | undefined;
}

/** Runs a model on one text or a pair. Texts go one at a time: on a CPU, padding a batch costs more than it saves. */
type Encoder = (text: string, pair?: string) => Promise<{ data: Float32Array; dims: readonly number[] }>;

/** The native runtime is faster, and is used if it is there. The WebAssembly one is far smaller. */
async function loadRuntime({ folder, threads }: LocalSettings): Promise<typeof Onnx> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  for (const base of [import.meta.url, join(resolve(folder), "package.json")]) {
    try {
      return createRequire(base)("onnxruntime-node");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  const runtime = await import("onnxruntime-web").catch((cause: unknown) => {
    throw new FvbError("usage", "Models that run in process need a runtime: npm install onnxruntime-web", { cause });
  });
  if (threads) runtime.env.wasm.numThreads = threads;
  return runtime;
}

async function loadEncoder(name: string, settings: LocalSettings): Promise<Encoder> {
  const { InferenceSession, Tensor } = await loadRuntime(settings);
  const files = await modelFiles(name, settings.folder);
  const json = async (path: string): Promise<object> => Object(parseJson(await readFile(path, "utf8"), path));
  const tokenizer = new Tokenizer(await json(files.tokenizer), await json(files.tokenizerConfig));
  const options = settings.threads ? { intraOpNumThreads: settings.threads } : {};
  const session = await InferenceSession.create(await readFile(files.weights), options).catch((cause: Error) => {
    throw new FvbError("input", `${files.weights} did not load: ${cause.message}`, { cause });
  });
  return async (text, pair) => {
    const { ids, ...others } = tokenizer.encode(text, { text_pair: pair, return_token_type_ids: true });
    const inputs: Record<string, number[]> = { ...others, tokens: [], input_ids: ids };
    const feeds = session.inputNames.map((input) => {
      // The last token closes the text.
      const all = inputs[input] ?? ids.map(() => 0);
      const kept = all.length > MOST_TOKENS ? all.toSpliced(MOST_TOKENS - 1, all.length - MOST_TOKENS) : all;
      return [input, new Tensor("int64", BigInt64Array.from(kept, BigInt), [1, kept.length])];
    });
    const outputs = await session.run(Object.fromEntries(feeds));
    return outputs[session.outputNames[0] ?? ""] as Awaited<ReturnType<Encoder>>;
  };
}

export function localEmbedder(name: string, settings: LocalSettings): Embedder {
  const { id, pooling } = presetOf(name);
  let loading: Promise<Encoder> | undefined;
  return {
    name: id,
    async embed(texts): Promise<Float32Array[]> {
      loading ??= loadEncoder(name, settings);
      const encode = await loading;
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        const { data, dims } = await encode(text);
        // A sum does for a mean, since vectors are scaled to unit length.
        const vector = new Float32Array(dims.at(-1) ?? 0);
        const pooled = pooling === "cls" ? vector.length : data.length;
        for (let at = 0; at < pooled; at++) (vector[at % vector.length] as number) += data[at] as number;
        vectors.push(vector);
      }
      return vectors;
    },
  };
}

export async function localReranker(name: string, settings: LocalSettings): Promise<Reranker> {
  const encode = await loadEncoder(name, settings);
  return {
    async score(question, passages): Promise<number[]> {
      const scores: number[] = [];
      for (const passage of passages) scores.push((await encode(question, passage)).data.at(-1) ?? 0);
      return scores;
    },
  };
}
