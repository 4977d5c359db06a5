import { retry, TryAgain } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import * as z from "zod";
import type { Chunk } from "../../chunk.js";
import { termsOf } from "../../text/terms.js";
import {
  decodeChunk,
  describeFiling,
  digestOf,
  encodeChunk,
  filingKey,
  indexedPassages,
  upgraded,
} from "../indexed-form.js";
import { FORMAT, type StoredEntry, type StoreWriter } from "../store.js";
import { Connection, PATIENCE, PROPERTIES } from "./connection.js";
import { allDocuments, keyOf } from "./documents.js";

/** Well under the 10 MB that small hosted clusters take in a request. */
const BATCH_CHARACTERS: number = 2 * 2 ** 20;
const BATCH_CHUNKS = 1000;

const entrySchema = z.object({ id: z.string(), origin: z.string().optional(), digest: z.number(), passages: z.int() });
const outcomeSchema = z.object({ status: z.int(), error: z.object({ reason: z.string().nullish() }).optional() });
const bulkSchema = z.object({ items: z.array(z.record(z.string(), outcomeSchema)) });

/** The lines of one action of a bulk request. */
type Action = object[];

export async function openOpenSearchWriter(location: string): Promise<StoreWriter> {
  const connection = new Connection(location);
  const writer = new Writer(connection);
  await ((await connection.create()) === FORMAT ? writer.load() : writer.upgrade());
  return writer;
}

class Writer implements StoreWriter {
  readonly entries: Map<string, StoredEntry & { passages: number }> = new Map();
  readonly #connection: Connection;
  readonly #passageActions: Action[] = [];
  readonly #chunkActions: Map<string, Action> = new Map();
  #characters: number = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async load(): Promise<void> {
    // What a killed run sent last is not yet searchable.
    await this.commit();
    for await (const { id, origin, ...entry } of allDocuments(this.#connection, entrySchema)) {
      this.entries.set(id, { origin, ...entry });
    }
  }

  /** The format changes last, so an upgrade that is cut short starts again. */
  async upgrade(): Promise<void> {
    await this.#connection.call("PUT", "/_mapping", { properties: PROPERTIES }, z.unknown());
    for await (const stored of allDocuments(this.#connection, z.object({ record: z.string(), passages: z.int() }))) {
      const chunk = upgraded(decodeChunk(Buffer.from(stored.record)));
      const record = encodeChunk(chunk);
      await this.#send(chunk, `${record}`, digestOf(record), stored.passages);
    }
    await this.commit();
    await this.#connection.call("PUT", "/_mapping", { _meta: { fvb: FORMAT } }, z.unknown());
  }

  put(chunk: Chunk, record: Buffer, digest: number): Promise<void> {
    return this.#send(chunk, `${record}`, digest, this.entries.get(chunk.id)?.passages ?? 0);
  }

  async delete(id: string): Promise<void> {
    const key = await this.#keyFor(id);
    this.#deletePassages(key, 0, this.entries.get(id)?.passages ?? 0);
    this.#chunkActions.set(key, [{ delete: { _id: key } }]);
    this.entries.delete(id);
  }

  async commit(): Promise<void> {
    await this.#flush();
    await this.#connection.call("POST", "/_refresh", undefined, z.unknown());
  }

  async close(): Promise<void> {}

  async #send(chunk: Chunk, record: string, digest: number, earlierPassages: number): Promise<void> {
    const { id, origin, metadata } = chunk;
    const [key, filing, passages] = [await this.#keyFor(id), filingKey(metadata), indexedPassages(chunk)];
    for (const [place, { text, tags, start, end }] of passages.entries()) {
      const terms = [...termsOf(text), ...tags].join(" ");
      this.#passageActions.push([{ index: { _id: `${key}.${place}` } }, { chunk: key, filing, terms, start, end }]);
    }
    this.#deletePassages(key, passages.length, earlierPassages);
    const entry = { origin, digest, passages: passages.length };
    const document = { key, id, ...entry, description: describeFiling(chunk), record };
    this.#chunkActions.set(key, [{ index: { _id: key } }, document]);
    this.entries.set(id, entry);
    this.#characters += record.length;
  }

  /** Makes room in the batch. None holds a chunk twice, since a retry could swap the two. */
  async #keyFor(id: string): Promise<string> {
    const key = keyOf(id);
    const isFull = this.#characters >= BATCH_CHARACTERS || this.#chunkActions.size >= BATCH_CHUNKS;
    if (isFull || this.#chunkActions.has(key)) await this.#flush();
    return key;
  }

  #deletePassages(key: string, from: number, to: number): void {
    for (let place = from; place < to; place++) this.#passageActions.push([{ delete: { _id: `${key}.${place}` } }]);
  }

  /** A chunk's document says that its passages are in, so it goes last. */
  async #flush(): Promise<void> {
    await this.#bulk(this.#passageActions.splice(0));
    await this.#bulk([...this.#chunkActions.values()]);
    this.#chunkActions.clear();
    this.#characters = 0;
  }

  /** A busy cluster takes some actions of a request and turns the others away. */
  async #bulk(actions: Action[]): Promise<void> {
    let left = actions;
    if (left.length === 0) return;
    await retry(async () => {
      const { items } = await this.#connection.call("POST", "/_bulk", left.flat(), bulkSchema);
      const outcomes = items.flatMap((item) => Object.values(item));
      left = left.filter((_, index) => outcomes[index]?.error);
      if (left.length === 0) return;
      const lasting = outcomes.find(({ error, status }) => error && status !== 429 && status !== 503);
      const reason = (lasting ?? outcomes.find(({ error }) => error))?.error?.reason;
      const failure = new FvbError("remote", `OpenSearch refused a document: ${reason}. Run this again.`);
      throw lasting ? failure : new TryAgain(failure);
    }, PATIENCE);
  }
}
