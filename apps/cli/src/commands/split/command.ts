import type { DefineCommand } from "../../command.js";
import { integerFrom } from "../../support/options.js";
import { addSplitOptions, type SplitOptions } from "./split-options.js";

const EXAMPLES = `
Examples:
  fvb split corpus.jsonl                                  print its composition
  fvb split corpus.jsonl --balanced balanced.jsonl
  fvb split corpus.jsonl --train train.jsonl --test key.jsonl --unlabelled questions.jsonl`;

export const splitCommand: DefineCommand = (program) => {
  const command = program
    .command("split")
    .description("describe a corpus, sample it, or split it for training and testing")
    .argument("<corpus>", "a corpus from fvb build or fvb import");
  addSplitOptions(command)
    .option("--seed <n>", "the same seed draws the same instances", integerFrom(0), 0)
    .addHelpText("after", EXAMPLES)
    .action(async (corpus: string, options: SplitOptions) => {
      const { runSplit } = await import("./run.js");
      await runSplit(corpus, options);
    });
};
