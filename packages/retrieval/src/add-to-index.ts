import type { Chunk } from "./chunk.js";
import { parseChunk } from "./corpus/records.js";
import { type IndexCounts, isServer } from "./store/store.js";

/** A chunk, of which only the id and the text are needed. */
export type NewChunk = Pick<Chunk, "id" | "text"> & Partial<Chunk>;

type ChunkSource = Iterable<NewChunk> | AsyncIterable<NewChunk>;

export interface AddOptions {
  /** Is called if another process is writing to the index, before waiting for it. */
  onWait?: () => void;
}

/**
 * Adds chunks to the index in a folder or at an OpenSearch URL, which is created if need be. A chunk takes the place
 * of one with its id, so a run that was cut short is finished by running it again.
 */
export async function addToIndex(
  location: string,
  chunks: ChunkSource,
  options: AddOptions = {},
): Promise<IndexCounts> {
  if (isServer(location))
    return (await import("./store/opensearch/opensearch-writer.js")).addToOpenSearch(location, checked(chunks));
  return (await import("./store/embedded/embedded-writer.js")).addToEmbedded(location, checked(chunks), options.onWait);
}

async function* checked(chunks: ChunkSource): AsyncIterable<Chunk> {
  let number = 0;
  for await (const chunk of chunks) yield parseChunk(chunk, `Chunk ${++number}`);
}
