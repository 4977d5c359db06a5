import { retrievalErrorOf } from "@fvb/stats";
import { FvbError } from "@fvb/taxonomy";
import type { Answered, Question } from "@fvb/taxonomy/records";
import type { ChunkLookup, Evidence, Retriever } from "../evidence.js";

/** What the answering model is shown beside the question. */
export type AnswerContext =
  | { mode: "none" }
  | { mode: "gold"; lookUp: ChunkLookup }
  | {
      mode: "retrieved";
      retrieve: Retriever;
      /** Five by default, as in the paper. */
      k?: number;
    };

/** Fin-RATE's section 4.3.4 retrieves five chunks. */
export const PAPER_K = 5;

interface Gathered extends Pick<Answered, "retrieval"> {
  chunks?: readonly Evidence[];
  /** Why the question cannot be put with this context. */
  lack?: string;
}

export async function gatherContext({ question, goldIds }: Question, context: AnswerContext): Promise<Gathered> {
  if (context.mode === "none") return {};
  if (context.mode === "gold") return gatherGold(goldIds, context.lookUp);
  const k = context.k ?? PAPER_K;
  const chunks = (await context.retrieve(question, k)).slice(0, k);
  if (goldIds.length === 0) return { chunks };
  return {
    chunks,
    retrieval:
      retrievalErrorOf(
        chunks.map(({ id }) => id),
        goldIds,
      ) ?? "none",
  };
}

async function gatherGold(ids: string[], lookUp: ChunkLookup): Promise<Gathered> {
  if (ids.length === 0) return { lack: "The question names no gold chunk" };
  const found = await lookUp(ids);
  const missing = ids.find((_, at) => !found[at]);
  if (missing !== undefined) return { lack: `The gold chunk ${missing} is not in the index` };
  return { chunks: found.filter((chunk) => chunk !== undefined) };
}

/** The wrong index fails every question in the same way, which is better said once. */
export async function requireSomeGold(questions: readonly Question[], context: AnswerContext): Promise<void> {
  if (context.mode !== "gold") return;
  let first: string | undefined;
  for (const { goldIds } of questions) {
    const { lack } = await gatherGold(goldIds, context.lookUp);
    if (lack === undefined) return;
    first ??= lack;
  }
  throw new FvbError("input", `No question has all its gold context. For the first: ${first}`);
}
