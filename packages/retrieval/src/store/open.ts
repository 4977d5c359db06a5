import { openEmbedded } from "./embedded/embedded-store.js";
import { isServer, type Store } from "./store.js";

export async function openStore(location: string): Promise<Store> {
  if (!isServer(location)) return openEmbedded(location);
  return (await import("./opensearch/opensearch-store.js")).openOpenSearch(location);
}
