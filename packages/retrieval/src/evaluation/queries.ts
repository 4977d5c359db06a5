import { readFile } from "node:fs/promises";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";
import { type Located, parseJson, readJsonLines } from "../corpus/json-lines.js";
import { idSchema } from "../corpus/records.js";

export interface Query {
  id: string;
  text: string;
  /** `DR`, `EC`, `LT`, or any other group. */
  track?: string | undefined;
  /** The ids of the chunks that answer it, each with its grade. */
  gold: ReadonlyMap<string, number>;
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
      doc_id: idSchema,
      doc_ids: z.array(idSchema),
      goldIds: z.array(idSchema),
    })
    .partial();
  const qrels = qrelsPath === undefined ? undefined : await readQrels(qrelsPath);
  const queries = new Map<string, Query>();
  for await (const { value, where } of valuesIn(path)) {
    const record = parseAs(schema, value, where);
    const [id, text] = [record._id ?? record.q_id ?? record.id, record.text ?? record.question];
    if (id === undefined || text === undefined) throw new FvbError("input", `${where} needs an "_id" and a "text".`);
    if (queries.has(id)) throw new FvbError("input", `${where} repeats the id "${id}".`);
    const own = [record.doc_ids ?? record.goldIds ?? record.doc_id ?? []].flat();
    const gold = qrels ? (qrels.get(id) ?? new Map()) : new Map(own.map((each) => [each, 1]));
    queries.set(id, { id, text, track: record.track ?? FIN_RATE_TRACKS[/^qa_\d_/.exec(id)?.[0] ?? ""], gold });
  }
  return [...queries.values()];
}

async function* valuesIn(path: string): AsyncIterable<Located> {
  const text = /\.json$/i.test(path) ? (await readFile(path, "utf8")).trim() : "";
  if (!text.startsWith("[")) return yield* readJsonLines(path);
  const values = parseJson(text, path) as unknown[];
  yield* values.map((value, index) => ({ value, where: `Question ${index + 1} of ${path}` }));
}

/** BEIR's three columns, with or without a header, or TREC's four. */
async function readQrels(path: string): Promise<Map<string, Map<string, number>>> {
  const qrels = new Map<string, Map<string, number>>();
  const lines = (await readFile(path, "utf8")).trim().split(/\r\n?|\n/);
  const separator = [/\t/, /[,;]/].find((each) => each.test(lines[0] ?? "")) ?? /\s+/;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const [query = "", ...rest] = line
      .trim()
      .split(separator)
      .map((field) => field.trim().replace(/^"(.*)"$/, "$1"));
    const [chunk, grade] = [rest.at(-2), Number(rest.at(-1))];
    if (index === 0 && chunk && Number.isNaN(grade)) continue;
    if (!chunk || Number.isNaN(grade)) {
      throw new FvbError("input", `Line ${index + 1} of ${path} is not a query id, a chunk id and a grade.`);
    }
    if (grade > 0) qrels.set(query, (qrels.get(query) ?? new Map()).set(chunk, grade));
  }
  return qrels;
}
