import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { addModelOptions, addRunOptions, MODEL_HELP } from "../../support/model-options.js";
import { integerFrom, numberBetween } from "../../support/options.js";
import type { EvalFlags } from "./run.js";

const HELP = `${MODEL_HELP}

Prompts:
  zero-shot        the task alone
  few-shot         with two worked examples
  checklist        FinVerBench's guided checklist
  completeness     the checklist, with a warning that lines may be left out
  abstain          allows the answer "not enough information"
  verifier-report  with the report of fvb's own verifier
  drafts           for the drafts suite, with its notes and sentences

Examples:
  fvb eval corpus.jsonl --system rules --out rules.jsonl
  fvb eval corpus.jsonl --system openai:gpt-4.1 --prompt checklist --price 2,8 --dry-run
  fvb eval corpus.jsonl --system openai-compatible:qwen3 --base-url http://localhost:11434/v1 --out qwen.jsonl
  fvb eval --grid grid.json --out runs --max-cost 20

If a run is cut short, the same command resumes it. Then see fvb score and fvb report.`;

const SET_BY_GRID = ["system", "name", "prompt", "promptFile", "repeats", "threshold", "assumeComplete", "baseUrl"];

export const evalCommand: DefineCommand = (program, finish) => {
  const command = program
    .command("eval")
    .description("put a corpus to a verifier or a language model, and log its answers")
    .argument("[corpus]", "a corpus from fvb build or fvb import")
    .option("--system <system>", "rules, paper-rules or PROVIDER:MODEL")
    .option("--out <path>", "the run's log; for a grid, the folder of its logs")
    .option("--name <name>", "what tables call the run")
    .option("--prompt <name>", "one of the prompts below (default: zero-shot, or drafts for that suite)")
    .addOption(new Option("--prompt-file <file>", "your own prompt, with {statements} in it").conflicts("prompt"))
    .option("--repeats <count>", "ask about each instance this many times", integerFrom(1))
    .option("--threshold <percent>", "for paper-rules, its τ (default: 0.01)", numberBetween(0))
    .option("--assume-complete", "for paper-rules, add the sums that take the visible lines as complete")
    .addOption(new Option("--grid <file>", "run a JSON file's corpora, systems and prompts").conflicts(SET_BY_GRID));
  addRunOptions(addModelOptions(command))
    .addHelpText("after", HELP)
    .action(async (corpus: string | undefined, flags: EvalFlags): Promise<void> => {
      const { runEval } = await import("./run.js");
      finish(await runEval(corpus, flags));
    });
};
