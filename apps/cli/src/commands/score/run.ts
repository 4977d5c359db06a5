import { analysisText } from "@fvb/report";
import { printable, writeOutput } from "../../support/output.js";
import { analysePaths, printWarnings } from "./analyse-paths.js";
import type { ScoringFlags } from "./options.js";

export interface ScoreFlags extends ScoringFlags {
  format: "text" | "jsonl";
  full?: boolean;
}

export async function runScore(paths: string[], flags: ScoreFlags): Promise<void> {
  const analysis = await analysePaths(paths, flags);
  if (flags.format === "text") return writeOutput(undefined, printable(analysisText(analysis, flags)));
  printWarnings(analysis);
  await writeOutput(
    undefined,
    analysis.scores.map((score) => `${JSON.stringify(score)}\n`),
  );
}
