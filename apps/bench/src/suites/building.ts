import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@fvb/statements";
import { fvb, type Row, scratch, testData, timed } from "../harness.js";

const INSTANCES_PER_FILING = 47;

/** Statement files that give about `count` instances: a corpus's clean ones, over and over with one label changed. */
function writeFilings(corpus: string, count: number): string {
  const folder = scratch(`filings-${count}`);
  mkdirSync(folder);
  const lines = readFileSync(corpus, "utf8").trimEnd().split("\n");
  const clean = lines.map((line) => JSON.parse(line)).filter(({ label }) => label.status === "clean");
  for (let index = 0; index < count / INSTANCES_PER_FILING; index++) {
    const set = readText(clean[index % clean.length].text);
    const [first] = set.statements;
    first?.rows.unshift({ label: `Copy ${index}`, cells: first.columns.map(() => null) });
    writeFileSync(join(folder, `${index}.json`), JSON.stringify(set));
  }
  return folder;
}

async function* measure(work: string, command: string[]): AsyncGenerator<Row> {
  const { cpu, peakMb } = await timed(command);
  yield { work: `${work}, CPU time`, unit: "s", ours: cpu };
  yield { work: `${work}, peak memory`, unit: "MB", ours: peakMb };
}

/** Building and splitting corpora. The largest takes 3 GB of disk. */
export async function* building(): AsyncGenerator<Row> {
  const [corpus, large, run] = [scratch("built.jsonl"), scratch("large.jsonl"), scratch("built-run.jsonl")];
  yield* measure("Build from the test filings", fvb("build", testData("filings"), "--out", corpus));
  yield* measure("Evaluate rules on that", fvb("eval", corpus, "--system", "rules", "--out", run));
  yield* measure("Score that", fvb("score", run));
  for (const count of [2000, 20_000, 200_000]) {
    const instances = `${count.toLocaleString("en")} instances`;
    yield* measure(
      `Build ${instances} from statement files`,
      fvb("build", writeFilings(corpus, count), "--out", large),
    );
    yield* measure(`Sample ${instances}`, fvb("split", large, "--sample", scratch("sample.jsonl")));
  }
}
