import { Option } from "commander";
import type { DefineCommand } from "../../../command.js";
import { addModelOptions, addRunOptions, MODEL_HELP } from "../../../support/model-options.js";
import { integerFrom } from "../../../support/options.js";
import { addRetrievalOptions } from "../../search/retrieval-options.js";
import { trackList } from "../options.js";
import type { AnswerFlags } from "./run.js";

const HELP = `
Questions are a JSON array or JSON Lines, in Fin-RATE's format (q_id, question, answer, key_points, doc_id or doc_ids)
or ours (id, track, question, answer, keyPoints, goldIds). The model never sees the gold answer or the key points.
The same command resumes a run that was stopped. Grade the answers with fvb qa judge.

--preset paper sets temperature 0.7 and, with retrieved context, the paper's subset: --sample 500 --max-gold 5.
${MODEL_HELP}

Examples:
  fvb qa answer questions.jsonl --context gold --index filings.index --system openai:gpt-4.1 --out gold.jsonl
  fvb qa answer questions.jsonl --context retrieved --index filings.index --method bm25 --preset paper \\
    --system openai-compatible:qwen3 --base-url http://localhost:8000/v1 --out rag.jsonl
  fvb qa answer DR-QA.json --context none --web-search --system openai:gpt-5 --out web.jsonl --export web.json`;

export const answerCommand: DefineCommand = (qa, finish) => {
  const command = qa
    .command("answer")
    .description("have a model answer questions with gold, retrieved or no context")
    .argument("<questions>", "a file of questions")
    .requiredOption("--system <provider:model>", "the model that answers")
    .requiredOption("--out <file>", "the run log to write or resume")
    .addOption(
      new Option("--context <context>", "gold and retrieved need --index")
        .choices(["gold", "retrieved", "none"])
        .default("gold"),
    )
    .option("--index <index>", "an index from fvb index, which holds the chunks")
    .option("-k <count>", "how many chunks to retrieve (default: 5)", integerFrom(1))
    .option(
      "--context-window <tokens>",
      "the model's window; chunks are cut evenly to fit (default: 128000)",
      integerFrom(1),
    )
    .option("--web-search", "let the model use its provider's web search")
    .addOption(new Option("--preset <name>", "the paper's settings").choices(["paper"]))
    .option("--repeats <count>", "ask each question this many times (default: 1)", integerFrom(1))
    .option("--name <name>", "what tables call the run")
    .option("--export <file>", "also write the answers as JSON in the format of Fin-RATE's authors")
    .optionsGroup("Subset options:")
    .option("--track <tracks>", "DR, EC or LT, or several with commas (default: all)", trackList)
    .option("--max-gold <count>", "leave out questions with more gold chunks", integerFrom(1))
    .option("--sample <count>", "draw this many questions of each track", integerFrom(1))
    .option("--seed <number>", "the same seed draws the same questions", integerFrom(0), 0);
  addRunOptions(addModelOptions(addRetrievalOptions(command)))
    .addHelpText("after", HELP)
    .action(async (path: string, flags: AnswerFlags): Promise<void> => {
      const { runAnswer } = await import("./run.js");
      finish(await runAnswer(path, flags));
    });
};
