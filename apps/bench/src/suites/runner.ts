import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeModel } from "@fvb/dev/fake-model";
import { builtCorpus, stretchCorpus } from "../corpora.js";
import { fvb, peer, type Row, scratch, type Timing, timed } from "../harness.js";

const INSTANCES = 2000;
/** The peer would take a minute over all of them. */
const COMPARED = 640;
const CONCURRENCY = 64;
const LATENCY_MS = 100;

/** Every answer flags an error, which is the most work for us: it is then located and graded. */
const ANSWER: string = JSON.stringify({
  has_error: true,
  error_location: "Balance sheet, Total current assets, 2023",
  explanation: "Total current assets are 143,566, but the lines above them come to 143,666.",
});

/** Times `fvb eval` from nothing, with its cache on, and checks that it answered every instance. */
async function timeEval(corpus: string, count: number, ...system: string[]): Promise<Timing> {
  const [out, cache] = [scratch("runner-run.jsonl"), scratch("runner-cache")];
  const timing = await timed(fvb("eval", corpus, "--limit", `${count}`, "--out", out, "--cache", cache, ...system));
  const { all } = JSON.parse((await timed(fvb("score", out, "--format", "jsonl"))).stdout);
  if (all.tp + all.fp + all.tn + all.fn !== count) throw new Error(`Not all ${count} instances were scored.`);
  for (const path of [out, cache]) rmSync(path, { recursive: true, force: true });
  return timing;
}

function idealSeconds(count: number): number {
  return (Math.ceil(count / CONCURRENCY) * LATENCY_MS) / 1000;
}

/** Milliseconds for each instance, beyond the server's time and what a run of one instance takes. */
function overheads(one: Timing, many: Timing): { wall: number; cpu: number } {
  const waiting = idealSeconds(COMPARED) - idealSeconds(1);
  const each = (seconds: number): number => (seconds * 1000) / (COMPARED - 1);
  return { wall: each(many.wall - one.wall - waiting), cpu: each(many.cpu - one.cpu) };
}

export async function* runner(): AsyncIterable<Row> {
  const corpus = await stretchCorpus(await builtCorpus("complete"), INSTANCES);
  const server = createServer(fakeModel(() => sleep(LATENCY_MS, ANSWER))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model = ["--system", "openai-compatible:fake", "--base-url", url, "--concurrency", `${CONCURRENCY}`];
  const inspect = (count: number): Promise<Timing> =>
    timed(peer("runner.txt", "inspect_runner.py", corpus, url, scratch("inspect"), `${count}`, `${CONCURRENCY}`));
  try {
    const { wall } = await timeEval(corpus, INSTANCES, ...model);
    const work = `2,000 instances, a server that takes ${LATENCY_MS} ms, ${CONCURRENCY} at a time`;
    yield { work, unit: "s", ours: wall, peer: { name: "the ideal", value: idealSeconds(INSTANCES) } };
    const [ourOne, ours] = [await timeEval(corpus, 1, ...model), await timeEval(corpus, COMPARED, ...model)];
    const [theirOne, theirs] = [await inspect(1), await inspect(COMPARED)];
    const [ourEach, theirEach] = [overheads(ourOne, ours), overheads(theirOne, theirs)];
    const row = (work: string, unit: Row["unit"], ours: number, value: number): Row => ({
      work,
      unit,
      ours,
      peer: { name: "inspect_ai", value },
    });
    yield row(`The same, ${COMPARED} instances`, "s", ours.wall, theirs.wall);
    yield row("Time over the ideal for each instance, without start-up", "ms", ourEach.wall, theirEach.wall);
    yield row("CPU for each instance, without start-up", "ms", ourEach.cpu, theirEach.cpu);
    yield row("Peak memory", "MB", ours.peakMb, theirs.peakMb);
  } finally {
    server.close();
  }
}
