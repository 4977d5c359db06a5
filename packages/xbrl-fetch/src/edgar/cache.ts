import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@fvb/io";

/** A file's name for an address. */
export function cacheName(url: string): string {
  const { host, pathname } = new URL(url);
  return encodeURIComponent(host + pathname);
}

/** Replies by their address. EDGAR sends no validators, so they are kept by age. */
export class ReplyCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async get(url: string, maxAgeMs: number): Promise<Uint8Array | undefined> {
    const path = join(this.#folder, cacheName(url));
    const stats = await stat(path).catch(() => undefined);
    return stats && Date.now() - stats.mtimeMs < maxAgeMs ? readFile(path) : undefined;
  }

  put(url: string, body: Uint8Array): Promise<void> {
    return writeAtomically(join(this.#folder, cacheName(url)), body);
  }
}
