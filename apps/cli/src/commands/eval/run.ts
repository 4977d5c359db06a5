import {
  estimateGrid,
  estimateVerification,
  type RunSummary,
  readGrid,
  readPrompt,
  runGrid,
  runVerification,
  type VerificationOptions,
} from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import type { ModelFlags, RunFlags } from "../../support/model-options.js";
import { describeEstimate, modelFrom, modelOptionsFrom, statusOf, watchRun } from "../../support/model-run.js";
import { printable, writeOutput } from "../../support/output.js";

export interface EvalFlags extends ModelFlags, RunFlags {
  system?: string;
  grid?: string;
  out?: string;
  name?: string;
  prompt?: VerificationOptions["prompt"];
  promptFile?: string;
  repeats?: number;
  threshold?: number;
  assumeComplete?: boolean;
}

export async function runEval(corpus: string | undefined, flags: EvalFlags): Promise<number> {
  const { grid, out = "", dryRun } = flags;
  if (corpus && grid) throw new FvbError("usage", "A grid names its own corpora, so give none beside it");
  if (!out && !dryRun) {
    throw new FvbError("usage", `Give --out, the ${grid ? "folder for the runs' logs" : "file for the run's log"}`);
  }
  return statusOf(await (grid ? evalGrid(grid, { ...flags, out }) : evalOne(corpus, { ...flags, out })));
}

type Flags = EvalFlags & { out: string };

function watched(options: VerificationOptions, flags: Flags): Promise<RunSummary> {
  return watchRun("answers", { ...flags, out: options.out }, (watch) => runVerification({ ...options, ...watch }));
}

function systemFrom(system: string, flags: Flags): VerificationOptions["system"] {
  if (system === "rules" || system === "paper-rules") return system;
  if (system.includes(":")) return modelFrom(system, flags);
  throw new FvbError(
    "usage",
    `"${system}" is no system. Give rules, paper-rules or PROVIDER:MODEL, as in openai:gpt-4.1`,
  );
}

async function evalOne(corpus: string | undefined, flags: Flags): Promise<RunSummary | undefined> {
  if (!corpus || !flags.system) throw new FvbError("usage", "Give a corpus and --system, or --grid");
  const prompt = flags.promptFile ? await readPrompt(flags.promptFile) : flags.prompt;
  const options = { ...flags, corpus, system: systemFrom(flags.system, flags), prompt };
  if (!flags.dryRun) return watched(options, flags);
  await writeOutput(undefined, `${describeEstimate(await estimateVerification(options))}\n`);
  return undefined;
}

async function evalGrid(path: string, flags: Flags): Promise<RunSummary | undefined> {
  const grid = await readGrid(path);
  const { out, limit, maxCost, retryUnscored } = flags;
  const options = { out, limit, maxCost, retryUnscored, model: modelOptionsFrom(flags) };
  if (!flags.dryRun) return (await runGrid(grid, { ...options, start: (run) => watched(run, flags) })).at(-1);
  const { runs, total } = await estimateGrid(grid, options);
  const lines = runs.map((estimate, at) => `${grid[at]?.name}: ${describeEstimate(estimate)}\n`);
  await writeOutput(undefined, printable(`${lines.join("")}In all: ${describeEstimate(total)}\n`));
  return undefined;
}
