import { basename } from "node:path";
import {
  type AnswerOptions,
  answerQuestions,
  estimateAnswers,
  PAPER_PRESET,
  readAnswers,
  readQuestions,
  selectQuestions,
  toAuthorsAnswers,
} from "@fvb/llm-eval";
import type { SearchIndex } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { ContextMode, Question, Track } from "@fvb/taxonomy/records";
import type { ModelFlags, RunFlags } from "../../../support/model-options.js";
import { describeEstimate, modelFrom, statusOf, watchRun } from "../../../support/model-run.js";
import { writeOutput } from "../../../support/output.js";
import { methodOf, modelBeside, openWithOptions } from "../../search/open.js";
import type { RetrievalOptions } from "../../search/retrieval-options.js";

export interface AnswerFlags extends ModelFlags, RunFlags, RetrievalOptions {
  system: string;
  out: string;
  context: ContextMode;
  index?: string;
  k?: number;
  contextWindow?: number;
  webSearch?: boolean;
  preset?: "paper";
  repeats?: number;
  name?: string;
  export?: string;
  track?: Track[];
  maxGold?: number;
  sample?: number;
  seed: number;
}

async function chooseQuestions(path: string, flags: AnswerFlags): Promise<Question[]> {
  const preset = flags.preset && flags.context === "retrieved" ? PAPER_PRESET.subset : {};
  const { track: tracks, maxGold = preset.maxGold, sample = preset.sample, seed } = flags;
  const all = await readQuestions(path);
  const chosen = selectQuestions(all, { tracks, maxGold, sample, seed });
  if (chosen.length < all.length) process.stderr.write(`Taking ${chosen.length} of ${all.length} questions.\n`);
  return chosen;
}

async function openIndexFor({ context, index, ...flags }: AnswerFlags): Promise<SearchIndex | undefined> {
  if (context !== "retrieved" && (flags.method ?? flags.k) !== undefined) {
    throw new FvbError("usage", `--method and -k are for --context retrieved, and the context is ${context}`);
  }
  if (context === "none") return undefined;
  if (index === undefined)
    throw new FvbError("usage", `--context ${context} needs --index. To answer without filings, give --context none`);
  return openWithOptions(index, flags);
}

function contextOf(
  index: SearchIndex | undefined,
  flags: AnswerFlags,
): Pick<AnswerOptions, "context" | "contextSettings"> {
  if (!index) return { context: { mode: "none" } };
  if (flags.context === "gold") return { context: { mode: "gold", lookUp: (ids) => index.get(ids) } };
  const method = methodOf(flags);
  const { k, embedder, reranker, rerankDepth, router, tickers } = flags;
  const context: AnswerOptions["context"] = {
    mode: "retrieved",
    k,
    retrieve: (question, k) => index.search(question, { k, method }),
  };
  // A URL may hold a password, and a folder may move.
  const files = { index: basename(flags.index?.split("?")[0] ?? ""), tickers: tickers && basename(tickers) };
  const models = { embedder, reranker, router: router && modelFrom(router, flags).name };
  return { context, contextSettings: { ...files, method, rerankDepth, ...models } };
}

async function exportAnswers(log: string, path: string): Promise<void> {
  const records = (await readAnswers(log)).records.filter(({ repeat }) => repeat === 0);
  const answers = toAuthorsAnswers(records);
  await writeOutput(path, `${JSON.stringify(answers, null, 2)}\n`);
  const left = records.length - answers.length;
  process.stderr.write(
    `Wrote ${answers.length} answers to ${path}${left > 0 ? `, leaving out ${left} unscored` : ""}.\n`,
  );
}

export async function runAnswer(path: string, flags: AnswerFlags): Promise<number> {
  const model = await modelBeside(flags.system, flags.router, flags, {
    temperature: flags.preset && PAPER_PRESET.temperature,
    webSearch: flags.webSearch,
  });
  const questions = await chooseQuestions(path, flags);
  const index = await openIndexFor(flags);
  try {
    const options: AnswerOptions = { ...flags, questions, model, ...contextOf(index, flags) };
    if (flags.dryRun) {
      await writeOutput(undefined, `${describeEstimate(await estimateAnswers(options))}\n`);
      return 0;
    }
    const status = statusOf(await watchRun("answers", flags, (watch) => answerQuestions({ ...options, ...watch })));
    if (flags.export !== undefined && status === 0) await exportAnswers(flags.out, flags.export);
    return status;
  } finally {
    await index?.close();
  }
}
