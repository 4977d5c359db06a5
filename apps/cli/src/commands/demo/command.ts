import type { DefineCommand } from "../../command.js";

const HELP = `
Needs no network, key or file. It injects errors into the statements of three invented companies, puts
every instance to our verifier and to the paper's baseline, prints their scores and writes a report.`;

export const demoCommand: DefineCommand = (program) => {
  program
    .command("demo")
    .description("build, evaluate and score a small benchmark, offline")
    .option("--out <folder>", "where to leave the corpus, the runs and the report", "fvb-demo")
    .addHelpText("after", HELP)
    .action(async ({ out }: { out: string }): Promise<void> => {
      const { runDemo } = await import("./run.js");
      await runDemo(out);
    });
};
