import type { DefineCommand } from "../../command.js";
import type { McpFlags } from "./run.js";

const HELP = `
Speaks the Model Context Protocol on standard input and output. The tools verify a file or pasted statements, list
and fetch filings, search, read around a passage, and look up a figure. Fetched filings are added to the index, or
without one to an index in the cache.

Examples:
  fvb mcp filings.index --root ~/reports
  claude mcp add fvb -- fvb mcp /data/filings.index --root /data/reports`;

export const mcpCommand: DefineCommand = (program) => {
  program
    .command("mcp")
    .description("serve verification, search and figures to agents")
    .argument("[index]", "an index from fvb index")
    .option(
      "--root <folder>",
      "a folder whose files may be read; repeat for more (default: the current one, unless that is / or your home)",
      (folder: string, earlier: string[] = []) => [...earlier, folder],
    )
    .option("--user-agent <contact>", "your name and e-mail address, for EDGAR (default: $FVB_USER_AGENT)")
    .addHelpText("after", HELP)
    .action(async (index: string | undefined, flags: McpFlags): Promise<void> => {
      const { runMcp } = await import("./run.js");
      await runMcp(index, flags);
    });
};
