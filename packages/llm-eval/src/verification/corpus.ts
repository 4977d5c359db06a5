import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { readJsonLines } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import { type Instance, instanceSchema } from "@fvb/taxonomy/records";
import { isRunLog } from "../run/log-file.js";

/** The path of a corpus file, which is streamed, or instances in memory. */
export type Corpus = string | readonly Instance[];

/** Streams a corpus, and validates each instance. */
export async function* readCorpus(corpus: Corpus): AsyncGenerator<Instance> {
  if (typeof corpus !== "string") {
    for (const [at, instance] of corpus.entries()) yield parseAs(instanceSchema, instance, `Instance ${at + 1}`);
    return;
  }
  if (isRunLog(corpus)) throw new FvbError("input", `${corpus} is a run log, not a corpus`);
  for await (const { value, where } of readJsonLines(corpus)) yield parseAs(instanceSchema, value, where);
}

export interface CorpusSurvey {
  size: number;
  /** Tells this corpus from any other, wherever its file is moved. */
  digest: string;
}

/** Reads a whole corpus once, so that a fault in it shows before anything is paid for. */
export async function surveyCorpus(corpus: Corpus): Promise<CorpusSurvey> {
  const source = typeof corpus === "string" ? corpus : "The corpus";
  const file = typeof corpus === "string" ? statSync(corpus, { throwIfNoEntry: false }) : undefined;
  if (file && !file.isFile()) throw new FvbError("input", `${source} is not a plain file, as a corpus must be`);
  const hash = createHash("sha256");
  const ids = new Set<string>();
  for await (const { id, text, label } of readCorpus(corpus)) {
    if (ids.has(id)) throw new FvbError("input", `${source} holds the instance ${id} twice`);
    ids.add(id);
    hash.update(JSON.stringify([id, label, text.length])).update(text);
  }
  if (ids.size === 0) throw new FvbError("input", `${source} holds no instances`);
  return { size: ids.size, digest: hash.digest("hex").slice(0, 16) };
}
