import type { AnalysisOptions } from "@fvb/report";
import { type Command, InvalidArgumentError, Option } from "commander";
import { commaList, integerFrom } from "../../support/options.js";

/** The flags that `score` and `report` share. */
export type ScoringFlags = Omit<AnalysisOptions, "listed" | "groups"> & { group?: AnalysisOptions["groups"] };

export function addScoringOptions(command: Command): Command {
  return command
    .argument("<runs...>", "run logs, or folders of them")
    .option("--common", "score only the items that every run has, so that runs on different sets can be paired")
    .addOption(
      new Option("--scope <scope>", "the instances to break down and pair; observable leaves out undetectable errors")
        .choices(["observable", "all"])
        .default("observable"),
    )
    .option(
      "--group <name=runs>",
      "score qa runs together, by name, model or file: Open=qwen3,llama; repeatable",
      group,
    )
    .option("--seed <number>", "the seed of the bootstrap intervals", integerFrom(0), 0);
}

function group(text: string, earlier: ScoringFlags["group"]): ScoringFlags["group"] {
  const [, name, members] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !members) throw new InvalidArgumentError("Give a name and its runs, such as Open=qwen3,llama.");
  return { ...earlier, [name.trim()]: commaList(members) };
}
