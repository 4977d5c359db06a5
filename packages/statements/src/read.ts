import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { decodeFile } from "./decode.js";
import { gunzipped, isZip, openZip } from "./documents/archives.js";
import { extensionOf, type Folder, inMemory, type SourceFile } from "./documents/files.js";
import { documentsIn, documentsOf, gathered, type OnSkip } from "./documents/list.js";
import type { Found, ReadOptions } from "./format.js";
import { Formats } from "./formats/index.js";
import { interpret } from "./interpret/index.js";
import { checkLimit } from "./limits.js";

export interface ListOptions extends ReadOptions {
  onSkip?: OnSkip;
}

/** One of the documents in an archive. */
export interface PackedDocument {
  /** The archive's name, and after a `/` the document's path in it if it holds several. */
  source: string;
  read(): Promise<StatementSet>;
}

/** Reads one document: its tables of figures and its prose. It may be gzipped, or alone in a zip. */
export async function readStatements(content: Uint8Array | string, options: ReadOptions = {}): Promise<StatementSet> {
  return statementsOf(await readLayout(content, options));
}

/** As `readStatements`, but stops at what the format found: every table as printed, and the text between them. */
export async function readLayout(content: Uint8Array | string, options: ReadOptions = {}): Promise<Found> {
  const { name = "" } = options;
  if (typeof content !== "string") return readEntry(inMemory(name, content), options);
  checkLimit("bytes", content.length);
  return readAsText(content.replace(/^\ufeff/, ""), name, options);
}

/** Interprets what a format found, unless that is finished statements already. */
export function statementsOf(found: Found): StatementSet {
  return "grids" in found ? interpret(found) : found;
}

/** The documents that some bytes hold: several if they are a zip of them, and otherwise one. */
export async function unpackDocuments(bytes: Uint8Array, options: ListOptions = {}): Promise<PackedDocument[]> {
  const { name = "", formats, onSkip } = options;
  const listed = await documentsOf({ source: name, entry: inMemory(name, bytes) }, new Formats(formats), onSkip);
  return listed.map(({ source, entry }) => ({
    source,
    read: async () => statementsOf(await readEntry(entry, options)),
  }));
}

export async function readEntry(entry: SourceFile | Folder, options: ReadOptions): Promise<Found> {
  const formats = new Formats(options.formats);
  if ("entries" in entry) return readFolder(entry, formats, options);
  const file = await gunzipped(entry);
  const zip = isZip(file.head()) ? await openZip(file) : undefined;
  const binary = formats.binaryOf(file, zip?.paths ?? []);
  if (zip && !binary) return readFolder(zip.root, formats, options);
  for (const format of binary ? [] : formats.ofFolders) {
    const files = await format.complete(file);
    if (files) return format.read(files, options);
  }
  const bytes = file.bytes();
  checkLimit("bytes", bytes.length);
  if (binary) return binary.read(bytes, { ...options, name: file.name });
  return readAsText(await decodeFile(bytes), file.name, options);
}

async function readFolder(folder: Folder, formats: Formats, options: ReadOptions): Promise<Found> {
  const whole = await gathered(folder, formats);
  if (whole && whole.files.length > 1) return whole.format.read(whole.files, options);
  const entries = whole?.files ?? (await documentsIn(folder, "", formats)).map(({ entry }) => entry);
  const [only, other] = entries;
  if (only && !other) return readEntry(only, options);
  const holding = only ? `${entries.length} documents, which are read one by one` : "no documents";
  throw new FvbError("input", `The ${folder.packed ? "zip" : "folder"} holds ${holding}.`);
}

function readAsText(text: string, name: string, options: ReadOptions): Promise<Found> {
  if (!/\S/.test(text)) throw new FvbError("input", "The file is empty.");
  return new Formats(options.formats).textOf(text, extensionOf(name)).read(text, { ...options, name });
}
