import { availableParallelism } from "node:os";
import { selectRules } from "@fvb/rules";
import { FvbError, type StatementSet, type Verdict } from "@fvb/taxonomy";
import { version } from "../../../package.json";
import { describeFailure } from "../../failure.js";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import { tuneForDocuments } from "../../support/tuning.js";
import { checkAll } from "./batch.js";
import { check } from "./check.js";
import { FORMATS, type Tally } from "./formats/index.js";
import { summary } from "./formats/text.js";
import type { Job, Result, Settings, VerifyFlags } from "./result.js";
import { jobsOf, readSet } from "./sources.js";

/** The gravest verdict decides. */
const EXIT_STATUSES: readonly (readonly [Verdict, number])[] = [
  ["unreadable", 2],
  ["inconsistent", 1],
  ["insufficient", 3],
];

export async function runVerify(sources: readonly string[], flags: VerifyFlags): Promise<number> {
  tuneForDocuments();
  const rules = selectRules({ drop: flags.drop });
  if (flags.listRules) {
    await writeOutput(
      undefined,
      rules.map(({ name, description }) => `${name.padEnd(20)}${description}\n`),
    );
    return 0;
  }
  const { out } = flags;
  const settings: Settings = {
    format: flags.format ?? "text",
    colour: out === undefined && process.stdout.isTTY === true && process.stdout.hasColors(),
    unchecked: flags.unchecked ?? false,
    drop: flags.drop ?? [],
    hidden: flags.hidden,
    prior: flags.prior === undefined ? undefined : await readPrior(flags.prior),
  };
  const jobs = await jobsOf(sources, flags);
  const tally: Tally = { consistent: 0, inconsistent: 0, insufficient: 0, unreadable: 0 };
  await writeOutput(out, print(jobs, settings, flags.jobs ?? availableParallelism(), tally));
  if (out) process.stderr.write(`${summary(tally)} Wrote ${out}.\n`);
  return EXIT_STATUSES.find(([verdict]) => tally[verdict] > 0)?.[1] ?? 0;
}

async function readPrior(path: string): Promise<StatementSet> {
  try {
    return await readSet([path]);
  } catch (error) {
    throw new FvbError("input", `--prior ${path}: ${describeFailure(error)}`, { cause: error });
  }
}

async function* print(jobs: readonly Job[], settings: Settings, threads: number, tally: Tally): AsyncIterable<string> {
  const progress = new Progress("documents");
  if (settings.format === "html") {
    const results: Result[] = [];
    for (const job of jobs) progress.update(results.push(await check(job, settings)), jobs.length);
    for (const { report } of results) tally[report.verdict]++;
    const { verificationPage } = await import("./formats/html.js");
    progress.clear();
    yield verificationPage(results, { producedBy: `fvb ${version} on ${new Date().toISOString().slice(0, 10)}` });
    return;
  }
  const format = FORMATS[settings.format];
  let done = 0;
  if (format.head) yield format.head;
  for await (const { verdict, text } of checkAll(jobs, { ...settings, format: settings.format }, threads)) {
    tally[verdict]++;
    if (process.stdout.isTTY) progress.clear();
    yield text;
    progress.update(++done, jobs.length);
  }
  progress.clear();
  if (format.tail) yield format.tail(tally);
}
