import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@fvb/statements";
import type { Instance } from "@fvb/taxonomy/records";
import { builtCorpus, cpuAndMemory, readValues } from "../corpora.js";
import { fvb, type Row, scratch, testData, timed } from "../harness.js";

const INSTANCES_PER_FILING = 47;

/** Statement files that give about `count` instances: a corpus's clean ones, over and over with one label changed. */
function writeFilings(corpus: string, count: number): string {
  const folder = scratch(`filings-${count}`);
  mkdirSync(folder);
  const clean = readValues<Instance>(corpus).filter(({ label }) => label?.status === "clean");
  for (let index = 0; index < count / INSTANCES_PER_FILING; index++) {
    const set = readText(clean[index % clean.length]?.text ?? "");
    const [first] = set.statements;
    first?.rows.unshift({ label: `Copy ${index}`, cells: first.columns.map(() => null) });
    writeFileSync(join(folder, `${index}.json`), JSON.stringify(set));
  }
  return folder;
}

async function* fromStatementFiles(count: number): AsyncGenerator<Row> {
  const [instances, large] = [`${count.toLocaleString("en")} instances`, scratch("large.jsonl")];
  const folder = writeFilings(await builtCorpus("complete"), count);
  yield* cpuAndMemory(`Build ${instances} from statement files`, fvb("build", folder, "--out", large));
  yield* cpuAndMemory(`Sample ${instances}`, fvb("split", large, "--sample", scratch("sample.jsonl")));
}

export async function* building(): AsyncGenerator<Row> {
  const [corpus, run] = [scratch("built.jsonl"), scratch("built-run.jsonl")];
  const build = await timed(fvb("build", testData("filings"), "--out", corpus));
  yield* cpuAndMemory(
    "Evaluate rules on the test filings' corpus",
    fvb("eval", corpus, "--system", "rules", "--out", run),
  );
  const score = await timed(fvb("score", run));
  yield { work: "Build that corpus and score that run", unit: "s", ours: build.wall + score.wall };
  for (const count of [2000, 20_000]) yield* fromStatementFiles(count);
}

/** Takes minutes, and 3 GB of disk. */
export function buildAtScale(): AsyncGenerator<Row> {
  return fromStatementFiles(200_000);
}
