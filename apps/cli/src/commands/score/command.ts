import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { addScoringOptions } from "./options.js";
import type { ScoreFlags } from "./run.js";

const HELP = `
Scores runs of fvb eval or of fvb qa from their logs alone, with no call to a model. Several runs are compared.

Examples:
  fvb score run.jsonl
  fvb score rules.jsonl model.jsonl --common --full
  fvb score runs/ --format jsonl`;

export const scoreCommand: DefineCommand = (program) => {
  addScoringOptions(program.command("score").description("score runs with intervals, and compare them"))
    .addOption(
      new Option("--format <format>", "jsonl is a line for each run").choices(["text", "jsonl"]).default("text"),
    )
    .option("--full", "print every table")
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: ScoreFlags): Promise<void> => {
      const { runScore } = await import("./run.js");
      await runScore(paths, flags);
    });
};
