import type { DefineCommand } from "../../command.js";
import { integerFrom } from "../../support/options.js";
import { addSplitOptions, type SplitOptions } from "./split-options.js";

const EXAMPLES = `
Examples:
  fvb split corpus.jsonl                                  print its composition
  fvb split corpus.jsonl --balanced balanced.jsonl
  fvb split sample.jsonl --unlabelled questions.jsonl`;

export const splitCommand: DefineCommand = (program) => {
  const command = program
    .command("split")
    .description("describe a corpus, sample it, or copy it without its labels")
    .argument("<corpus>", "a corpus from fvb build or fvb import");
  addSplitOptions(command)
    .option("--seed <n>", "the same seed draws the same instances", integerFrom(0), 0)
    .addHelpText("after", EXAMPLES)
    .action(async (corpus: string, options: SplitOptions) => {
      const { runSplit } = await import("./run.js");
      await runSplit(corpus, options);
    });
};
