import { readJsonLines } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";
import { idSchema } from "../corpus/records.js";
import { readQrels } from "./qrels.js";

export interface Query {
  id: string;
  text: string;
  /** `DR`, `EC`, `LT`, or any other group. */
  track?: string | undefined;
  /** The ids of the chunks that answer it, each with its grade. */
  gold: ReadonlyMap<string, number>;
  /** What the answer needs, by words that the filings print. */
  evidence?: QuotedEvidence[] | undefined;
}

/** One piece of evidence, which any of its quotes shows. */
export interface QuotedEvidence {
  /** The name of the file that must print it, or the filing's id. */
  file?: string | undefined;
  quotes: string[];
}

/** Fin-RATE numbers its tracks in its question ids. */
const FIN_RATE_TRACKS: Readonly<Record<string, string>> = { qa_1_: "DR", qa_2_: "LT", qa_3_: "EC" };

/** Reads BEIR's queries, with gold from a qrels file, or Fin-RATE's questions, which carry their own. */
export async function readQueries(path: string, qrelsPath?: string): Promise<Query[]> {
  const schema = z
    .object({
      _id: idSchema,
      id: idSchema,
      q_id: idSchema,
      text: z.string(),
      question: z.string(),
      track: z.string().nullable(),
      kind: z.string().optional().catch(undefined),
      gold: z.unknown(),
      doc_id: idSchema,
      doc_ids: z.array(idSchema),
      goldIds: z.array(idSchema),
    })
    .partial();
  const quote = z.string().regex(/[\p{L}\p{N}]/u, "Expected a quote with words");
  const evidenceSchema = z.array(z.object({ file: z.string().optional(), quotes: z.array(quote) }));
  const qrels = qrelsPath === undefined ? undefined : await readQrels(qrelsPath);
  const queries = new Map<string, Query>();
  for await (const { value, where } of readJsonLines(path)) {
    const record = parseAs(schema, value, where);
    const [id, text] = [record._id ?? record.q_id ?? record.id, record.text ?? record.question];
    if (id === undefined || text === undefined) throw new FvbError("input", `${where} needs an "_id" and a "text".`);
    if (queries.has(id)) throw new FvbError("input", `${where} repeats the id "${id}".`);
    const own = [record.doc_ids ?? record.goldIds ?? record.doc_id ?? []].flat();
    const gold = qrels ? (qrels.get(id) ?? new Map()) : new Map(own.map((each) => [each, 1]));
    const isQuoted = Array.isArray(record.gold) && record.gold.some((each) => each?.quotes);
    const evidence = isQuoted ? parseAs(evidenceSchema, record.gold, `${where}: the gold`) : undefined;
    const track = record.track ?? record.kind ?? FIN_RATE_TRACKS[/^qa_\d_/.exec(id)?.[0] ?? ""];
    queries.set(id, { id, text, track, gold, ...(evidence && { evidence }) });
  }
  return [...queries.values()];
}
