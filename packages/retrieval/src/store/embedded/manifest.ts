import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";
import { FORMAT } from "../store.js";

export const MANIFEST = "fvb-index.json";

/** The parts of a segment file, in order. docs/retrieval.md describes them. */
export const SECTIONS = ["records", "postings", "words", "terms", "passages", "chunks", "ids", "filings"] as const;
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
