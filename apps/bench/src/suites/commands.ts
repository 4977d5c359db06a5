import { existsSync } from "node:fs";
import { fvb, type Row, scratch, testData, timed } from "../harness.js";
import * as input from "../sizes/inputs.js";
import { instantModel, useEdgar } from "../sizes/servers.js";
import { atEachSize, SIZES, type Size, type Timings } from "../sizes/size.js";

type Argument = string | ((size: Size) => string | string[] | Promise<string>);

const replies = input.linesFor("replies.jsonl", input.corpus, (id) => ({ id, reply: '{"has_error": false}' }));
const labels = input.linesFor("labels.jsonl", input.questions, (id) => ({ id, label: "correct" }));

const at =
  (name: string): Argument =>
  (size) =>
    scratch(`${size}-out-${name}`);

/** Times a command whose arguments depend on the size. */
function command(...given: Argument[]): Timings[string] {
  return async (size) => {
    const args: string[] = [];
    for (const each of given) args.push(...[typeof each === "string" ? each : await each(size)].flat());
    return (await timed(fvb(...args), { statuses: args[0] === "verify" ? [0, 1, 3] : [0] })).cpu;
  };
}

/** The output of an earlier command, which is run first if it was not timed. */
function outputOf(name: string, make: Timings[string]): Argument {
  return async (size) => {
    const path = scratch(`${size}-out-${name}`);
    if (!existsSync(path)) await make(size);
    return path;
  };
}

/** The CPU time of every command. Models and EDGAR are loopback servers that answer at once. */
export async function* commands(): AsyncGenerator<Row> {
  process.env.FVB_CACHE_DIR = scratch("cache");
  await useEdgar();
  const server = await instantModel();
  const model = (option: string, name: string = "a"): string[] => [option, `openai-compatible:${name}`];
  const system = [...model("--system"), ...server];
  const asking =
    (about: string): Argument =>
    (size) =>
      input.question(size, about);
  const retrieving = [input.questions, "--context", "retrieved", "--index", input.index];
  const answer = command("qa", "answer", ...retrieving, ...system, "--out", at("answers.jsonl"));
  const judges = [...model("--judge"), ...model("--judge", "b"), ...server];
  const judge = command("qa", "judge", outputOf("answers.jsonl", answer), ...judges, "--out", at("judged.jsonl"));

  // biome-ignore format: a command to a line
  yield* atEachSize({
    "verify HTML": command("verify", input.html),
    "verify HTML with --prior": command("verify", input.html, "--prior", input.html),
    "verify HTML to a page": command("verify", input.html, "--out", at("evidence.html")),
    "verify a PDF": command("verify", input.pdf),
    "verify and mark a PDF": command("verify", input.pdf, "--out", at("marked.pdf")),
    "verify a workbook": command("verify", input.xlsx),
    "verify and mark a workbook": command("verify", input.xlsx, "--out", at("marked.xlsx")),
    "verify a Word file": command("verify", input.docx),
    "verify and mark a Word file": command("verify", input.docx, "--out", at("marked.docx")),
    fetch: command("fetch", (size) => `${SIZES.indexOf(size) + 1}`, "--out", at("filings")),
    build: command("build", input.filings, "--out", at("corpus.jsonl")),
    "build --suite drafts": command("build", input.filings, "--suite", "drafts", "--out", at("drafts.jsonl")),
    split: command("split", input.corpus, "--train", at("train.jsonl"), "--chat", at("chat.jsonl")),
    "eval with rules": command("eval", input.corpus, "--system", "rules", "--out", at("rules.jsonl")),
    "eval with a model": command("eval", input.corpus, ...system, "--out", at("model.jsonl")),
    score: command("score", input.run),
    report: command("report", input.run, "--out", at("report.html")),
    reward: async (size) => (await timed(["sh", "-c", '"$@" < "$0"', await replies(size), ...fvb("reward", await input.corpus(size))])).cpu,
    "index filings": command("index", input.filings, "--out", at("filings.index")),
    "index records": command("index", input.records, "--out", at("records.index")),
    search: command("search", input.index, asking("outlook for demand")),
    "search-eval": command("search-eval", input.index, "--queries", input.questions),
    "ask for a figure": command("ask", input.index, asking("operating margin")),
    "ask a model": command("ask", input.index, asking("outlook for demand"), ...system),
    "qa answer": answer,
    "qa judge": judge,
    "qa calibrate": command("qa", "calibrate", outputOf("judged.jsonl", judge), "--labels", labels),
    "qa generate": command("qa", "generate", input.index, "--track", "DR", ...system, "--out", at("generated.jsonl")),
    "qa review": command("qa", "review", input.questions, "--index", input.index, "--out", at("reviewed.jsonl")),
  }, "s");

  const fixed = {
    web: fvb("web", "--out", scratch("web.html")),
    demo: fvb("demo", "--out", scratch("demo")),
    import: fvb("import", "finverbench", testData("finverbench"), "--out", scratch("imported")),
  };
  for (const [work, args] of Object.entries(fixed)) yield { work, unit: "s", ours: (await timed(args)).cpu };
}
