import { groupBy } from "@fvb/taxonomy";
import * as z from "zod";
import type { Chunk, FilingDescription } from "../../chunk.js";
import { decodeChunk } from "../indexed-form.js";
import { type Match, rarity, type Store, type TermQuery } from "../store.js";
import { COMPLETE, Connection } from "./connection.js";
import { allDocuments, getDocuments, keyOf } from "./documents.js";

/** The default of `index.max_result_window`. */
const MOST_HITS = 10_000;
/** OpenSearch allows 1,024 clauses in a query, and 65,536 values in a filter. */
const MOST_TERMS = 800;
const MOST_KEYS = 65_536;

const recordSchema = z.object({ record: z.string() });
const passageSchema = z.object({ chunk: z.string(), start: z.int(), end: z.int() });
const matchesSchema = z.object({
  ...COMPLETE,
  hits: z.object({ hits: z.array(z.object({ _score: z.number(), _source: passageSchema })) }),
});
const countsSchema = z.object({
  ...COMPLETE,
  hits: z.object({ total: z.object({ value: z.int() }) }),
  aggregations: z.object({ terms: z.object({ buckets: z.array(z.object({ doc_count: z.int() })) }) }),
});
const descriptionsSchema = z.object({
  ...COMPLETE,
  aggregations: z.object({
    all: z.object({ buckets: z.array(z.object({ key: z.object({ description: z.string() }) })) }),
  }),
});

export async function openOpenSearch(location: string): Promise<Store> {
  const connection = new Connection(location);
  await connection.mustExist();
  return {
    descriptions: await descriptionsIn(connection),
    scannable: false,
    match: (query) => match(connection, query),
    rarities: (terms, filings) => rarities(connection, terms, filings),
    passages: (filing) => passagesBy(connection, { size: MOST_HITS, query: { term: { filing } } }),
    get: (ids) => getChunks(connection, ids.map(keyOf)),
    async *chunks(): AsyncIterable<Chunk> {
      for await (const { record } of allDocuments(connection, recordSchema)) yield decodeChunk(Buffer.from(record));
    },
    async close(): Promise<void> {},
  };
}

async function rarities(
  connection: Connection,
  terms: readonly string[],
  filings?: ReadonlySet<string>,
): Promise<number[]> {
  if (terms.length === 0) return [];
  const query = filings ? { terms: { filing: [...filings].slice(0, MOST_KEYS) } } : { exists: { field: "filing" } };
  const filters = terms.map((term) => ({ term: { terms: term } }));
  const body = { size: 0, track_total_hits: true, query, aggs: { terms: { filters: { filters } } } };
  const { hits, aggregations } = await connection.call("POST", "/_search", body, countsSchema);
  return aggregations.terms.buckets.map(({ doc_count }) => rarity(doc_count, hits.total.value));
}

async function descriptionsIn(connection: Connection): Promise<FilingDescription[]> {
  const descriptions: FilingDescription[] = [];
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

async function match(connection: Connection, query: TermQuery): Promise<Match[]> {
  if (query.terms.size === 0 || query.filings?.size === 0) return [];
  const collapse = query.unit === "passage" ? undefined : { field: "chunk" };
  return passagesBy(connection, { size: Math.min(query.limit, MOST_HITS), query: queryOf(query), collapse });
}

async function passagesBy(connection: Connection, search: object): Promise<Match[]> {
  const { hits } = (await connection.call("POST", "/_search", { ...search, track_total_hits: false }, matchesSchema))
    .hits;
  const keys = [...new Set(hits.map(({ _source }) => _source.chunk))];
  const chunks = new Map((await getChunks(connection, keys)).map((chunk, index) => [keys[index], chunk]));
  return hits.flatMap(({ _score, _source: { chunk: key, start, end } }) => {
    // A writer may have sent a chunk's passages and not yet the chunk.
    const chunk = chunks.get(key);
    return chunk ? [{ chunk, start, end, score: _score }] : [];
  });
}

function queryOf({ terms, filings, required = [] }: TermQuery): object {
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
    ...required.map((term) => ({ term: { terms: term } })),
    ...(filings ? [{ bool: { should: functions.map((each) => each.filter) } }] : []),
  ];
  return {
    function_score: { query: { bool: { should, filter, minimum_should_match: 1 } }, functions, score_mode: "first" },
  };
}
