import { join } from "node:path";
import { cacheRoot } from "@fvb/io";

export const DEFAULT_EMBEDDER = "all-MiniLM-L6-v2";
export const DEFAULT_RERANKER = "ms-marco-MiniLM-L6-v2";

export interface Preset {
  /** A repository on the Hugging Face hub, or a folder. */
  id: string;
  pooling: "mean" | "cls";
}

/** The paper's models, and a small reranker. */
const PRESETS: ReadonlyMap<string, Preset> = new Map([
  [DEFAULT_EMBEDDER, { id: "Xenova/all-MiniLM-L6-v2", pooling: "mean" }],
  ["finance-embeddings-investopedia", { id: "FinLang/finance-embeddings-investopedia", pooling: "cls" }],
  [DEFAULT_RERANKER, { id: "Xenova/ms-marco-MiniLM-L-6-v2", pooling: "cls" }],
  ["bge-reranker-v2-m3", { id: "onnx-community/bge-reranker-v2-m3-ONNX", pooling: "cls" }],
]);

/** The BGE family, from which the paper's finance model derives, is trained on its first token. */
export function presetOf(name: string): Preset {
  return PRESETS.get(name) ?? { id: name, pooling: /\bbge-|investopedia/i.test(name) ? "cls" : "mean" };
}

export function defaultModelsFolder(): string {
  return join(cacheRoot(), "models");
}
