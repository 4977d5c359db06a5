import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { addModelOptions } from "../../support/model-options.js";
import { integerFrom } from "../../support/options.js";
import { addRetrievalOptions, METHODS_HELP } from "./retrieval-options.js";
import type { SearchFlags } from "./run.js";

const EXAMPLES = `

Examples:
  fvb search filings.index "What was Apple's FY2023 quick ratio?" --explain
  fvb search filings.index --queries queries.jsonl --method bm25 --format trec`;

export const searchCommand: DefineCommand = (program) => {
  const command = program
    .command("search")
    .description("find the passages of filings that answer a question")
    .argument("<index>", "a folder made by fvb index, or an OpenSearch URL")
    .argument("[question...]", "in plain words")
    .option("--queries <file>", 'many questions: JSON Lines with "_id" and "text", or Fin-RATE\'s JSON')
    .option("-k <count>", "hits for each question", integerFrom(1), 10)
    .addOption(
      new Option("--format <format>", "how to print the hits").choices(["text", "trec", "jsonl"]).default("text"),
    )
    .option("--chunks", "give each item or page once, as --format trec does")
    .option("--explain", "show how the question is routed")
    .option("--out <file>", "write the results to a file");
  addModelOptions(addRetrievalOptions(command))
    .addHelpText("after", METHODS_HELP + EXAMPLES)
    .action(async (index: string, words: string[], flags: SearchFlags): Promise<void> => {
      const question = words.join(" ").trim();
      if (!question === !flags.queries) command.error("error: give either a question or --queries");
      const { runSearch } = await import("./run.js");
      await runSearch(index, question, flags);
    });
};
