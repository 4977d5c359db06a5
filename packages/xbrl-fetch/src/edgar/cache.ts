import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** A file's name for an address, without any password in it. */
export function nameOf(url: string): string {
  const { host, pathname } = new URL(url);
  return encodeURIComponent(host + pathname);
}

/** Has `write` make a file or a folder beside `path`, and moves it there only once it is whole. */
export async function atomically(path: string, write: (partial: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partial = join(dirname(path), `.${crypto.randomUUID()}.partial`);
  try {
    await write(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true, recursive: true });
  }
}

/** Replies by their address. EDGAR sends no validators, so they are kept by age. */
export class ReplyCache {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async get(url: string, maxAgeMs: number): Promise<Uint8Array | undefined> {
    const path = join(this.#folder, nameOf(url));
    const stats = await stat(path).catch(() => undefined);
    return stats && Date.now() - stats.mtimeMs < maxAgeMs ? readFile(path) : undefined;
  }

  put(url: string, body: Uint8Array): Promise<void> {
    return atomically(join(this.#folder, nameOf(url)), (partial) => writeFile(partial, body, { flush: true }));
  }
}
