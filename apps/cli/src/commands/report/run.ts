import { join } from "node:path";
import { analysisFiles, analysisPage } from "@fvb/report";
import { writeOutput } from "../../support/output.js";
import { refuseToReplaceExport } from "../../support/overwrite.js";
import { analysePaths, printWarnings } from "../score/analyse-paths.js";
import type { ScoringFlags } from "../score/options.js";

export interface ReportFlags extends ScoringFlags {
  out: string;
  export?: string;
  listed: number;
}

export async function runReport(paths: string[], flags: ReportFlags): Promise<void> {
  const analysis = await analysePaths(paths, flags);
  printWarnings(analysis);
  await writeOutput(flags.out, await analysisPage(analysis));
  if (flags.out !== "-") process.stderr.write(`Wrote ${flags.out}\n`);
  if (flags.export === undefined) return;
  const files = await analysisFiles(analysis);
  for (const { name, content } of files) refuseToReplaceExport(join(flags.export, name), content);
  for (const { name, content } of files) await writeOutput(join(flags.export, name), content);
  process.stderr.write(`Wrote ${files.length} tables and figures to ${flags.export}\n`);
}
