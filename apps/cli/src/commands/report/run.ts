import { join } from "node:path";
import { analysisFiles, analysisPage } from "@fvb/report";
import { FvbError } from "@fvb/taxonomy";
import { writeOutput } from "../../support/output.js";
import { refuseToReplace } from "../../support/overwrite.js";
import { analysePaths, printWarnings } from "../score/analyse-paths.js";
import type { ScoringFlags } from "../score/options.js";

export interface ReportFlags extends ScoringFlags {
  out: string;
  export?: string;
  listed: number;
}

export async function runReport(paths: string[], flags: ReportFlags): Promise<void> {
  // `--out runs/*.jsonl` would put the page in place of the first run or corpus.
  if (/\.jsonl$/i.test(flags.out)) {
    throw new FvbError(
      "usage",
      `--out names the page to write, such as report.html, but ${flags.out} looks like a run`,
    );
  }
  refuseToReplace(paths, [flags.out]);
  const analysis = await analysePaths(paths, flags);
  printWarnings(analysis);
  await writeOutput(flags.out, await analysisPage(analysis));
  if (flags.out !== "-") process.stderr.write(`Wrote ${flags.out}\n`);
  if (flags.export === undefined) return;
  const files = await analysisFiles(analysis);
  for (const { name, content } of files) await writeOutput(join(flags.export, name), content);
  process.stderr.write(`Wrote ${files.length} tables and figures to ${flags.export}\n`);
}
