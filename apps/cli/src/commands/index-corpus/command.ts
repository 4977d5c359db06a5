import type { DefineCommand } from "../../command.js";
import { addEmbeddingOptions, type EmbeddingOptions } from "../search/retrieval-options.js";

export interface IndexFlags extends EmbeddingOptions {
  out: string;
  embed?: boolean;
}

const HELP = `
Reads filings as HTML, Markdown, text or PDF, gzipped or not, the folders that fvb fetch writes, and corpora in JSON
Lines (BEIR's or Fin-RATE's). An index that exists is added to, and a run that was cut short is finished by
running it again.

Examples:
  fvb index filings/ --out filings.index
  fvb index corpus.jsonl --out http://localhost:9200/filings`;

export const indexCommand: DefineCommand = (program) => {
  const command = program
    .command("index")
    .description("cut filings into items and index them for search")
    .argument("<sources...>", "filings, folders of them, or corpora")
    .requiredOption("--out <index>", "a folder, or the URL of an OpenSearch index")
    .option("--embed", "embed the corpus now, rather than at the first dense search");
  addEmbeddingOptions(command)
    .addHelpText("after", HELP)
    .action(async (sources: string[], flags: IndexFlags): Promise<void> => {
      const { runIndex } = await import("./run.js");
      await runIndex(sources, flags);
    });
};
