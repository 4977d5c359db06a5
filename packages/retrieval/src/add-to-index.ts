import { type ChunkSource, type IndexCounts, isServer } from "./store/store.js";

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
    return (await import("./store/opensearch/opensearch-writer.js")).addToOpenSearch(location, chunks);
  return (await import("./store/embedded/embedded-writer.js")).addToEmbedded(location, chunks, options.onWait);
}
