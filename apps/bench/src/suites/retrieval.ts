import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { chunkFiling, openIndex, readQueries } from "@fvb/retrieval";
import { quantile, sum } from "@fvb/stats";
import * as z from "zod";
import { fvb, peer, type Row, scratch, testData, timed } from "../harness.js";

const bm25sResult = z.object({ cpu: z.number(), queryMs: z.number() });

export async function* retrieval(): AsyncIterable<Row> {
  const [corpus, queries] = [testData("financebench/corpus.jsonl"), testData("financebench/single/queries.jsonl")];
  const index = scratch("financebench.index");
  const ours = await timed(fvb("index", corpus, "--out", index));
  const theirs = await timed(peer("retrieval.txt", "bm25s_index.py", corpus, queries, scratch("bm25s")));
  const { cpu, queryMs } = bm25sResult.parse(JSON.parse(theirs.stdout));
  const bm25s = (value: number): Row["peer"] => ({ name: "bm25s", value });
  yield { work: "Index 25M words, CPU", unit: "s", ours: ours.cpu, peer: bm25s(cpu) };
  yield { work: "The same, peak memory", unit: "MB", ours: ours.peakMb, peer: bm25s(theirs.peakMb) };

  const questions = (await readQueries(queries)).map(({ text }) => text);
  yield { work: "A routed query, median", unit: "ms", ours: await medianQueryMs(index, questions, "routed") };
  const plain = await medianQueryMs(index, questions, "bm25");
  yield { work: "A BM25 query with its ten texts, median", unit: "ms", ours: plain, peer: bm25s(queryMs) };
  const search = await timed(fvb("search", index, questions[0] ?? ""), { runs: 5 });
  yield { work: "`fvb search`, whole process", unit: "s", ours: search.wall };
  yield* items();
}

/** Ten times the corpus: itself, and nine copies as other companies'. Takes 4 GB of disk. */
export async function* indexAtScale(): AsyncIterable<Row> {
  const [corpus, index] = [scratch("tenfold.jsonl"), scratch("tenfold.index")];
  const text = readFileSync(testData("financebench/corpus.jsonl"), "utf8");
  appendFileSync(corpus, text);
  for (const letter of "QRSTUVWXY") {
    appendFileSync(
      corpus,
      text.replace(
        /"(_id|doc|company|ticker)": "([^"]*)"/g,
        (_, key, name) => `"${key}": "${letter}Z${name.replaceAll(" ", "")}"`,
      ),
    );
  }
  const { cpu, peakMb } = await timed(fvb("index", corpus, "--out", index));
  yield { work: "Index 250M words, CPU", unit: "s", ours: cpu };
  yield { work: "The same, peak memory", unit: "MB", ours: peakMb };
  const questions = (await readQueries(testData("financebench/single/queries.jsonl"))).map(({ text }) => text);
  yield { work: "A routed query, median", unit: "ms", ours: await medianQueryMs(index, questions, "routed") };
  const search = await timed(fvb("search", index, questions[0] ?? ""), { runs: 5 });
  yield { work: "`fvb search`, whole process", unit: "s", ours: search.wall };
}

/** Each question is asked once, so nothing that it finds can be remembered. */
async function medianQueryMs(location: string, questions: readonly string[], method: string): Promise<number> {
  const index = await openIndex(location);
  const times: number[] = [];
  for (const question of questions) {
    const started = performance.now();
    await index.search(question, { method });
    times.push(performance.now() - started);
  }
  await index.close();
  return quantile(times, 0.5);
}

async function* items(): AsyncIterable<Row> {
  const names = readdirSync(testData("html")).filter((name) => /-10k-\d+\.htm$/.test(name));
  const paths = names.map((name) => testData("html", name));
  const edgartools = (...files: string[]): string[] => peer("retrieval.txt", "edgartools_items.py", ...files);
  const theirs = z.array(z.number()).parse(JSON.parse((await timed(edgartools(...paths))).stdout));
  const before = process.cpuUsage();
  for (const path of paths) await chunkFiling(readFileSync(path));
  const { user, system } = process.cpuUsage(before);
  yield {
    work: `A 10-K into Markdown items, CPU, mean of ${paths.length}`,
    unit: "s",
    ours: (user + system) / 1e6 / paths.length,
    peer: { name: "edgartools", value: sum(theirs) / paths.length },
  };
  const [first = ""] = paths;
  yield {
    work: `${names[0]} into items, whole process; ours also indexes them`,
    unit: "s",
    ours: (await timed(fvb("index", first, "--out", scratch("one.index")))).wall,
    peer: { name: "edgartools", value: (await timed(edgartools(first))).wall },
  };
}
