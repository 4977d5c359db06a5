import type { DefineCommand } from "../../../command.js";
import { addModelOptions, addRunOptions, MODEL_HELP } from "../../../support/model-options.js";
import { modelList } from "../options.js";
import type { JudgeFlags } from "./run.js";

const HELP = `
Each model judge gives a label (correct, partial, incorrect or failure), the key points covered, five scores from 1 to 5
and error types. Labels count as 5, 3, 1 and 0, and their weighted mean is rounded. A judge that fails gives no grade.
The scores are printed at the end, and the same command resumes a run that was stopped.

The judge rough-check needs no model: it only looks for the key points' figures and words in the answer.

--weights takes one of:
  paper        Fin-RATE's for each track, for DeepSeek-V3.2, Qwen3-235B and GPT-5, by name or in that order
  0.5,0.3,0.2  one for each judge, in the order given
  FILE         from fvb qa calibrate
${MODEL_HELP}

Examples:
  fvb qa judge answers.jsonl --judge rough-check --out judged.jsonl
  fvb qa judge answers.jsonl --judge openai-compatible:qwen3 --judge openai-compatible:llama3 \\
    --base-url http://localhost:8000/v1 --out judged.jsonl
  fvb qa judge answers.json --judge openrouter:deepseek/deepseek-v3.2 --judge openrouter:qwen/qwen3-235b-a22b \\
    --judge openai:gpt-5 --weights paper --out judged.jsonl`;

export const judgeCommand: DefineCommand = (qa, finish) => {
  const command = qa
    .command("judge")
    .description("grade answers with any number of judges, and fuse their grades")
    .argument(
      "<answers>",
      "a log of fvb qa answer, or JSON in Fin-RATE's format: q_id, question, answer, key_points, generated_answer",
    )
    .requiredOption("--judge <provider:model>", "a model, or rough-check; repeat it for each judge", modelList)
    .requiredOption("--out <file>", "the run log to write or resume")
    .option("--weights <weights>", "paper, numbers with commas, or a file (default: equal)")
    .option("--name <name>", "what tables call the run (default: as the answers)");
  addRunOptions(addModelOptions(command))
    .addHelpText("after", HELP)
    .action(async (path: string, flags: JudgeFlags): Promise<void> => {
      const { runJudge } = await import("./run.js");
      finish(await runJudge(path, flags));
    });
};
