import { hash } from "node:crypto";
import * as z from "zod";
import { COMPLETE, type Connection } from "./connection.js";

/** Keeps each reply small, since it holds the chunks' texts. */
const IDS_PER_REQUEST = 500;

/** A chunk's document id. Its own id may be longer than OpenSearch allows. */
export function keyOf(id: string): string {
  return hash("sha256", id, "base64url").slice(0, 27);
}

/** Some fields of the chunk documents with these keys, in order. */
export async function getDocuments<Shape extends z.ZodRawShape>(
  connection: Connection,
  keys: readonly string[],
  fields: z.ZodObject<Shape>,
): Promise<(z.output<z.ZodObject<Shape>> | undefined)[]> {
  const reply = z.object({ docs: z.array(z.object({ found: z.boolean(), _source: fields.optional() })) });
  const documents = [];
  for (let at = 0; at < keys.length; at += IDS_PER_REQUEST) {
    const docs = keys.slice(at, at + IDS_PER_REQUEST).map((_id) => ({ _id, _source: Object.keys(fields.shape) }));
    const found = await connection.call("POST", "/_mget", { docs }, reply);
    documents.push(...found.docs.map((doc) => (doc as { _source?: z.output<typeof fields> })._source));
  }
  return documents;
}

/** Some fields of every chunk document. */
export async function* allDocuments<Shape extends z.ZodRawShape>(
  connection: Connection,
  fields: z.ZodObject<Shape>,
): AsyncIterable<z.output<z.ZodObject<Shape>>> {
  const hit = z.object({ _id: z.string(), _source: fields });
  const reply = z.object({ ...COMPLETE, hits: z.object({ hits: z.array(hit) }) });
  const size = "record" in fields.shape ? 200 : 5000;
  const query = { size, query: { exists: { field: "key" } }, sort: ["key"], _source: Object.keys(fields.shape) };
  for (let after: string[] | undefined; ; ) {
    const page = await connection.call("POST", "/_search", { ...query, search_after: after }, reply);
    const hits = page.hits.hits as { _id: string; _source: z.output<typeof fields> }[];
    yield* hits.map(({ _source }) => _source);
    if (hits.length < size) return;
    after = hits.slice(-1).map(({ _id }) => _id);
  }
}
