import { join } from "node:path";
import { examplePath, scratchFolder } from "@fvb/dev";
import { onTestFinished } from "vitest";
import { addToIndex, type Chunk, type ChunkMetadata, type IndexOptions, openIndex, readCorpus } from "../src/index.js";

export function chunk(id: string, text: string, metadata: ChunkMetadata = {}): Chunk {
  return { id, title: "", text, metadata };
}

export async function collect<Item>(items: AsyncIterable<Item>) {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const exampleChunks = () => collect(readCorpus(examplePath("corpus")));

export async function opened(location: string, options?: IndexOptions) {
  const index = await openIndex(location, options);
  onTestFinished(() => index.close());
  return index;
}

export async function indexOf(chunks: Chunk[], options?: IndexOptions) {
  const location = join(scratchFolder(), "index");
  await addToIndex(location, chunks);
  return opened(location, options);
}

export const idsOf = (hits: { id: string }[]) => hits.map(({ id }) => id);
