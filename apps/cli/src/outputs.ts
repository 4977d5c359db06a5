import { extname } from "node:path";
import type { OutputKind } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import type { Command } from "commander";
import { refuseSameFile, refuseToReplace } from "./support/overwrite.js";

/** The endings that promise each format. */
const ENDINGS = {
  text: [],
  html: [".html", ".htm"],
  jsonl: [".jsonl", ".ndjson", ".json"],
  json: [".json"],
  junit: [".xml", ".junit"],
  marked: [".pdf", ".xlsx", ".xlsm", ".docx", ".docm"],
  markdown: [".md", ".markdown"],
  trec: [".trec", ".run"],
} satisfies Record<string, string[]>;

/** These promise nothing. Nor does what is no word, as in `run.2025` or the `tmp.Xq3vT9aLk2` of mktemp. */
const NEUTRAL_ENDING = /^\.(?:txt|text|log|out|tmp)$|^(?!\.[a-z]{2,8}$|\.7z$)/;

const PATH_OPTION = /<(?:file|path|weights|list)/;

type Format = keyof typeof ENDINGS;

interface OutputFile {
  /** Where there are several, `--format` chooses, or else the file's ending. */
  formats?: readonly Format[];
  /** What an earlier file of that name must be. The command itself checks one that it `continues`. */
  kind?: OutputKind | "continues";
}

const CORPUS: OutputFile = { formats: ["jsonl"], kind: "corpus" };
const CHAT: OutputFile = { formats: ["jsonl"], kind: "chat" };
const SPLITS = { sample: CORPUS, balanced: CORPUS, unlabelled: CORPUS, train: CORPUS, test: CORPUS, chat: CHAT };
const CONTINUED: OutputFile = { formats: ["jsonl"], kind: "continues" };

/** The options that name a file to write. A command that fills a folder calls `refuseToReplace` for each file. */
const OUTPUTS: Readonly<Record<string, Readonly<Record<string, OutputFile>>>> = {
  verify: { out: { formats: ["text", "jsonl", "html", "junit", "marked"], kind: "verdicts" } },
  web: { out: { formats: ["html"], kind: "page" } },
  build: { out: CORPUS, card: { formats: ["markdown"], kind: "card" }, ...SPLITS },
  split: SPLITS,
  eval: { out: CONTINUED },
  report: { out: { formats: ["html"], kind: "page" } },
  search: { out: { formats: ["text", "jsonl", "trec"], kind: "hits" } },
  "search-eval": { out: { formats: ["text", "jsonl", "markdown"], kind: "scores" } },
  answer: { out: CONTINUED, export: { formats: ["json"], kind: "answers" } },
  judge: { out: CONTINUED },
  generate: { out: CONTINUED },
  calibrate: { out: { formats: ["json"], kind: "weights" } },
  // It saves into the file that it reads.
  review: {},
  fetch: {},
  index: {},
  mcp: {},
  import: {},
  demo: {},
};

/** Runs before every command, so that nothing is spent on results that could not be written without a loss. */
export function guardOutputs(command: Command): void {
  const options = command.opts();
  // A grid's --out is a folder.
  const declared = options.grid ? {} : (OUTPUTS[command.name()] ?? { out: {} });
  const outputs = Object.entries(declared).flatMap(([option, file]) =>
    options[option] && options[option] !== "-" ? [{ path: options[option] as string, ...file }] : [],
  );
  refuseSameFile(
    inputsOf(command, Object.keys(declared)),
    outputs.map(({ path }) => path),
  );
  for (const { path, formats, kind } of outputs) {
    const format = formats && formatOf(path, formats, command);
    if (kind !== "continues") refuseToReplace(path, format === "html" ? "page" : format === "marked" ? format : kind);
  }
}

/** Any other file that the call names may be read, which leaves no list of inputs to keep up. */
function inputsOf(command: Command, outputs: readonly string[]): string[] {
  const options = command.options.filter(
    (option) => PATH_OPTION.test(option.flags) && !outputs.includes(option.attributeName()),
  );
  const values = [
    ...command.processedArgs.filter((_, at) => command.registeredArguments[at]?.name() !== "question"),
    ...options.map((option) => command.getOptionValue(option.attributeName())),
  ];
  return values.flat().filter((value) => typeof value === "string");
}

/** Settles the format, and refuses an ending that promises another. */
function formatOf(path: string, formats: readonly Format[], command: Command): Format | undefined {
  const ending = extname(path).toLowerCase();
  const hasChoice = formats.length > 1;
  const asked = hasChoice && command.getOptionValueSource("format") === "cli";
  const possible: readonly Format[] = asked ? [command.getOptionValue("format")] : formats;
  if (NEUTRAL_ENDING.test(ending)) return possible[0];
  const format = possible.find((each) => ENDINGS[each].some((known) => known === ending));
  if (!format) {
    const endings = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
      possible.map((each) => ENDINGS[each][0] ?? ".txt"),
    );
    const writer = `fvb ${command.parent?.parent ? "qa " : ""}${command.name()}${asked ? ` --format ${possible[0]}` : ""}`;
    throw new FvbError("usage", `${writer} cannot write ${path}. Give a name that ends in ${endings}`);
  }
  if (hasChoice) command.setOptionValue("format", format);
  return format;
}
