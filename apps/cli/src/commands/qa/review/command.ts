import type { DefineCommand } from "../../../command.js";
import type { ReviewFlags } from "./run.js";

const HELP = `
Shows each question that no person has checked, with its answer, its key points and the lines of its chunks that bear
on it, and asks whether the facts are in the filing, each chunk contributes, and the figures can be reproduced.
Replies are read a line at a time from standard input:

  a  accept
  e  edit: then a line each for the question, the answer and the gold chunks (empty keeps it), and new key
     points, one on a line, up to an empty line
  r  reject: then a line with the criteria that fail (1, 2, 3) and any note
  v  view the chunks whole     s  skip     q  quit

Each decision is saved at once, with "checkedBy": "person". fvb qa answer leaves rejected questions out.

Examples:
  fvb qa review questions.jsonl --index filings.index --reviewer "A. Analyst"
  fvb qa review DR-QA.json --index corpus.index --out reviewed.jsonl`;

export const reviewCommand: DefineCommand = (qa) => {
  qa.command("review")
    .description("accept, edit or reject each question yourself")
    .argument("<questions>", "a file of questions")
    .option("--index <index>", "the index that holds their chunks, to show the evidence and check the figures")
    .option("--out <file>", "where to save, and resume from (default: the file itself)")
    .option("--reviewer <name>", "recorded with each decision")
    .option("--all", "also show questions that a person has checked")
    .addHelpText("after", HELP)
    .action(async (path: string, flags: ReviewFlags): Promise<void> => {
      const { runReview } = await import("./run.js");
      await runReview(path, flags);
    });
};
