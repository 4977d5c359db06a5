import { join } from "node:path";
import { sum } from "@fvb/stats";
import { createModel } from "../model/model.js";
import type { ModelOptions } from "../model/types.js";
import { addEstimates, type CostEstimate } from "../run/estimate.js";
import type { RunControls, RunSummary } from "../run/run.js";
import type { GridRun } from "./grid.js";
import { isVerifier } from "./systems.js";
import { estimateVerification, runVerification, type VerificationOptions } from "./task.js";

/** `maxCost` covers all the runs together. */
interface GridOptions extends RunControls, Pick<VerificationOptions, "limit"> {
  /** The folder of the logs. */
  out: string;
  /** Settings that override each system's own. */
  model?: ModelOptions;
  /** Takes the place of `runVerification`, to watch each run. */
  start?: (options: VerificationOptions) => Promise<RunSummary>;
}

function planGrid(
  grid: readonly GridRun[],
  { out, model: overrides, ...controls }: GridOptions,
): VerificationOptions[] {
  return grid.map(({ file, system, model, ...run }) => ({
    ...controls,
    ...run,
    system: isVerifier(system) ? system : createModel(system, { ...model, ...overrides }),
    out: out && join(out, file),
  }));
}

async function estimateEach(runs: readonly VerificationOptions[]): Promise<(CostEstimate & { spent: number })[]> {
  const estimates = [];
  for (const run of runs) estimates.push(await estimateVerification(run));
  return estimates;
}

/** What `runGrid` would still ask, for each run and in all. */
export async function estimateGrid(
  grid: readonly GridRun[],
  options: GridOptions,
): Promise<{ runs: CostEstimate[]; total: CostEstimate }> {
  const runs: CostEstimate[] = await estimateEach(planGrid(grid, options));
  return { runs, total: runs.reduce(addEstimates) };
}

/** Runs or resumes each run in turn, until one is stopped. All are checked first, so the last cannot fail on a setting. */
export async function runGrid(grid: readonly GridRun[], options: GridOptions): Promise<RunSummary[]> {
  const { maxCost, start = runVerification } = options;
  const runs = planGrid(grid, options);
  const spent = (await estimateEach(runs)).map((estimate) => estimate.spent);
  const summaries: RunSummary[] = [];
  for (const [at, run] of runs.entries()) {
    const elsewhere = sum(spent.toSpliced(at, 1));
    const summary = await start({ ...run, maxCost: maxCost === undefined ? undefined : maxCost - elsewhere });
    summaries.push(summary);
    if (summary.stopped) break;
    spent[at] = summary.cost;
  }
  return summaries;
}
