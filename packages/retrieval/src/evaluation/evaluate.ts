import {
  bootstrapMean,
  type Estimate,
  jaccard,
  mean,
  type Rate,
  type RetrievalMetrics,
  retrievalErrorOf,
  retrievalMetrics,
  wilson,
} from "@fvb/stats";
import { FvbError } from "@fvb/taxonomy";
import type { ChunkMetadata } from "../chunk.js";
import type { SearchIndex } from "../search-index.js";
import { filingKey } from "../store/indexed-form.js";
import type { Query } from "./queries.js";

export interface EvaluationOptions {
  /** `["routed"]` by default. */
  methods?: readonly string[] | undefined;
  /** `[1, 5, 10]` by default. All other figures are taken at the largest. */
  cutoffs?: readonly number[] | undefined;
  onProgress?: (done: number, total: number) => void;
}

/** One method on one track. Intervals are at 95%: Wilson's for rates, and by bootstrap over queries for means. */
export interface RetrievalScore {
  method: string;
  /** `all` for all queries together. */
  track: string;
  queries: number;
  cutoffs: { k: number; hit: Estimate; recall: Estimate; precision: Estimate }[];
  mrr: Estimate;
  ndcg: Estimate;
  /** Of the gold chunks' companies, of their fiscal years, and of their filings, the share that the hits include. */
  coverage: Record<"companies" | "years" | "filings", Rate>;
  /** Section 4.3.4's missing evidence, sorting failure and distractor evidence. */
  errors: Record<"ME" | "SF" | "DE", Rate>;
}

export interface Evaluation {
  scores: RetrievalScore[];
  /** The mean Jaccard index of two methods' hits. */
  overlaps: { methods: [string, string]; track: string; jaccard: number }[];
  /** Each method's hits for each query that has gold. */
  runs: { method: string; rankings: Ranking[] }[];
  /** Queries that were left out for want of gold. */
  unjudged: number;
  /** Gold chunks that the index lacks. They count as not found. */
  absent: number;
}

export interface Ranking {
  query: Query;
  hits: { id: string; score: number; metadata: ChunkMetadata }[];
}

const ALL = "all";

export async function evaluateRetrieval(
  index: SearchIndex,
  queries: readonly Query[],
  { methods = ["routed"], cutoffs = [1, 5, 10], onProgress }: EvaluationOptions = {},
): Promise<Evaluation> {
  const judged = queries.filter(({ gold }) => gold.size > 0);
  if (judged.length === 0) throw new FvbError("input", "No query has gold chunks. Give qrels with the queries' ids.");
  const goldIds = new Set(judged.flatMap(({ gold }) => [...gold.keys()]));
  const metadata = await metadataOf(index, [...goldIds]);
  if (metadata.size === 0) throw new FvbError("input", "The index holds none of the gold chunks.");
  const runs = methods.map((method) => ({ method, rankings: [] as Ranking[] }));
  // Query by query, so that a method that cannot run says so at once.
  for (const [done, query] of judged.entries()) {
    for (const { method, rankings } of runs) {
      const hits = await index.search(query.text, { method, k: Math.max(...cutoffs) });
      rankings.push({ query, hits: hits.map(({ id, score, metadata }) => ({ id, score, metadata })) });
    }
    onProgress?.(done + 1, judged.length);
  }
  const named = new Set(judged.map(({ track }) => track));
  const tracks = [
    ...[...named].filter((track) => track !== undefined),
    ...(named.size > 1 || named.has(undefined) ? [ALL] : []),
  ];
  const within = (rankings: Ranking[], track: string): Ranking[] =>
    rankings.filter(({ query }) => track === ALL || query.track === track);
  return {
    scores: tracks.flatMap((track) =>
      runs.map(({ method, rankings }) => ({
        method,
        track,
        ...scoreRankings(within(rankings, track), cutoffs, metadata),
      })),
    ),
    overlaps: tracks.flatMap((track) =>
      runs.flatMap((first, at) =>
        runs.slice(at + 1).map((second) => ({
          methods: [first.method, second.method] as [string, string],
          track,
          jaccard: overlapOf(within(first.rankings, track), within(second.rankings, track)),
        })),
      ),
    ),
    runs,
    unjudged: queries.length - judged.length,
    absent: goldIds.size - metadata.size,
  };
}

async function metadataOf(index: SearchIndex, ids: string[]): Promise<Map<string, ChunkMetadata>> {
  const metadata = new Map<string, ChunkMetadata>();
  while (ids.length > 0) {
    for (const chunk of await index.get(ids.splice(0, 500))) if (chunk) metadata.set(chunk.id, chunk.metadata);
  }
  return metadata;
}

function idsOf(ranking: Ranking | undefined): string[] {
  return ranking?.hits.map(({ id }) => id) ?? [];
}

function overlapOf(first: readonly Ranking[], second: readonly Ranking[]): number {
  return mean(first.map((ranking, at) => jaccard(idsOf(ranking), idsOf(second[at]))).filter(Number.isFinite));
}

function scoreRankings(
  rankings: readonly Ranking[],
  cutoffs: readonly number[],
  gold: ReadonlyMap<string, ChunkMetadata>,
): Omit<RetrievalScore, "method" | "track"> {
  const values = (metric: keyof RetrievalMetrics, k: number = Math.max(...cutoffs)): number[] =>
    rankings.map((ranking) => retrievalMetrics(idsOf(ranking), ranking.query.gold, k)[metric]);
  const errors = rankings.map((ranking) => retrievalErrorOf(idsOf(ranking), ranking.query.gold));
  const coverage = (keyOf: (metadata: ChunkMetadata) => unknown): Rate =>
    rateOf(
      rankings.flatMap(({ query, hits }) => {
        const found = new Set(hits.map(({ metadata }) => keyOf(metadata)));
        const wanted = new Set([...query.gold.keys()].flatMap((id) => gold.get(id) ?? []).map(keyOf));
        return [...wanted].filter((key) => key !== undefined).map((key) => found.has(key));
      }),
    );
  const errorRate = (type: string): Rate => rateOf(errors.map((error) => error === type));
  return {
    queries: rankings.length,
    cutoffs: cutoffs.map((k) => ({
      k,
      hit: rateOf(values("hit", k).map(Boolean)),
      recall: bootstrapMean(values("recall", k)),
      precision: bootstrapMean(values("precision", k)),
    })),
    mrr: bootstrapMean(values("reciprocalRank")),
    ndcg: bootstrapMean(values("ndcg")),
    coverage: {
      companies: coverage(({ ticker, company, cik }) => ticker ?? company ?? cik),
      years: coverage(({ year }) => year),
      filings: coverage((metadata) => metadata.doc && filingKey(metadata)),
    },
    errors: { ME: errorRate("ME"), SF: errorRate("SF"), DE: errorRate("DE") },
  };
}

function rateOf(outcomes: readonly boolean[]): Rate {
  return wilson(outcomes.filter(Boolean).length, outcomes.length);
}
