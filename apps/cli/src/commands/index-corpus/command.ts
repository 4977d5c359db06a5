import type { DefineCommand } from "../../command.js";
import { addEmbeddingOptions } from "../search/retrieval-options.js";
import type { IndexFlags } from "./run.js";

const HELP = `
Reads any document that fvb verify does, the folders that fvb fetch writes, and corpora in JSON Lines (BEIR's or
Fin-RATE's). An index that exists is added to, an edited document replaces its earlier self, and a run that was cut
short is finished by running it again.

Examples:
  fvb index filings/ --out filings.index
  fvb index corpus.jsonl --out http://localhost:9200/filings
  fvb index --list filings.index
  fvb index --remove filings/draft.htm --out filings.index`;

export const indexCommand: DefineCommand = (program) => {
  const command = program
    .command("index")
    .description("index filings' passages and figures")
    .argument("[sources...]", "filings, folders of them, or corpora")
    .option("--out <index>", "a folder, or the URL of an OpenSearch index")
    .option("--prune", "also remove what the index has from these sources and they no longer hold")
    .option("--remove", "take these files, folders or ids out of the index")
    .option("--list <index>", "print the filings that an index holds")
    .option("--embed", "embed the corpus now, rather than as searches need it");
  addEmbeddingOptions(command)
    .addHelpText("after", HELP)
    .action(async (sources: string[], flags: IndexFlags): Promise<void> => {
      const { runIndex, runList, runRemove } = await import("./run.js");
      if (flags.list && sources.length === 0) return runList(flags.list);
      if (flags.list || !flags.out || sources.length === 0)
        command.error("error: give sources and --out, or --list alone");
      await (flags.remove ? runRemove(flags.out ?? "", sources) : runIndex(flags.out ?? "", sources, flags));
    });
};
