import { join } from "node:path";
import {
  addEstimates,
  type CostEstimate,
  estimateVerification,
  type ModelOptions,
  readGrid,
  readPrompt,
  runVerification,
  type VerificationOptions,
} from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import { describeEstimate, modelFrom, watchRun } from "../../support/model-run.js";
import { printable, writeOutput } from "../../support/output.js";
import type { EvalFlags } from "./command.js";

export async function runEval(corpus: string | undefined, flags: EvalFlags): Promise<number> {
  if (corpus && flags.grid) throw new FvbError("usage", "A grid names its own corpora, so give none beside it");
  const { out = "" } = flags;
  const runs = flags.grid ? await planGrid(flags.grid, out, flags) : [await planOne(corpus, out, flags)];
  if (flags.dryRun) {
    await writeOutput(undefined, describeRuns(runs));
    return 0;
  }
  if (out) return runAll(runs, flags);
  throw new FvbError("usage", `Give --out, the ${flags.grid ? "folder for the runs' logs" : "file for the run's log"}`);
}

function systemFrom(system: string, flags: EvalFlags, defaults?: ModelOptions): VerificationOptions["system"] {
  if (system === "rules" || system === "paper-rules") return system;
  if (system.includes(":")) return modelFrom(system, flags, defaults);
  throw new FvbError(
    "usage",
    `"${system}" is no system. Give rules, paper-rules or PROVIDER:MODEL, as in openai:gpt-4.1`,
  );
}

async function planOne(corpus: string | undefined, out: string, flags: EvalFlags): Promise<VerificationOptions> {
  const { system, promptFile, name, limit, repeats, threshold, assumeComplete, retryUnscored } = flags;
  if (!corpus || !system) throw new FvbError("usage", "Give a corpus and --system, or --grid");
  const prompt = promptFile ? await readPrompt(promptFile) : flags.prompt;
  const settings = { out, name, limit, repeats, threshold, assumeComplete, retryUnscored };
  return { corpus, system: systemFrom(system, flags), prompt, ...settings };
}

async function planGrid(path: string, out: string, flags: EvalFlags): Promise<VerificationOptions[]> {
  const { limit, retryUnscored } = flags;
  return (await readGrid(path)).map(({ file, system, model, ...run }) => ({
    ...run,
    system: systemFrom(system, flags, model),
    out: out && join(out, file),
    limit,
    retryUnscored,
  }));
}

async function* describeRuns(runs: readonly VerificationOptions[]): AsyncGenerator<string> {
  const estimates: CostEstimate[] = [];
  for (const run of runs) {
    const estimate = await estimateVerification(run);
    estimates.push(estimate);
    yield printable(`${runs.length > 1 ? `${run.name}: ` : ""}${describeEstimate(estimate)}\n`);
  }
  if (runs.length > 1) yield `In all: ${describeEstimate(estimates.reduce(addEstimates))}\n`;
}

/** One cap covers all the runs. A grid is checked whole first, so that its last run cannot fail on a setting. */
async function runAll(runs: readonly VerificationOptions[], flags: EvalFlags): Promise<number> {
  const spent: number[] = [];
  for (const run of runs.length > 1 ? runs : []) spent.push((await estimateVerification(run)).spent);
  for (const [index, run] of runs.entries()) {
    const elsewhere = spent.reduce((total, cost, other) => (other === index ? total : total + cost), 0);
    const maxCost = flags.maxCost === undefined ? undefined : flags.maxCost - elsewhere;
    const rechecks = typeof run.system === "string";
    const { summary, status } = await watchRun("answers", { ...flags, out: run.out, rechecks }, (controls) =>
      runVerification({ ...run, ...controls, maxCost }),
    );
    if (summary.stopped) return status;
    spent[index] = summary.cost;
  }
  return 0;
}
