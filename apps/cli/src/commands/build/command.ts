import { FvbError } from "@fvb/taxonomy";
import { Option } from "commander";
import type { DefineCommand } from "../../command.js";
import { commaList, integerFrom, numberBetween } from "../../support/options.js";
import { addSplitOptions } from "../split/split-options.js";
import type { BuildCommandOptions } from "./run.js";

const HELP = `
In the paper suite, each filing gives one clean instance, and one for each error type at each magnitude.
A document that cannot be read or fails its own checks is left out, with the reason on standard error.

The drafts suite needs XBRL filings. Half of it is clean, and the rest has the mistakes of real drafts,
in three tiers: statements, notes and report.

Error types of the paper suite:
  paper   the default: AE-Row AE-Col CL-NI/RE CL-NI/CFS CL-Cash CL-D&A YoY-Open YoY-Chg
          MR-Minor MR-Mod MR-Sig MR-Ext, or their categories AE CL YoY MR
  TR      slips of transcription: TR-Swap TR-Sign TR-Scale
  CO      coordinated changes that keep a subtotal footing: CO-Subtotal CO-Offset
  all     all of these

Examples:
  fvb build filings/ --out corpus.jsonl --sample sample.jsonl
  fvb build filings/ --out paper-style.jsonl --view abridged --unrounded
  fvb build filings/ --out hard.jsonl --types all --errors 2 --disguise
  fvb build --companies finverbench --form 10-Q --out quarterly.jsonl
  fvb build filings/ --suite drafts --out drafts.jsonl --chat chat.jsonl --test test.jsonl --card card.md`;

/** The options that only one suite has. */
const OWN_OPTIONS = {
  paper: ["types", "magnitudes", "errors", "view", "unrounded", "disguise"],
  drafts: ["tiers", "pairs", "card"],
};

function percentages(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...commaList(text).map((item) => numberBetween(0.0001)(item.replace(/%$/, "")))];
}

export const buildCommand: DefineCommand = (program) => {
  const command = program
    .command("build")
    .description("build a labelled benchmark corpus by injecting errors into real statements")
    .argument("[paths...]", "filings, statement files, or folders of them")
    .requiredOption("--out <file>", "the corpus to write, as JSON Lines")
    .addOption(new Option("--suite <name>", "the kind of corpus").choices(["paper", "drafts"]).default("paper"))
    .option("--seed <n>", "the same seed gives the same bytes", integerFrom(0), 0)
    .option(
      "--companies <list>",
      "fetch from EDGAR: tickers, a file of them, or finverbench for the paper's 43",
      commaList,
    )
    .option("--user-agent <contact>", "your name and e-mail address, which EDGAR requires (or set FVB_USER_AGENT)")
    .option(
      "--form <forms>",
      "use only these forms, such as 10-K or 10-Q (default: any given; 10-K from EDGAR)",
      commaList,
    )
    .option("--types <names>", "the errors to inject (default: paper)", commaList)
    .option("--magnitudes <percents>", "their sizes (default: 0.5,1,2,5,10,20)", percentages)
    .option("--errors <n>", "errors in each changed instance", integerFrom(1), 1)
    .addOption(
      new Option("--view <name>", "every line, or only those that the paper shows")
        .choices(["complete", "abridged"])
        .default("complete"),
    )
    .option("--unrounded", "leave changed figures unrounded, as the paper's corpus does")
    .option("--disguise", "rename and rescale each company, against memorisation")
    .option("--tiers <names>", "drafts: any of statements, notes and report (default: all)", commaList)
    .option("--pairs <n>", "drafts: clean and changed copies of each filing in each tier (default: 4)", integerFrom(1))
    .option("--card <file>", "drafts: write a dataset card, in Markdown");
  addSplitOptions(command)
    .addHelpText("after", HELP)
    .action(async (paths: string[], options: BuildCommandOptions) => {
      const other = options.suite === "paper" ? "drafts" : "paper";
      const stray = OWN_OPTIONS[other].find((name) => command.getOptionValueSource(name) === "cli");
      if (stray) throw new FvbError("usage", `--${stray} needs --suite ${other}`);
      const { runBuild } = await import("./run.js");
      await runBuild(paths, options);
    });
};
