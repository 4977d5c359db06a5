import { jsonLines } from "@fvb/io";
import { askWithEvidence, sourceOf } from "@fvb/llm-eval";
import type { Hit } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { ModelFlags } from "../../support/model-options.js";
import { modelFrom } from "../../support/model-run.js";
import { printable, writeOutput } from "../../support/output.js";
import { openWithOptions } from "../search/open.js";
import type { RetrievalOptions } from "../search/retrieval-options.js";
import { answerText } from "./text.js";

export interface AskFlags extends ModelFlags, RetrievalOptions {
  system?: string;
  k: number;
  contextWindow?: number;
  format: "text" | "jsonl";
}

async function printEvidence(question: string, hits: readonly Hit[], format: AskFlags["format"]): Promise<void> {
  if (hits.length === 0) process.stderr.write("No passage of the index matches the question.\n");
  const evidence = hits.map((hit, at) => ({ number: at + 1, id: hit.id, source: sourceOf(hit), text: hit.passage }));
  const passages = evidence.map(({ number, id, source, text }) => `[${number}] ${source} (${id})\n${text}\n`);
  await writeOutput(
    undefined,
    format === "jsonl" ? jsonLines([{ question, evidence }]) : printable(passages.join("\n")),
  );
}

export async function runAsk(location: string, question: string, flags: AskFlags): Promise<void> {
  if (question.trim() === "") throw new FvbError("usage", "The question is empty");
  const model = flags.system === undefined ? undefined : modelFrom(flags.system, flags);
  const index = await openWithOptions(location, flags);
  const hits = await index.search(question, { k: flags.k, method: flags.method }).finally(() => index.close());
  if (!model || hits.length === 0) return printEvidence(question, hits, flags.format);

  const { call, ...checked } = await askWithEvidence(question, hits, model, flags);
  if (checked.answer === "") {
    const hint = /context|too long/i.test(checked.reason ?? "") ? ". Give its window with --context-window" : "";
    throw new FvbError("remote", `${model.name} gave no answer: ${printable(checked.reason ?? "")}${hint}`);
  }
  const record = { ...checked, model: call.model, usage: call.usage };
  await writeOutput(undefined, flags.format === "jsonl" ? jsonLines([record]) : printable(answerText(checked)));
}
