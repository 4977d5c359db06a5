import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { readJsonLines, readText } from "@fvb/io";
import type { Format } from "@fvb/statements";
import { FvbError, parseJson } from "@fvb/taxonomy";
import type { Chunk, FilingDescription } from "../chunk.js";
import { isCorpusFile, parseMetadata, parseRecord } from "./records.js";

export interface CorpusOptions {
  /** Is told of each document that cannot be read, which is then left out. Without it, such a document is an error. */
  onSkip?: ((path: string, reason: string) => void) | undefined;
  /** Further formats for `@fvb/statements`, such as `XBRL_FORMATS` of `@fvb/xbrl-fetch`. */
  formats?: readonly Format[] | undefined;
}

/** BEIR keeps queries and qrels beside its corpus, and EDGAR adds a page for each XBRL table and an index. */
const NOT_CORPUS =
  /(?:^|[/\\])(?:queries\.jsonl|qrels(?:[/\\].*|\.\w+)|R\d+\.htm|readme\.\w+|[^/\\]*-index(?:-headers)?\.html?|Financial_Report\.xlsx)$|\.json(?:\.gz)?$/i;
/** What `fvb fetch` writes beside a filing's documents. */
const SIDECAR = "filing.json";

/** Streams the chunks of JSON Lines corpora, of documents, and of the folders and zips that hold them. */
export async function* readCorpus(
  paths: string | readonly string[],
  options: CorpusOptions = {},
): AsyncIterable<Chunk> {
  for (const path of [paths].flat()) {
    if (!existsSync(path)) throw new FvbError("input", `There is no file or folder ${path}.`);
    if (isCorpusFile(path) && !statSync(path).isDirectory()) {
      yield* recordsIn(path);
      continue;
    }
    const { documentsUnder } = await import("./documents.js");
    for (const { source, read } of await documentsUnder(path, options)) {
      if (source !== path && NOT_CORPUS.test(source.slice(path.length))) continue;
      if (isCorpusFile(source)) yield* recordsIn(source);
      else {
        const known = async (): Promise<FilingDescription> => ({
          ...(await sidecarOf(source)),
          source: resolve(source),
        });
        yield* await known()
          .then(read)
          .catch((cause: Error) => {
            if (!options.onSkip) throw new FvbError("input", `${source}: ${cause.message}`, { cause });
            options.onSkip(source, cause.message);
            return [];
          });
      }
    }
  }
}

async function* recordsIn(path: string): AsyncIterable<Chunk> {
  const origin = resolve(path);
  for await (const { value, where } of readJsonLines(path)) yield parseRecord(value, where, origin);
}

async function sidecarOf(document: string): Promise<FilingDescription> {
  const path = [document, dirname(document)].map((folder) => join(folder, SIDECAR)).find(existsSync);
  if (!path) return {};
  // Each document of the filing gets an id of its own.
  const { doc: _doc, ...metadata } = parseMetadata(Object(parseJson(await readText(path), path)), path);
  return metadata;
}

/** The chunks of one document in memory. `known` outranks what the document says of itself. */
export async function chunkFiling(
  content: Uint8Array | string,
  known: FilingDescription = {},
  { formats }: Pick<CorpusOptions, "formats"> = {},
): Promise<Chunk[]> {
  return (await import("./documents.js")).chunkContent(content, known, { name: basename(known.source ?? ""), formats });
}
