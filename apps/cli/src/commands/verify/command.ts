import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { commaList, integerFrom } from "../../support/options.js";
import type { VerifyFlags } from "./result.js";

const HELP = `
Reads XBRL filings (a folder or zip), Company Facts, HTML, XLSX, CSV, TSV, Markdown, aligned text, text PDFs and
JSON, gzipped or not. A folder or zip that is not one filing stands for the documents in it, and - is standard input.

Examples:
  fvb verify balance-sheet.csv
  fvb verify filings/ --format jsonl --out results.jsonl
  fvb verify income.csv balance.csv cash.csv --together
  fvb verify 10-K-2024.htm --prior 10-K-2023.htm --format html --out evidence.html
  fvb verify draft.pdf --review draft.review.json --out marked.pdf
  fvb verify AAPL --user-agent "Your Name you@example.com"

Exit status: 0 consistent, 1 inconsistent, 2 unreadable or a wrong call, 3 insufficient.`;

export const verifyCommand: DefineCommand = (program, finish) => {
  const command = program
    .command("verify")
    .description("foot and tie financial statements, and name the wrong number")
    .argument("[sources...]", "files, folders, or tickers whose latest annual report is fetched from EDGAR")
    .option("--together", "take all the sources as one set of statements, and tie them to each other")
    .option("--prior <path>", "the earlier filing, to compare comparatives and opening balances with")
    .option("--review <file>", "a review saved from the page: what it accepts no longer counts")
    .addOption(
      new Option("--format <format>", "default: by the ending of --out, else text").choices([
        "text",
        "jsonl",
        "html",
        "junit",
      ]),
    )
    .option(
      "--out <file>",
      "write the results to a file; one that ends in .pdf, .xlsx or .docx is the source, marked up",
    )
    .option("--exact", "allow no rounding: each sum or tie that needs it is an error")
    .option("--hidden", "also read the hidden sheets, rows and columns of workbooks")
    .option("--unchecked", "also list the figures that nothing constrains, and every unresolved total")
    .option("--drop <rules>", "leave out these rules, separated by commas", commaList)
    .option("--list-rules", "list the rules and exit")
    .option(
      "--jobs <count>",
      "documents, or parts of a long PDF, to check at once (default: one a core)",
      integerFrom(1),
    )
    .option("--user-agent <contact>", "your name and e-mail address, which the SEC requires to fetch a ticker")
    .addHelpText("after", HELP)
    .action(async (sources: string[], flags: VerifyFlags): Promise<void> => {
      if (sources.length === 0 && !flags.listRules) command.error("error: give a file, a folder or a ticker to verify");
      const { runVerify } = await import("./run.js");
      finish(await runVerify(sources, flags));
    });
};
