import type { AnalysisOptions } from "@fvb/report";
import { type Command, Option } from "commander";
import { integerFrom } from "../../support/options.js";

/** The flags that `score` and `report` share. */
export type ScoringFlags = Omit<AnalysisOptions, "listed">;

export function addScoringOptions(command: Command): Command {
  return command
    .argument("<runs...>", "run logs, or folders of them")
    .option("--common", "score only the items that every run has, so that runs on different sets can be paired")
    .addOption(
      new Option("--scope <scope>", "the instances to break down and pair; observable leaves out undetectable errors")
        .choices(["observable", "all"])
        .default("observable"),
    )
    .option("--seed <number>", "of the bootstrap intervals", integerFrom(0), 0);
}
