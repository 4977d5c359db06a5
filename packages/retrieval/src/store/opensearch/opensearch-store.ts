import { groupBy } from "@fvb/taxonomy";
import * as z from "zod";
import type { Chunk, FilingMetadata } from "../../chunk.js";
import { decodeChunk } from "../indexed-form.js";
import type { Match, Store, TermQuery } from "../store.js";
import { COMPLETE, Connection } from "./connection.js";
import { getDocuments, keyOf } from "./documents.js";

const PAGE = 200;
/** OpenSearch allows 1,024 clauses in a query, and 65,536 values in a filter. */
const MOST_TERMS = 800;
const MOST_KEYS = 65_536;

const recordSchema = z.object({ record: z.string() });
const passageSchema = z.object({ chunk: z.string(), start: z.int(), end: z.int() });
const matchesSchema = z.object({
  ...COMPLETE,
  hits: z.object({ hits: z.array(z.object({ _score: z.number(), _source: passageSchema })) }),
});
const pageSchema = z.object({
  ...COMPLETE,
  hits: z.object({ hits: z.array(z.object({ _id: z.string(), _source: recordSchema })) }),
});
const descriptionsSchema = z.object({
  ...COMPLETE,
  aggregations: z.object({
    all: z.object({ buckets: z.array(z.object({ key: z.object({ description: z.string() }) })) }),
  }),
});

export async function openOpenSearch(location: string): Promise<Store> {
  const connection = new Connection(location);
  try {
    await connection.mustExist();
    return {
      descriptions: await descriptionsIn(connection),
      scannable: false,
      match: (query) => match(connection, query),
      get: (ids) => getChunks(connection, ids.map(keyOf)),
      chunks: () => allChunks(connection),
      close: () => connection.close(),
    };
  } catch (error) {
    await connection.close();
    throw error;
  }
}

async function descriptionsIn(connection: Connection): Promise<FilingMetadata[]> {
  const descriptions: FilingMetadata[] = [];
  const sources = [{ description: { terms: { field: "description" } } }];
  for (let after: object | undefined; ; ) {
    const body = { size: 0, aggs: { all: { composite: { size: 5000, sources, after } } } };
    const { buckets } = (await connection.call("POST", "/_search", body, descriptionsSchema)).aggregations.all;
    if (buckets.length === 0) return descriptions;
    descriptions.push(...buckets.map(({ key }) => JSON.parse(key.description)));
    after = buckets.at(-1)?.key;
  }
}

async function getChunks(connection: Connection, keys: readonly string[]): Promise<(Chunk | undefined)[]> {
  const documents = await getDocuments(connection, keys, recordSchema);
  return documents.map((document) => document && decodeChunk(Buffer.from(document.record)));
}

async function* allChunks(connection: Connection): AsyncIterable<Chunk> {
  for (let after: string[] | undefined; ; ) {
    const body = { size: PAGE, query: { exists: { field: "key" } }, sort: ["key"], search_after: after };
    const { hits } = (await connection.call("POST", "/_search", body, pageSchema)).hits;
    for (const { _source } of hits) yield decodeChunk(Buffer.from(_source.record));
    if (hits.length < PAGE) return;
    after = hits.slice(-1).map(({ _id }) => _id);
  }
}

async function match(connection: Connection, query: TermQuery): Promise<Match[]> {
  if (query.terms.size === 0 || query.filings?.size === 0) return [];
  const body = { size: query.limit, query: queryOf(query), collapse: { field: "chunk" }, track_total_hits: false };
  const { hits } = (await connection.call("POST", "/_search", body, matchesSchema)).hits;
  const keys = hits.map(({ _source }) => _source.chunk);
  const chunks = await getChunks(connection, keys);
  return hits.flatMap(({ _score, _source: { start, end } }, index) => {
    // A writer may have sent a chunk's passages and not yet the chunk.
    const chunk = chunks[index];
    return chunk ? [{ chunk, start, end, score: _score }] : [];
  });
}

function queryOf({ terms, filings, tag }: TermQuery): object {
  const should = [...terms].slice(0, MOST_TERMS).map(([value, boost]) => ({ term: { terms: { value, boost } } }));
  const entries = Array.from(filings ?? [], ([key, weight], index) => ({
    key,
    weight,
    batch: Math.floor(index / MOST_KEYS),
  }));
  const groups = [...groupBy(entries, ({ weight, batch }) => `${weight} ${batch}`).values()];
  const functions = groups.map((same) => ({
    weight: same[0].weight,
    filter: { terms: { filing: same.map(({ key }) => key) } },
  }));
  const filter = [
    ...(tag ? [{ term: { terms: tag } }] : []),
    ...(filings ? [{ bool: { should: functions.map((each) => each.filter) } }] : []),
  ];
  return {
    function_score: { query: { bool: { should, filter, minimum_should_match: 1 } }, functions, score_mode: "first" },
  };
}
