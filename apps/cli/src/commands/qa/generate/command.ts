import type { DefineCommand } from "../../../command.js";
import { addModelOptions, addRunOptions, MODEL_HELP } from "../../../support/model-options.js";
import { commaList, integerFrom } from "../../../support/options.js";
import { modelList, trackList } from "../options.js";
import type { GenerateFlags } from "./run.js";

const HELP = `
DR questions come from one chunk. EC questions compare the same 10-K items at peers in one fiscal year, and LT questions
follow one item over a company's years; both are written from summaries. Peers share a SIC code. Only filings from
fvb fetch carry one, so for others give --peers.

A question is kept if it passes the pattern filters, its figures are in its source, it draws on every chunk, and every
checker labels it correct. Each track goes on until it has --count or its budget is spent, and says why it fell short.
Calls are logged in OUT.log, from which the same command resumes. Questions already in OUT are left as they are.
${MODEL_HELP}

Examples:
  fvb index filings/ --out filings.index
  fvb qa generate filings.index --system openai:gpt-4.1 --checker openai:gpt-4.1 --checker openai:gpt-5 \\
    --peers AAPL,MSFT --peers KO,PEP --count 50 --out questions.jsonl
  fvb qa generate filings.index --system openai-compatible:qwen3 --checker openai-compatible:qwen3 \\
    --checker openai-compatible:llama3 --base-url http://localhost:8000/v1 --peers all --count 3 --out questions.jsonl`;

function peerGroups(text: string, earlier: string[][] = []): string[][] {
  return [...earlier, commaList(text)];
}

export const generateCommand: DefineCommand = (qa, finish) => {
  const command = qa
    .command("generate")
    .description("write and check new questions from your own filings")
    .argument("<index>", "an index from fvb index")
    .requiredOption("--system <provider:model>", "the model that writes")
    .requiredOption("--out <file>", "the questions, as JSON Lines")
    .option("--checker <provider:model>", "a model that can reject; give two (default: the writer alone)", modelList)
    .option("--count <count>", "questions for each track; a later run can raise it", integerFrom(1), 10)
    .option("--track <tracks>", "DR, EC or LT, or several with commas (default: all)", trackList)
    .option(
      "--peers <companies>",
      "tickers or names to compare, with commas, or all; repeat it for each group",
      peerGroups,
    )
    .option("--max-attempts <count>", "the budget for each track (default: five times --count)", integerFrom(1))
    .option(
      "--context-window <tokens>",
      "the most to send in a call; chunks are cut to fit (default: 32000)",
      integerFrom(1),
    )
    .option("--seed <number>", "the same seed picks the same chunks and angles", integerFrom(0), 0);
  addRunOptions(addModelOptions(command))
    .addHelpText("after", HELP)
    .action(async (index: string, flags: GenerateFlags): Promise<void> => {
      const { runGenerate } = await import("./run.js");
      finish(await runGenerate(index, flags));
    });
};
