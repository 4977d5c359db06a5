import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { addModelOptions } from "../../support/model-options.js";
import { commaList, integerFrom } from "../../support/options.js";
import { addRetrievalOptions, METHODS_HELP } from "../search/retrieval-options.js";
import type { SearchEvalFlags } from "./run.js";

const EXAMPLES = `

Examples:
  fvb search-eval filings.index --queries queries.jsonl --qrels qrels.tsv --method routed,bm25,hierarchical
  fvb search-eval fin-rate.index --queries DR-QA.json --runs runs/`;

export const searchEvalCommand: DefineCommand = (program) => {
  const command = program
    .command("search-eval")
    .description("measure retrieval methods against gold chunks or quotes")
    .argument("<index>", "a folder made by fvb index, or an OpenSearch URL")
    .requiredOption("--queries <file>", "BEIR's queries, or Fin-RATE's questions")
    .option("--qrels <file>", "the gold chunks, in BEIR's or TREC's form, if the queries do not give them")
    .option("-k <cutoffs>", "ranks to score at, with commas (default: 1,5,10)", (text) =>
      commaList(text).map(integerFrom(1)),
    )
    .option(
      "--budget <characters>",
      "for queries with quotes: how much is read, with commas (default: 4000,16000)",
      (text) => commaList(text).map(integerFrom(1)),
    )
    .addOption(
      new Option("--format <format>", "how to print the scores").choices(["text", "markdown", "jsonl"]).default("text"),
    )
    .option("--runs <folder>", "also write each method's TREC run")
    .option("--out <file>", "write the results to a file");
  addModelOptions(addRetrievalOptions(command, "methods to compare, separated by commas (default: routed)"))
    .addHelpText("after", METHODS_HELP + EXAMPLES)
    .action(async (index: string, flags: SearchEvalFlags): Promise<void> => {
      const { runSearchEval } = await import("./run.js");
      await runSearchEval(index, flags);
    });
};
