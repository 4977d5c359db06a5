import { Option } from "commander";
import type { DefineCommand } from "../../../command.js";
import { integerFrom, numberBetween } from "../../../support/options.js";
import type { CalibrateFlags } from "./run.js";

const HELP = `
Labels are CSV with the columns id and label, or JSON or JSON Lines with those fields. The id is the question's, and a
label is correct, partial, incorrect or failure. With several runs on the same questions, add the run's name as run.

For each track, every set of weights on the grid is tried, and the one whose fused labels agree most with yours is kept.
Held-out agreement comes from splitting the questions into folds, and fusing each with weights searched without it.

Examples:
  fvb qa calibrate judged.jsonl --labels labels.csv --out weights.json
  fvb qa judge answers.jsonl --judge openai:gpt-5 --judge openai:gpt-4.1 --weights weights.json --out weighted.jsonl`;

export const calibrateCommand: DefineCommand = (qa) => {
  qa.command("calibrate")
    .description("find the judges' weights that agree best with your own labels")
    .argument("<judged...>", "logs of fvb qa judge with two or more judges")
    .requiredOption("--labels <file>", "your labels")
    .option("--out <file>", "write the weights as JSON, for fvb qa judge --weights")
    .option("--step <number>", "the spacing of the weights tried", numberBetween(0.001, 1), 0.02)
    .option("--folds <count>", "parts to leave out in turn", integerFrom(2), 5)
    .option("--seed <number>", "the same seed gives the same folds", integerFrom(0), 0)
    .addOption(
      new Option("--format <format>", "jsonl is what --out holds, on one line")
        .choices(["text", "jsonl"])
        .default("text"),
    )
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: CalibrateFlags): Promise<void> => {
      const { runCalibrate } = await import("./run.js");
      await runCalibrate(paths, flags);
    });
};
