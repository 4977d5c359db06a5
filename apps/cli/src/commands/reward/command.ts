import type { DefineCommand } from "../../command.js";

const HELP = `
Each line of standard input is {"id": "…", "reply": "the model's text"}, and is answered at once with
{"id": "…", "reward": 1}. The right verdict and cell earn 1, a mistake that is flagged and not placed 0.5.

Example:
  fvb reward train.jsonl < replies.jsonl`;

export const rewardCommand: DefineCommand = (program) => {
  program
    .command("reward")
    .description("score replies one by one, for a trainer or another evaluation tool")
    .argument("<corpus>", "a labelled corpus")
    .addHelpText("after", HELP)
    .action(async (corpus: string) => {
      const { runReward } = await import("./run.js");
      await runReward(corpus);
    });
};
