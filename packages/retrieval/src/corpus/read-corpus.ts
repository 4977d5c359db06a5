import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { FvbError, parseJson } from "@fvb/taxonomy";
import type { Chunk, FilingMetadata } from "../chunk.js";
import { chunkFiling } from "./filing.js";
import { readJsonValues } from "./json-lines.js";
import { parseChunk, parseMetadata } from "./records.js";

export interface CorpusOptions {
  /** Is told of each document that cannot be read, which is then left out. Without it, such a document is an error. */
  onSkip?: (path: string, reason: string) => void;
}

const CORPUS = /\.(?:jsonl|ndjson)(?:\.gz)?$/i;
const DOCUMENT = /\.(?:x?html?|pdf|md|markdown|txt)(?:\.gz)?$/i;
/** BEIR keeps its queries beside its corpus, and EDGAR adds a page for each XBRL table and an index. */
const NOT_CORPUS = /^(?:queries\.jsonl|R\d+\.htm$|readme\.|.*-index(?:-headers)?\.html?$)/i;
/** What `fvb fetch` writes beside a filing's documents. */
const SIDECAR = "filing.json";
const LARGEST_DOCUMENT = 200_000_000;

/** Streams the chunks of JSON Lines corpora, of filings, and of the folders that hold them. */
export async function* readCorpus(
  paths: string | readonly string[],
  options: CorpusOptions = {},
): AsyncIterable<Chunk> {
  const seen = new Set<string>();
  for (const path of [paths].flat()) {
    const stats = await stat(path).catch((cause) => {
      throw new FvbError("input", `There is no file or folder ${path}.`, { cause });
    });
    yield* stats.isDirectory() ? readFolder(path, options, seen) : readPath(path, options);
  }
}

async function* readFolder(folder: string, options: CorpusOptions, seen: Set<string>): AsyncIterable<Chunk> {
  // A link may lead back to a folder above it.
  const real = await realpath(folder);
  if (seen.has(real)) return;
  seen.add(real);
  for (const name of (await readdir(folder)).sort()) {
    if (name.startsWith(".") || name === "node_modules" || NOT_CORPUS.test(name)) continue;
    const path = join(folder, name);
    const stats = await stat(path).catch(() => undefined);
    if (stats?.isDirectory()) yield* readFolder(path, options, seen);
    else if (CORPUS.test(name) || DOCUMENT.test(name)) yield* readPath(path, options);
  }
}

async function* readPath(path: string, { onSkip }: CorpusOptions): AsyncIterable<Chunk> {
  if (CORPUS.test(path) || /\.json(?:\.gz)?$/i.test(path)) {
    for await (const { value, where } of readJsonValues(path)) yield parseChunk(value, where);
    return;
  }
  yield* await readDocument(path).catch((cause: Error) => {
    if (!onSkip) throw new FvbError("input", `${path}: ${cause.message}`, { cause });
    onSkip(path, cause.message);
    return [];
  });
}

async function readDocument(path: string): Promise<Chunk[]> {
  if (!DOCUMENT.test(path)) throw new FvbError("input", "Its name must end in .htm, .pdf, .md, .txt, .json or .jsonl.");
  if ((await stat(path)).size > LARGEST_DOCUMENT) throw new FvbError("limit", "It is larger than 200 MB.");
  const bytes = await readFile(path);
  const content = /\.gz$/i.test(path) ? gunzipSync(bytes, { maxOutputLength: LARGEST_DOCUMENT }) : bytes;

  return chunkFiling(content, { ...(await sidecarOf(path)), source: resolve(path) });
}

async function sidecarOf(document: string): Promise<FilingMetadata> {
  const path = join(document, "..", SIDECAR);
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (text === undefined) return {};
  // Each document of the filing gets an id of its own.
  const { doc: _doc, ...metadata } = parseMetadata(Object(parseJson(text, path)), path);
  return metadata;
}
