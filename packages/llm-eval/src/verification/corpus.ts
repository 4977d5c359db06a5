import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { readJsonLines } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import { type Instance, instanceSchema } from "@fvb/taxonomy/records";
import { inProportion, inTurns, strata } from "../run/limit.js";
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
  /** What a limited run draws by. A clean instance has no subtype. */
  members: { id: string; company?: string; subtype?: string }[];
  /** Tells this corpus from any other, wherever its file is moved. */
  digest: string;
  /** Of its first instance. */
  rendering: string;
}

/** Reads a whole corpus once, so that a fault in it shows before anything is paid for. */
export async function surveyCorpus(corpus: Corpus): Promise<CorpusSurvey> {
  const source = typeof corpus === "string" ? corpus : "The corpus";
  const file = typeof corpus === "string" ? statSync(corpus, { throwIfNoEntry: false }) : undefined;
  if (file && !file.isFile()) throw new FvbError("input", `${source} is not a plain file, as a corpus must be`);
  const hash = createHash("sha256");
  const members = new Map<string, CorpusSurvey["members"][number]>();
  let first: string | undefined;
  for await (const { id, text, label, rendering } of readCorpus(corpus)) {
    first ??= rendering;
    if (members.has(id)) throw new FvbError("input", `${source} holds the instance ${id} twice`);
    members.set(id, { id, company: label?.company, subtype: label?.errors[0]?.subtype });
    hash.update(JSON.stringify([id, label, text.length])).update(text);
  }
  if (first === undefined) throw new FvbError("input", `${source} holds no instances`);
  return { members: [...members.values()], digest: hash.digest("hex").slice(0, 16), rendering: first };
}

/**
 * The ids in the order that a limited run takes them: clean and changed in turn while the clean ones last, each subtype
 * in proportion, and each company in turn. No label that differs between renderings counts, so their runs still pair.
 */
export function drawingOrder({ members }: CorpusSurvey): string[] {
  const bySubtype = strata(members, ({ subtype }) => subtype).map((each) =>
    inTurns(strata(each, ({ company }) => company)),
  );
  const clean = bySubtype.find(([first]) => first?.subtype === undefined) ?? [];
  return inTurns([clean, inProportion(bySubtype.filter((each) => each !== clean))]).map(({ id }) => id);
}
