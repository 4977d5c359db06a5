import { availableParallelism } from "node:os";
import { readText } from "@fvb/io";
import {
  parseReview,
  VERDICT_FORMATS,
  type VerdictTally,
  type VerifiedDocument,
  verdictSummary,
  verificationPage,
} from "@fvb/report";
import { selectRules } from "@fvb/rules";
import { FvbError, type StatementSet, type Verdict } from "@fvb/taxonomy";
import { version } from "../../../package.json";
import { describeFailure } from "../../failure.js";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import { checkAll } from "./batch.js";
import type { Job, Settings, VerifyFlags } from "./result.js";
import { jobsOf, readSet } from "./sources.js";

/** The gravest verdict decides. */
const EXIT_STATUSES: readonly (readonly [Verdict, number])[] = [
  ["unreadable", 2],
  ["inconsistent", 1],
  ["insufficient", 3],
];

export async function runVerify(sources: readonly string[], flags: VerifyFlags): Promise<number> {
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
    format: flags.format === "marked" ? "text" : (flags.format ?? "text"),
    colour: out === undefined && process.stdout.isTTY === true && process.stdout.hasColors(),
    unchecked: flags.unchecked ?? false,
    drop: flags.drop ?? [],
    hidden: flags.hidden,
    exact: flags.exact,
    prior: flags.prior === undefined ? undefined : await readPrior(flags.prior),
    review: flags.review === undefined ? undefined : parseReview(await readText(flags.review), flags.review),
  };
  const jobs = await jobsOf(sources, flags);
  // A review keeps one draft, which several documents cannot all follow.
  if (settings.review && jobs.length > 1) settings.review.draft = undefined;
  const tally: VerdictTally = { consistent: 0, inconsistent: 0, insufficient: 0, unreadable: 0 };
  if (out && flags.format === "marked")
    tally[await (await import("./marked.js")).writeMarked(jobs, settings, out, producedBy())]++;
  else await writeOutput(out, print(jobs, settings, flags.jobs ?? availableParallelism(), tally));
  if (out) process.stderr.write(`${verdictSummary(tally)} Wrote ${out}.\n`);
  return EXIT_STATUSES.find(([verdict]) => tally[verdict] > 0)?.[1] ?? 0;
}

function producedBy(): string {
  return `fvb ${version} on ${new Date().toISOString().slice(0, 10)}`;
}

async function readPrior(path: string): Promise<StatementSet> {
  try {
    return await readSet([path]);
  } catch (error) {
    throw new FvbError("input", `--prior ${path}: ${describeFailure(error)}`, { cause: error });
  }
}

async function* print(
  jobs: readonly Job[],
  settings: Settings,
  most: number,
  tally: VerdictTally,
): AsyncIterable<string> {
  const progress = new Progress("documents");
  const format = settings.format === "html" ? undefined : VERDICT_FORMATS[settings.format];
  const documents: VerifiedDocument[] = [];
  let done = 0;
  if (format) yield format.head;
  for await (const { verdict, text, document } of checkAll(jobs, settings, most)) {
    tally[verdict]++;
    if (document) documents.push(document);
    if (process.stdout.isTTY) progress.clear();
    if (text) yield text;
    progress.update(++done, jobs.length);
  }
  progress.clear();
  if (format) return yield format.tail(tally);
  yield verificationPage(documents, {
    producedBy: producedBy(),
    review: settings.review,
  });
}
