import { jsonLines } from "@fvb/io";
import type { FigureAnswer, Hit } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import { printable, writeOutput } from "../../support/output.js";
import { modelBeside, openWithOptions, type SearchSettings } from "../search/open.js";
import { missingNotes, placeOf } from "../search/text.js";
import { figureEvidence, figuresText } from "./figures.js";
import { answerText } from "./text.js";

export interface AskFlags extends SearchSettings {
  k: number;
  contextWindow?: number;
  format: "text" | "jsonl";
}

export async function runAsk(location: string, question: string, flags: AskFlags): Promise<void> {
  if (question.trim() === "") throw new FvbError("usage", "The question is empty");
  const model = flags.system === undefined ? undefined : await modelBeside(flags.system, flags.router, flags);
  const index = await openWithOptions(location, flags);
  const gather = async (): Promise<[FigureAnswer, Hit[]]> => {
    const answer = await index.figures(question);
    const declined = [...new Set([...missingNotes(await index.explain(question)), ...answer.declined])];
    const needsPassages = !answer.settled || (model && answer.figures.length > 0);
    return [{ ...answer, declined }, needsPassages ? await index.passages(question, flags) : []];
  };
  const [answer, hits] = await gather().finally(() => index.close());
  const { figures, declined } = answer;
  const found = { figure: figures.length === 1 && declined.length === 0 ? figures[0] : null, declined };
  const evidence = [
    ...figureEvidence(answer),
    ...hits.map((hit) => ({ ...hit, title: [placeOf(hit), ...hit.headings].join(" › ") })),
  ];
  if (!model || evidence.length === 0) {
    if (evidence.length + declined.length === 0)
      process.stderr.write("No passage of the index matches the question.\n");
    const passages = hits.map((hit, at) => ({ number: at + 1, id: hit.id, source: placeOf(hit), text: hit.passage }));
    if (flags.format === "jsonl")
      return writeOutput(undefined, jsonLines([{ question, ...found, lookedUp: figures, evidence: passages }]));
    const parts = [
      figuresText(answer),
      ...passages.map(({ number, id, source, text }) => `[${number}] ${source} (${id})\n${text}\n`),
    ];
    return writeOutput(undefined, printable(parts.filter(Boolean).join("\n")));
  }

  for (const note of declined) process.stderr.write(`${printable(note)}\n`);
  const { askWithEvidence } = await import("./model.js");
  const { call, ...checked } = await askWithEvidence(question, evidence, model, flags);
  if (checked.answer === "") {
    const hint = /context|too long/i.test(checked.reason ?? "") ? ". Give its window with --context-window" : "";
    throw new FvbError("remote", `${model.name} gave no answer: ${printable(checked.reason ?? "")}${hint}`);
  }
  const record = { ...checked, ...found, lookedUp: figures, model: call.model, usage: call.usage };
  await writeOutput(undefined, flags.format === "jsonl" ? jsonLines([record]) : printable(answerText(checked)));
}
