import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";
import { FORMAT } from "../store.js";

export const MANIFEST = "fvb-index.json";

/**
 * The parts of a segment file, in order. Integers have 32 bits, little-endian. A segment is written whole and then the
 * manifest is renamed into place, so a reader or a kill never meets half of one.
 */
export const SECTIONS = [
  // Each chunk: a line of JSON, then its text. A hidden chunk for each filing has its figures, as JSON.
  "records",
  // By term: a passage's number times 256, plus the term's frequency.
  "postings",
  // The sorted terms, run together.
  "words",
  // Where each term and its postings start.
  "terms",
  // Each one's chunk, start, end, and length in terms.
  "passages",
  // Each one's offset, size, CRC-32 and filing.
  "chunks",
  // JSON arrays of the chunks' ids and of the filings' metadata.
  "ids",
  "filings",
] as const;
export type Section = (typeof SECTIONS)[number];

export const SEGMENT_FILE = /^\d+\.segment$/;

const count = z.int().nonnegative();
const segmentSchema = z.object({
  file: z.string().regex(SEGMENT_FILE),
  bytes: z.record(z.enum(SECTIONS), count),
  /** The length of all its passages, in terms. */
  terms: count,
  /** The places of chunks that were replaced or removed. */
  deleted: z.array(count),
});
const manifestSchema = z.object({
  version: z.literal([1, FORMAT]),
  /** Counts the segments ever written, and so names the next. */
  generation: count,
  segments: z.array(segmentSchema),
});

export type SegmentEntry = z.infer<typeof segmentSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export function emptyManifest(): Manifest {
  return { version: FORMAT, generation: 0, segments: [] };
}

export function damaged(folder: string, cause?: unknown): FvbError {
  return new FvbError("input", `The index in ${folder} is damaged. Delete it and index the filings again.`, { cause });
}

/** Undefined if the folder holds no index. */
export function readManifest(folder: string): Manifest | undefined {
  let manifest: { version?: number } | null;
  try {
    manifest = JSON.parse(readFileSync(join(folder, MANIFEST), "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged(folder, error);
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
  if ((manifest?.version ?? 0) > FORMAT) {
    throw new FvbError("input", `The index in ${folder} was written by a later release of fvb. Upgrade to open it.`);
  }
  return parseAs(manifestSchema, manifest, `The index in ${folder}`);
}

/** This is the commit: a reader sees the index as it was or as it is, and never in between. */
export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeAtomically(join(folder, MANIFEST), JSON.stringify(manifest));
}
