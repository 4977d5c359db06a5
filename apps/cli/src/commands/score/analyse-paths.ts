import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { readLines } from "@fvb/io";
import { isRunLog } from "@fvb/llm-eval";
import { type Analysis, type AnalysisOptions, analyseRuns, analysisWarnings } from "@fvb/report";
import { FvbError } from "@fvb/taxonomy";
import { printable } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import type { ScoringFlags } from "./options.js";

/** A folder stands for the logs in it. A missing path is passed on, so that reading it says why. */
async function logsAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => name.endsWith(".jsonl")).sort();
  const files = names.map((name) => join(path, name));
  const logs = files.filter(isRunLog);
  if (logs.length === 0) throw new FvbError("input", `${path} holds no .jsonl run log`);
  for (const other of files.filter((file) => !logs.includes(file))) {
    process.stderr.write(`Left out ${printable(other)}, which is not a run's log.\n`);
  }
  return logs;
}

export async function analysePaths(
  paths: string[],
  options: AnalysisOptions & Pick<ScoringFlags, "group">,
): Promise<Analysis> {
  const progress = new Progress("records");
  let read = 0;
  async function* linesOf(path: string): AsyncGenerator<string> {
    for await (const line of readLines(path)) {
      progress.update(++read);
      yield line;
    }
  }
  const sources = (await Promise.all(paths.map(logsAt))).flat();
  try {
    return await analyseRuns(
      sources.map((source) => ({ source, lines: linesOf(source) })),
      { ...options, groups: options.group },
    );
  } finally {
    progress.clear();
  }
}

export function printWarnings(analysis: Analysis): void {
  for (const warning of analysisWarnings(analysis)) process.stderr.write(`Warning: ${printable(warning)}\n`);
}
