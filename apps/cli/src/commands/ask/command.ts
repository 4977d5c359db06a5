import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { addModelOptions, MODEL_HELP } from "../../support/model-options.js";
import { integerFrom } from "../../support/options.js";
import { addRetrievalOptions } from "../search/retrieval-options.js";
import type { AskFlags } from "./run.js";

const HELP = `
A question for a line, a segment, a ratio or growth is answered from the filings' statements, with the arithmetic and
the cells. For any other, the best passages are printed. With --system, a model is sent both and cites them as [1].
Each figure of its answer is then looked up in what it cites, and marked unless it is printed there or is simple
arithmetic on figures that are. It is marked too if a table gives another figure for its line and year.
${MODEL_HELP}

Examples:
  fvb ask filings.index "What was Apple's operating margin in FY2024?"
  fvb ask filings.index "What did Tesla spend on research in 2024?" --system openai:gpt-4.1
  fvb ask filings.index "Who audits Nike?" --system openai-compatible:qwen3 --base-url http://localhost:8000/v1`;

export const askCommand: DefineCommand = (program) => {
  const command = program
    .command("ask")
    .description("answer from filings, with a figure and its cells, or with citations")
    .argument("<index>", "an index from fvb index")
    .argument("<question>", "in quotes")
    .option("--system <provider:model>", "the model that answers")
    .option("-k <count>", "how many passages to print or send", integerFrom(1), 8)
    .option(
      "--context-window <tokens>",
      "the model's window; passages are cut to fit (default: 128000)",
      integerFrom(1),
    )
    .addOption(
      new Option("--format <format>", "jsonl is one object, with each figure's check")
        .choices(["text", "jsonl"])
        .default("text"),
    );
  addModelOptions(addRetrievalOptions(command))
    .addHelpText("after", HELP)
    .action(async (index: string, question: string, flags: AskFlags): Promise<void> => {
      const { runAsk } = await import("./run.js");
      await runAsk(index, question, flags);
    });
};
