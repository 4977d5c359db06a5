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

const corpus = (): string => scratch("built.jsonl");

async function* fromStatementFiles(count: number): AsyncGenerator<Row> {
  const [instances, large] = [`${count.toLocaleString("en")} instances`, scratch("large.jsonl")];
  yield* measure(
    `Build ${instances} from statement files`,
    fvb("build", writeFilings(corpus(), count), "--out", large),
  );
  yield* measure(`Sample ${instances}`, fvb("split", large, "--sample", scratch("sample.jsonl")));
}

export async function* building(): AsyncGenerator<Row> {
  const run = scratch("built-run.jsonl");
  yield* measure("Build from the test filings", fvb("build", testData("filings"), "--out", corpus()));
  yield* measure("Evaluate rules on that", fvb("eval", corpus(), "--system", "rules", "--out", run));
  yield* measure("Score that", fvb("score", run));
  for (const count of [2000, 20_000]) yield* fromStatementFiles(count);
}

/** Takes minutes, and 3 GB of disk. */
export async function* buildAtScale(): AsyncGenerator<Row> {
  await timed(fvb("build", testData("filings"), "--out", corpus()));
  yield* fromStatementFiles(200_000);
}
