import { once } from "node:events";
import { createWriteStream, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fakeModel } from "@fvb/dev/fake-model";
import { readCorpus } from "@fvb/llm-eval";
import { fvb, peer, type Row, scratch, type Timing, testData, timed } from "../harness.js";

const INSTANCES = 2000;
const CONCURRENCY = 64;
const LATENCY_MS = 100;

/** Every answer flags an error, which is the most work for us: it is then located and graded. */
const ANSWER: string = JSON.stringify({
  has_error: true,
  error_location: "Balance sheet, Total current assets, 2023",
  explanation: "Total current assets are 143,566, but the lines above them come to 143,666.",
});

/** A corpus of the wanted size, by going round a real one. Each round's text differs, so that none is cached. */
async function stretch(source: string, size: number): Promise<string> {
  async function* lines(): AsyncGenerator<string> {
    for (let round = 0, count = 0; ; round += 1) {
      for await (const { id, text, ...rest } of readCorpus(source)) {
        yield `${JSON.stringify({ ...rest, id: `${id}-${round}`, text: text + "\n".repeat(round) })}\n`;
        if (++count === size) return;
      }
    }
  }
  const path = scratch(`runner-${size}.jsonl`);
  await pipeline(lines(), createWriteStream(path));
  return path;
}

async function builtCorpus(view: string): Promise<string> {
  const path = scratch("runner-built.jsonl");
  await timed(fvb("build", testData("filings"), "--view", view, "--out", path));
  return path;
}

/** Times `fvb eval` from nothing, with its cache on, and checks that it answered every instance. */
async function timeEval(corpus: string, count: number, ...system: string[]): Promise<Timing> {
  const [out, cache] = [scratch("runner-run.jsonl"), scratch("runner-cache")];
  const timing = await timed(fvb("eval", corpus, "--limit", `${count}`, "--out", out, "--cache", cache, ...system));
  const { all } = JSON.parse((await timed(fvb("score", out, "--format", "jsonl"))).stdout);
  if (all.tp + all.fp + all.tn + all.fn !== count) throw new Error(`Not all ${count} instances were scored.`);
  for (const path of [out, cache]) rmSync(path, { recursive: true, force: true });
  return timing;
}

export async function* runner(): AsyncIterable<Row> {
  const corpus = await stretch(await builtCorpus("complete"), INSTANCES);
  const server = createServer(fakeModel(() => sleep(LATENCY_MS, ANSWER))).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model = ["--system", "openai-compatible:fake", "--base-url", url, "--concurrency", `${CONCURRENCY}`];
  const inspect = (count: number): Promise<Timing> =>
    timed(peer("runner.txt", "inspect_runner.py", corpus, url, scratch("inspect"), `${count}`, `${CONCURRENCY}`));
  try {
    const [ourOne, ours] = [await timeEval(corpus, 1, ...model), await timeEval(corpus, INSTANCES, ...model)];
    const [theirOne, theirs] = [await inspect(1), await inspect(INSTANCES)];
    const ideal = (Math.ceil(INSTANCES / CONCURRENCY) * LATENCY_MS) / 1000;
    const work = `2,000 instances, a server that takes ${LATENCY_MS} ms, ${CONCURRENCY} at a time`;
    const each = (seconds: number): number => (seconds * 1000) / INSTANCES;
    const against = (value: number): Row["peer"] => ({ name: "inspect_ai", value });
    yield { work, unit: "s", ours: ours.wall, peer: { name: "the ideal", value: ideal } };
    yield { work: "The same", unit: "s", ours: ours.wall, peer: against(theirs.wall) };
    yield {
      work: "Time over the ideal, for each instance",
      unit: "ms",
      ours: each(ours.wall - ideal),
      peer: against(each(theirs.wall - ideal)),
    };
    yield {
      work: "CPU for each instance, without start-up",
      unit: "ms",
      ours: each(ours.cpu - ourOne.cpu),
      peer: against(each(theirs.cpu - theirOne.cpu)),
    };
    yield { work: "Peak memory", unit: "MB", ours: ours.peakMb, peer: against(theirs.peakMb) };
  } finally {
    server.close();
  }
}

/** On the paper's abridged view, with which it takes minutes and a few GB of disk. */
export async function* evalAtScale(): AsyncIterable<Row> {
  const built = await builtCorpus("abridged");
  for (const size of [INSTANCES, 100 * INSTANCES]) {
    const corpus = await stretch(built, size);
    for (const system of ["paper-rules", "rules"]) {
      const { cpu, peakMb } = await timeEval(corpus, size, "--system", system);
      yield { work: `${system} on ${size.toLocaleString("en-US")} abridged instances, CPU`, unit: "s", ours: cpu };
      yield { work: "The same, peak memory", unit: "MB", ours: peakMb };
    }
    rmSync(corpus);
  }
}
