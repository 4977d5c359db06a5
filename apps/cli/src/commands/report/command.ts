import type { DefineCommand } from "../../command.js";
import { integerFrom } from "../../support/options.js";
import { addScoringOptions } from "../score/options.js";
import type { ReportFlags } from "./run.js";

const HELP = `
The page needs no network. Its tables save as Markdown or CSV and its figures as SVG; --export writes them all.

Examples:
  fvb report run.jsonl --out report.html
  fvb report runs/ --out report.html --export figures/`;

export const reportCommand: DefineCommand = (program) => {
  addScoringOptions(program.command("report").description("write an HTML report on runs, with charts and each answer"))
    .requiredOption("--out <file>", "the page to write, or - for standard output")
    .option("--export <folder>", "also write each table as Markdown and CSV, and each figure as SVG")
    .option("--listed <count>", "the most answers to list on the page, over all runs", integerFrom(0), 5000)
    .addHelpText("after", HELP)
    .action(async (paths: string[], flags: ReportFlags): Promise<void> => {
      const { runReport } = await import("./run.js");
      await runReport(paths, flags);
    });
};
