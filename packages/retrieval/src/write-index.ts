import { existsSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import type { Chunk } from "./chunk.js";
import { isCorpusFile, parseChunk } from "./corpus/records.js";
import { figuresChunk } from "./figures/stored.js";
import { digestOf, encodeChunk, isFiguresId } from "./store/indexed-form.js";
import { openStore } from "./store/open.js";
import { isServer, type StoredEntry, type StoreWriter } from "./store/store.js";

/** A chunk, of which only the id and the text are needed. */
export type NewChunk = Pick<Chunk, "id" | "text"> & Partial<Chunk>;

export interface WriteOptions {
  /** Is called if another process is writing to the index, before waiting for it. */
  onWait?: (() => void) | undefined;
}

export interface AddOptions extends WriteOptions {
  /** The files and folders that the chunks were read from. Whatever else the index has from them is stale. */
  sources?: readonly string[] | undefined;
  /** Removes what is stale. */
  prune?: boolean | undefined;
  /** Is told of a record whose id belongs to another, and of the id that it gets instead. */
  onSharedId?: ((id: string, given: string) => void) | undefined;
}

/** How many chunks were new, took the place of one with their id, were there already, or left the index. */
export interface IndexCounts {
  added: number;
  replaced: number;
  unchanged: number;
  removed: number;
  /** How many the index keeps that its `sources` no longer give. */
  stale: number;
}

/**
 * Adds chunks to the index in a folder or at an OpenSearch URL, which is created if need be. A chunk takes the place
 * of one with its id, and a document of its earlier self, so a run that was cut short is finished by running it again.
 */
export function addToIndex(
  location: string,
  chunks: Iterable<NewChunk> | AsyncIterable<NewChunk>,
  options: AddOptions = {},
): Promise<IndexCounts> {
  return withWriter(location, options, async (writer) => {
    const counts = { added: 0, replaced: 0, unchanged: 0 };
    const [given, documents] = [new Set<string>(), new Set<string | undefined>()];
    const put = async (chunk: Chunk): Promise<keyof typeof counts> => {
      const [record, earlier] = [encodeChunk(chunk), writer.entries.get(chunk.id)];
      const digest = digestOf(record);
      // A document's ids hold its hash, so one that comes twice is a copy.
      const isCopy = given.has(chunk.id) && chunk.origin !== undefined;
      given.add(chunk.id);
      if (isCopy || earlier?.digest === digest) return "unchanged";
      await writer.put(chunk, record, digest);
      return earlier ? "replaced" : "added";
    };
    let number = 0;
    for await (const each of chunks) {
      const chunk = parseChunk(each, `Chunk ${++number}`);
      const isRecord = isCorpusFile(chunk.origin ?? "");
      const id = isRecord ? freeId(chunk, writer.entries, given) : chunk.id;
      if (id !== chunk.id) options.onSharedId?.(chunk.id, id);
      if (chunk.origin && !isRecord) documents.add(chunk.origin);
      counts[await put({ ...chunk, id })]++;
      if (chunk.statements) await put(figuresChunk(chunk));
    }
    const isWithin = within(options.sources ?? []);
    const isStale = (id: string, { origin }: StoredEntry): boolean => !given.has(id) && isWithin(origin);
    const removed = await deleteWhere(
      writer,
      (id, entry) => (documents.has(entry.origin) && !given.has(id)) || (options.prune === true && isStale(id, entry)),
    );
    const stale = [...writer.entries].filter(([id, entry]) => isStale(id, entry) && !isFiguresId(id)).length;
    return { ...counts, removed, stale };
  });
}

/** Removes what was read from these files and folders, and the chunks and filings with these ids. Gives the count. */
export async function removeFromIndex(
  location: string,
  names: readonly string[],
  options: WriteOptions = {},
): Promise<number> {
  const store = await openStore(location);
  const [named, isWithin] = [new Set(names), within(names)];
  try {
    // Only a chunk itself tells its filing.
    if (store.descriptions.some(({ doc }) => doc && named.has(doc))) {
      for await (const { id, metadata } of store.chunks()) if (names.includes(metadata.doc ?? "")) named.add(id);
    }
  } finally {
    await store.close();
  }
  return withWriter(location, options, (writer) =>
    deleteWhere(writer, (id, { origin }) => named.has(id) || isWithin(origin)),
  );
}

async function withWriter<Result>(
  location: string,
  { onWait }: WriteOptions,
  work: (writer: StoreWriter) => Promise<Result>,
): Promise<Result> {
  const writer = isServer(location)
    ? await (await import("./store/opensearch/opensearch-writer.js")).openOpenSearchWriter(location)
    : await (await import("./store/embedded/embedded-writer.js")).openEmbeddedWriter(location, onWait);
  try {
    const result = await work(writer);
    await writer.commit();
    return result;
  } finally {
    await writer.close();
  }
}

async function deleteWhere(writer: StoreWriter, test: (id: string, entry: StoredEntry) => boolean): Promise<number> {
  const ids = [...writer.entries].filter(([id, entry]) => test(id, entry)).map(([id]) => id);
  for (const id of ids) await writer.delete(id);
  return ids.filter((id) => !isFiguresId(id)).length;
}

function within(paths: readonly string[]): (origin: string | undefined) => boolean {
  const folders = paths.map((path) => resolve(path) + sep);
  return (origin) => origin !== undefined && folders.some((folder) => (origin + sep).startsWith(folder));
}

/** A record's own id, unless a different record has it: one given before in this run, or one of another corpus. */
function freeId(chunk: Chunk, entries: StoreWriter["entries"], given: ReadonlySet<string>): string {
  const { origin = "", metadata } = chunk;
  const [own, qualified] = [chunk.id, `${chunk.id}@${basename(origin)}`];
  // Once a record has had to take another id, it keeps it.
  if (entries.get(qualified)?.origin === origin && !given.has(qualified) && entries.get(own)?.origin !== origin) {
    return qualified;
  }
  for (let attempt = 0; ; attempt++) {
    const id = [own, qualified][attempt] ?? `${qualified}-${attempt}`;
    const holder = entries.get(id);
    if (holder?.origin === undefined) return id;
    if (!given.has(id) && (holder.origin === origin || !existsSync(holder.origin))) return id;
    const source = metadata.source === origin ? holder.origin : metadata.source;
    const there = { ...chunk, id, origin: holder.origin, metadata: { ...metadata, source } };
    if (digestOf(encodeChunk(there)) === holder.digest) return id;
  }
}
