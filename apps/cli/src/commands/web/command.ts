import type { DefineCommand } from "../../command.js";
import type { WebFlags } from "./run.js";

const HELP = `
The page is one HTML file. It checks the documents that are dropped on it, in the browser, and makes no request.

Examples:
  fvb web
  fvb web --out fvb.html`;

export const webCommand: DefineCommand = (program) => {
  program
    .command("web")
    .description("open the review page, where drafts are tied out without a terminal")
    .option("--out <file>", "write the page, to pass on or to publish, and do not open it")
    .addHelpText("after", HELP)
    .action(async (flags: WebFlags): Promise<void> => (await import("./run.js")).runWeb(flags));
};
