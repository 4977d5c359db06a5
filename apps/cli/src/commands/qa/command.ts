import type { DefineCommand } from "../../command.js";
import { answerCommand } from "./answer/command.js";
import { calibrateCommand } from "./calibrate/command.js";
import { generateCommand } from "./generate/command.js";
import { judgeCommand } from "./judge/command.js";
import { reviewCommand } from "./review/command.js";

const HELP = `
The tracks are DR (detail and reasoning in one chunk), EC (comparing companies) and LT (tracking one over years).

From filings to a report:
  fvb index filings/ --out filings.index
  fvb qa generate filings.index --system openai:gpt-4.1 --checker openai:gpt-4.1 --checker openai:gpt-5 \\
    --peers all --count 20 --out questions.jsonl
  fvb qa review questions.jsonl --index filings.index
  fvb qa answer questions.jsonl --index filings.index --context gold --system openai:gpt-4.1 --out answers.jsonl
  fvb qa judge answers.jsonl --judge openai:gpt-5 --out judged.jsonl
  fvb report judged.jsonl --out report.html`;

export const qaCommand: DefineCommand = (program, finish) => {
  const qa = program
    .command("qa")
    .description("Fin-RATE: write, answer and judge questions on filings")
    .addHelpText("after", HELP);
  for (const define of [answerCommand, judgeCommand, calibrateCommand, generateCommand, reviewCommand])
    define(qa, finish);
};
