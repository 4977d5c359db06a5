import { FvbError, parseAs, type Statement } from "@fvb/taxonomy";
import * as z from "zod";
import type { Chunk, ChunkMetadata } from "../chunk.js";
import { standardForm } from "../knowledge/forms.js";
import { isoDate } from "../text/dates.js";
import { estimateYear } from "./fiscal-period.js";

export const idSchema: z.ZodType<string> = z.union([z.string().min(1), z.number().transform(String)]);

const text = z.union([z.string(), z.number().transform(String)]).transform((value) => value.trim());
const figureIn = (pattern: RegExp, expected: string): z.ZodType<number> =>
  text.transform((value) => Number(pattern.exec(value)?.[1])).pipe(z.number(`Expected ${expected}`));
const date = text.transform(isoDate).pipe(z.string("Expected a date such as 2024-09-28"));

const metadataSchema = z
  .object({
    doc: text,
    company: text,
    ticker: text.transform((value) => value.toUpperCase()),
    cik: figureIn(/^(\d+)$/, "a CIK"),
    aliases: z.array(z.string()),
    sic: text,
    form: text.transform(standardForm),
    filed: date,
    periodEnd: date,
    year: figureIn(/^(?:FY ?)?(\d{4})$/i, "a year"),
    quarter: text.transform((value) => Number(/^Q?([1-4])$/i.exec(value)?.[1]) || undefined),
    source: text,
    item: text.transform((value) => value.replace(/^item\s*/i, "").toUpperCase()),
    section: text,
    page: figureIn(/^(\d+)$/, "a page number"),
  })
  .partial();

/** Each field under the names that other tools give it, in lower case and without underscores. */
const FIELDS: ReadonlyMap<string, string> = new Map([
  ...Object.keys(metadataSchema.shape).map((field) => [field.toLowerCase(), field] as const),
  ...Object.entries({
    docid: "doc",
    docname: "doc",
    accession: "doc",
    companyname: "company",
    symbol: "ticker",
    formernames: "aliases",
    formtype: "form",
    doctype: "form",
    filingdate: "filed",
    reportdate: "periodEnd",
    fiscalyear: "year",
    fiscalquarter: "quarter",
  }),
]);

const recordSchema = z.object({
  _id: idSchema.optional(),
  id: idSchema.optional(),
  title: z.string().nullish(),
  text: z.string(),
  metadata: z.record(z.string(), z.unknown()).nullish(),
});

const extrasSchema = z.object({ origin: z.string(), statements: z.array(z.custom<Statement>()) }).partial();

/** Fin-RATE's titles: `TICKER_YYYY-MM-DD_FORM_SEQ_section`. */
const FIN_RATE_TITLE = /^(([A-Za-z][\w.-]*?)_(\d{4}-\d\d-\d\d)_([^_]+))_\d+(?:_(.*))?$/s;

/** Metadata as other tools write it. Fields that are empty or unknown are left out. */
export function parseMetadata(fields: object, what: string): ChunkMetadata {
  const known: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    const field = FIELDS.get(name) ?? FIELDS.get(name.toLowerCase().replace(/[\s_-]/g, ""));
    if (field && value !== null && value !== undefined && value !== "") known[field] = value;
  }
  return parseAs(metadataSchema, known, what);
}

export function isCorpusFile(path: string): boolean {
  return /\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(path);
}

/** A chunk that goes straight from a corpus into an index needs no second look. */
let lastParsed: Chunk | undefined;

/** A chunk from a record in our own form, BEIR's or Fin-RATE's. `origin` is the file that holds the record. */
export function parseRecord(value: unknown, where: string, origin?: string): Chunk {
  const record = parseAs(recordSchema, value, where);
  const id = record._id ?? record.id;
  if (id === undefined) throw new FvbError("input", `${where} has no "_id".`);
  const title = record.title ?? "";
  const metadata = parseMetadata({ ...finRateMetadata(title), ...record.metadata }, `${where}: the metadata`);
  const year = metadata.year ?? estimateYear(metadata);
  if (year !== undefined) metadata.year = year;
  if (origin) metadata.source ??= origin;
  lastParsed = { id, title, text: record.text, metadata, ...(origin && { origin }) };
  return lastParsed;
}

/** Checks a chunk that a program gives. */
export function parseChunk(value: unknown, where: string): Chunk {
  if (lastParsed && value === lastParsed) return lastParsed;
  const { origin, statements } = parseAs(extrasSchema, value, where);
  return { ...parseRecord(value, where, origin), ...(statements && { statements }) };
}

function finRateMetadata(title: string): object {
  const [, doc, ticker, filed, form, section] = FIN_RATE_TITLE.exec(title) ?? [];
  if (!doc) return {};
  const item = /item[\s_]*(\d+(?:\.\d\d|[a-c](?![a-z]))?)/i.exec(section ?? "")?.[1];
  return { doc, ticker, filed, form, section, item };
}
