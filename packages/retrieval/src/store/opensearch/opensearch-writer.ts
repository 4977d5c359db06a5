import { FvbError } from "@fvb/taxonomy";
import * as z from "zod";
import type { Chunk } from "../../chunk.js";
import { termsOf } from "../../text/terms.js";
import { describeFiling, digestOf, encodeChunk, filingKey, indexedPassages } from "../indexed-form.js";
import type { IndexCounts } from "../store.js";
import { Connection } from "./connection.js";
import { getDocuments, keyOf } from "./documents.js";

const BATCH_CHARACTERS: number = 2 * 2 ** 20;
const BATCH_CHUNKS = 1000;

const storedSchema = z.object({ digest: z.number(), passages: z.int() });
const outcomeSchema = z.object({ error: z.object({ reason: z.string().nullish() }).optional() });
const bulkSchema = z.object({ items: z.array(z.record(z.string(), outcomeSchema)) });

export async function addToOpenSearch(location: string, chunks: AsyncIterable<Chunk>): Promise<IndexCounts> {
  const connection = new Connection(location);
  const counts: IndexCounts = { added: 0, replaced: 0, unchanged: 0 };
  try {
    await connection.create();
    for await (const batch of batchesOf(chunks)) await addBatch(connection, batch, counts);
    await connection.call("POST", "/_refresh", undefined, z.unknown());
    return counts;
  } finally {
    await connection.close();
  }
}

/** No batch holds an id twice, so each chunk is compared with the one that it replaces. */
async function* batchesOf(chunks: AsyncIterable<Chunk>): AsyncIterable<Chunk[]> {
  const batch = new Map<string, Chunk>();
  let characters = 0;
  for await (const chunk of chunks) {
    if (characters >= BATCH_CHARACTERS || batch.size >= BATCH_CHUNKS || batch.has(chunk.id)) {
      yield [...batch.values()];
      batch.clear();
      characters = 0;
    }
    batch.set(chunk.id, chunk);
    characters += chunk.text.length;
  }
  yield [...batch.values()];
}

async function addBatch(connection: Connection, batch: readonly Chunk[], counts: IndexCounts): Promise<void> {
  const keys = batch.map(({ id }) => keyOf(id));
  const stored = await getDocuments(connection, keys, storedSchema);
  const [passageActions, chunkActions]: [object[][], object[][]] = [[], []];
  for (const [index, chunk] of batch.entries()) {
    const [key, earlier, record] = [keys[index] as string, stored[index], encodeChunk(chunk)];
    const digest = digestOf(record);
    counts[earlier?.digest === digest ? "unchanged" : earlier ? "replaced" : "added"]++;
    if (earlier?.digest === digest) continue;
    const filing = filingKey(chunk.metadata);
    const passages = indexedPassages(chunk);
    for (const [place, { text, tags, start, end }] of passages.entries()) {
      const terms = [...termsOf(text), ...tags].join(" ");
      passageActions.push([{ index: { _id: `${key}.${place}` } }, { chunk: key, filing, terms, start, end }]);
    }
    for (let place = passages.length; place < (earlier?.passages ?? 0); place++) {
      passageActions.push([{ delete: { _id: `${key}.${place}` } }]);
    }
    const document = {
      key,
      digest,
      passages: passages.length,
      description: describeFiling(chunk),
      record: `${record}`,
    };
    chunkActions.push([{ index: { _id: key } }, document]);
  }
  // A chunk's document says that its passages are in, so it goes last.
  for (const actions of [passageActions, chunkActions]) if (actions.length > 0) await bulk(connection, actions.flat());
}

async function bulk(connection: Connection, lines: object[]): Promise<void> {
  const { items } = await connection.call("POST", "/_bulk", lines, bulkSchema);
  const failed = items.flatMap((item) => Object.values(item)).find(({ error }) => error);
  if (failed) throw new FvbError("remote", `OpenSearch refused a document: ${failed.error?.reason}. Run this again.`);
}
