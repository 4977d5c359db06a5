import type { Chunk } from "../chunk.js";
import { readJsonLines } from "./json-lines.js";
import { parseChunk } from "./records.js";

export interface CorpusOptions {
  onSkip?: (path: string, reason: string) => void;
}

export async function* readCorpus(paths: readonly string[], _options: CorpusOptions = {}): AsyncIterable<Chunk> {
  for (const path of paths) for await (const { value, where } of readJsonLines(path)) yield parseChunk(value, where);
}
