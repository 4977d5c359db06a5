import { Argument } from "commander";
import type { DefineCommand } from "../../command.js";

const HELP = `
Writes corpus.jsonl, sample.jsonl, sample-rounded.jsonl and, in runs/, a log of each recorded run
and of the paper's rule baseline on the sample.

Example:
  git clone https://github.com/SiluPanda/finverification-bench
  fvb import finverbench finverification-bench --out imported
  fvb score imported/runs`;

export const importCommand: DefineCommand = (program) => {
  program
    .command("import")
    .description("turn a benchmark's released files into a corpus and run logs")
    .addArgument(new Argument("<benchmark>", "whose files they are").choices(["finverbench"]))
    .argument("<folder>", "the authors' repository, which holds data/ and results/")
    .requiredOption("--out <folder>", "where to write")
    .addHelpText("after", HELP)
    .action(async (_benchmark: string, folder: string, options: { out: string }) => {
      const { runImport } = await import("./run.js");
      await runImport(folder, options.out);
    });
};
