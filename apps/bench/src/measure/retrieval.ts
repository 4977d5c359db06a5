// The default method and the paper's lexical ones on FinanceBench, with the companies that were kept aside while
// tuning shown apart, and on Docugami's 10-Qs. With --models, all methods on five companies: about ten minutes.
import {
  addToIndex,
  type Chunk,
  evaluateRetrieval,
  openIndex,
  type Query,
  type RetrievalScore,
  readCorpus,
  readQueries,
} from "@fvb/retrieval";
import { scratch, testData } from "../harness.js";

const KEPT_ASIDE = /^(?:ACTIVISIONBLIZZARD|BESTBUY|CORNING|GENERALMILLS|MICROSOFT|PEPSICO)_/i;
const SUBSET = /^(?:3M|AMCOR|BESTBUY|BOEING|VERIZON)_/i;
const BASE_METHODS = ["bm25", "dense", "hybrid", "fusion", "hierarchical", "routed"];

function queriesIn(folder: string): Promise<Query[]> {
  return readQueries(testData(folder, "queries.jsonl"), testData(folder, "qrels.tsv"));
}

async function measure(
  folder: string,
  queries: Query[],
  methods: string[],
  ids: RegExp = /^/,
): Promise<RetrievalScore[]> {
  async function* chunks(): AsyncIterable<Chunk> {
    for await (const chunk of readCorpus(testData(folder, "corpus.jsonl"))) if (ids.test(chunk.id)) yield chunk;
  }
  await addToIndex(scratch(folder), chunks());
  const index = await openIndex(scratch(folder), { modelsFolder: process.env.FVB_TEST_MODELS, threads: 1 });
  const { scores, overlaps } = await evaluateRetrieval(index, queries, { methods }).finally(() => index.close());
  const overlap = overlaps.find(({ methods, track }) => methods.join() === "bm25,dense" && track === "all");
  if (overlap) console.log(`Jaccard index of bm25 and dense: ${overlap.jaccard.toFixed(3)}`);
  return scores;
}

function percent({ value }: { value: number }): string {
  return (100 * value).toFixed(1);
}

function printLines(scores: readonly RetrievalScore[]): void {
  for (const { track, method, queries, cutoffs, mrr, coverage } of scores) {
    const [ten] = cutoffs.slice(-1).map(({ hit, recall }) => `Hit@10 ${percent(hit)}, Recall@10 ${percent(recall)}`);
    console.log(`${track} (${queries}), ${method}: ${ten}, MRR ${percent(mrr)}, filings ${percent(coverage.filings)}`);
  }
}

/** In the form of the paper's Table 3. */
function printTable(scores: readonly RetrievalScore[]): void {
  console.log("| Track | Method | R@1 | R@5 | R@10 | P@1 | P@5 | P@10 | MRR |\n|---|---|--:|--:|--:|--:|--:|--:|--:|");
  for (const { track, method, queries, cutoffs, mrr } of scores.filter(({ track }) => track !== "all")) {
    const figures = [...cutoffs.map(({ recall }) => recall), ...cutoffs.map(({ precision }) => precision), mrr];
    console.log(`| ${track} (${queries}) | ${method} | ${figures.map(percent).join(" | ")} |`);
  }
}

const parts = { single: await queriesIn("financebench/single"), pairs: await queriesIn("financebench/pairs") };
if (process.argv.includes("--models")) {
  const within = [...parts.single, ...parts.pairs].filter(({ gold }) =>
    [...gold.keys()].every((id) => SUBSET.test(id)),
  );
  const methods = BASE_METHODS.flatMap((method) => [method, `${method}+rerank`]);
  printTable(await measure("financebench", within, methods, SUBSET));
} else {
  const tracked = Object.entries(parts).flatMap(([part, queries]) =>
    queries.flatMap((query) => {
      const isAside = [...query.gold.keys()].some((id) => KEPT_ASIDE.test(id));
      return [part, `${part}, ${isAside ? "kept aside" : "tuned on"}`].map((track) => ({ ...query, track }));
    }),
  );
  const scores = await measure("financebench", tracked, ["routed", "hierarchical", "bm25"]);
  printLines(scores.filter(({ track }) => track !== "all"));
  console.log("\nDocugami's 10-Qs");
  printLines(await measure("docugami-10q", await queriesIn("docugami-10q"), ["routed", "bm25"]));
}
