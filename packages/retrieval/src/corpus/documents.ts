// Loads only when a document is read, and not for a search or a corpus of records.
import { hash } from "node:crypto";
import { join } from "node:path";
import { decodeText } from "@fvb/io/text";
import { type Format, type Found, type ReadOptions, readLayout, statementsOf } from "@fvb/statements";
import { listPaths, readPathLayout } from "@fvb/statements/node";
import type { StatementSet } from "@fvb/taxonomy";
import type { Chunk, FilingDescription } from "../chunk.js";
import { plainBlocks } from "./blocks.js";
import { chunksOf } from "./filing.js";
import { blocksOf } from "./layout.js";

interface ListedDocument {
  source: string;
  read(known: FilingDescription): Promise<Chunk[]>;
}

interface Settings {
  formats?: readonly Format[] | undefined;
  onSkip?: ((path: string, reason: string) => void) | undefined;
}

const NOTHING: StatementSet = { statements: [] };
/** Has corpora listed with the documents. */
const CORPORA: Format = { extensions: ["jsonl", "ndjson"], matches: () => false, read: async () => NOTHING };
const PRINTED = /\.(?:x?html?|pdf|txt|md|docx)(?:\.gz)?$/i;
const ARCHIVE = /\.(?:zip|xbri)$/i;

/** A filing of several files is read by its printed documents, which have all its text, or else as a whole. */
export async function documentsUnder(path: string, { formats = [], onSkip }: Settings): Promise<ListedDocument[]> {
  const skipped = new Map<string, string>();
  const list = async (under: string, among: readonly Format[]): Promise<string[]> => {
    const skip = (folder: string, names: string[], reason: string): void => {
      for (const name of among.includes(CORPORA) ? names : []) skipped.set(join(folder, name), reason);
    };
    const sources: string[] = [];
    for await (const source of listPaths(under, { formats: among, onSkip: skip })) sources.push(source);
    return sources;
  };
  const ofFiles = formats.filter(({ takes }) => takes !== "files");
  const sources = new Set<string>();
  for (const source of await list(path, [CORPORA, ...formats])) {
    const inside =
      ofFiles.length < formats.length ? (await list(source, ofFiles)).filter((each) => PRINTED.test(each)) : [];
    for (const each of inside.length > 0 ? inside : [source]) sources.add(each);
  }
  for (const [source, reason] of skipped) if (!sources.has(source)) onSkip?.(source, `It is ${reason}.`);
  return Array.from(sources, (source) => ({
    source,
    read: (known) => chunkPath(source, known, PRINTED.test(source) ? ofFiles : formats),
  }));
}

async function chunkPath(path: string, known: FilingDescription, formats: readonly Format[]): Promise<Chunk[]> {
  // A format that takes any one file gives its bytes, from wherever it is packed.
  let file: { bytes: Uint8Array; name: string | undefined } | undefined;
  const anyFile: Format = {
    takes: "bytes",
    matches: (_head, extension) => !ARCHIVE.test(`.${extension}`) && !/^(?:xml|xbrl)$/.test(extension),
    async read(bytes, { name }): Promise<Found> {
      file = { bytes, name };
      return NOTHING;
    },
  };
  const found = await readPathLayout(path, { formats: [anyFile, ...formats] });
  if (file)
    return chunkContent(file.bytes, known, {
      name: file.name,
      formats: formats.filter(({ takes }) => takes !== "files"),
    });
  const blocks = blocksOf(found);
  return chunksOf({ blocks, set: statementsOf(found), digest: hash("sha256", JSON.stringify(blocks)) }, known);
}

export async function chunkContent(
  content: Uint8Array | string,
  known: FilingDescription,
  options: ReadOptions,
): Promise<Chunk[]> {
  const digest = hash("sha256", content);
  const text = await plainTextOf(content, options.name ?? "");
  const found = await readLayout(content, options).catch((error) => (text?.trim() ? NOTHING : Promise.reject(error)));
  const blocks = text === undefined ? blocksOf(found) : plainBlocks(text);
  return chunksOf({ blocks, set: statementsOf(found), dei: "grids" in found ? found.dei : undefined, digest }, known);
}

/** Markdown and plain text are indexed as they were written. */
async function plainTextOf(content: Uint8Array | string, name: string): Promise<string | undefined> {
  if (!/^[^.]*$|\.(?:md|markdown|txt)$/i.test(name)) return undefined;
  const text = typeof content === "string" ? content : await decodeText(content);
  return /^\s*(?:<(?!page|!--)|%PDF-|-----BEGIN)|\0|<(?:html|body)\b/i.test(text.slice(0, 5000)) ? undefined : text;
}
