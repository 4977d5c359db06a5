import { readFileSync } from "node:fs";
import { open, rename } from "node:fs/promises";
import { join } from "node:path";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";

export const MANIFEST = "fvb-index.json";
const VERSION = 1;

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
  /** The places of chunks that a later segment has replaced. */
  deleted: z.array(count),
});
const manifestSchema = z.object({
  version: z.literal(VERSION),
  /** Counts the segments ever written, and so names the next. */
  generation: count,
  segments: z.array(segmentSchema),
});

export type SegmentEntry = z.infer<typeof segmentSchema>;
export type Manifest = z.infer<typeof manifestSchema>;

export function emptyManifest(): Manifest {
  return { version: VERSION, generation: 0, segments: [] };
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
  if ((manifest?.version ?? 0) > VERSION) {
    throw new FvbError("input", `The index in ${folder} was written by a later release of fvb. Upgrade to open it.`);
  }
  return parseAs(manifestSchema, manifest, `The index in ${folder}`);
}

export async function writeDurably(path: string, parts: readonly Uint8Array[]): Promise<void> {
  const file = await open(path, "w");
  try {
    for (const part of parts) await file.writeFile(part);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The rename is the commit: a reader sees the index as it was or as it is, and never in between. */
export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const path = join(folder, MANIFEST);
  await writeDurably(`${path}.partial`, [Buffer.from(JSON.stringify(manifest))]);
  await rename(`${path}.partial`, path);
}
