import { InvalidArgumentError } from "commander";
import type { DefineCommand } from "../../command.js";
import { commaList } from "../../support/options.js";
import type { FetchFlags } from "./run.js";

const HELP = `
Each filing gets a folder under --out, with its documents, its XBRL and a filing.json that describes it. The folders
are printed, one a line. Filings that are already there are not fetched again.

The SEC requires your name and e-mail address with each request. Give --user-agent, or set FVB_USER_AGENT.
FVB_EDGAR_URL names a mirror to use in place of sec.gov, and FVB_CACHE_DIR moves the cache.

Examples:
  fvb fetch AAPL --user-agent "Your Name you@example.com"
  fvb fetch AAPL MSFT --form 10-K,10-Q --years 2020-2025 --out filings
  fvb fetch 320193 --form "DEF 14A" --years 2024
  fvb fetch AAPL --facts`;

function yearRange(text: string): FetchFlags["years"] {
  const [, from, to = from] = /^(\d{4})(?: ?(?:-|–|\.\.) ?(\d{4}))?$/.exec(text.trim()) ?? [];
  if (Number(from) <= Number(to)) return { from: Number(from), to: Number(to) };
  throw new InvalidArgumentError("Give a year or a range of years, such as 2024 or 2020-2025.");
}

export const fetchCommand: DefineCommand = (program, finish) => {
  program
    .command("fetch")
    .description("download filings from the SEC's EDGAR")
    .argument("<companies...>", "tickers or CIKs")
    .option(
      "--form <forms>",
      "forms, separated by commas (default: 10-K, or a foreign filer's 20-F or 40-F)",
      commaList,
    )
    .option("--years <range>", "the years reported on (default: only the latest of each form)", yearRange)
    .option("--out <folder>", "where to save them", "filings")
    .option("--facts", "save the Company Facts file, in place of filings unless --form or --years is given")
    .option("--user-agent <contact>", "your name and e-mail address, which the SEC requires")
    .addHelpText("after", HELP)
    .action(async (companies: string[], flags: FetchFlags): Promise<void> => {
      const { runFetch } = await import("./run.js");
      finish(await runFetch(companies, flags));
    });
};
