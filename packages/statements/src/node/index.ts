import { basename, dirname } from "node:path";
import { FvbError, type StatementSet } from "@fvb/taxonomy";
import type { Folder, SourceFile } from "../documents/files.js";
import { asFolder, documentsOf } from "../documents/list.js";
import type { Found, ReadOptions } from "../format.js";
import { Formats } from "../formats/index.js";
import { type ListOptions, readEntry, statementsOf } from "../read.js";
import { onDisk, statOf } from "./disk.js";

export { pdfInThreads, servePdfPages } from "./pdf-threads.js";

/** Reads the document at a path: a file, a folder or a zip that holds one, or `ZIP/NAME` for one of a zip's several. */
export async function readPath(path: string, options: ReadOptions = {}): Promise<StatementSet> {
  return statementsOf(await readPathLayout(path, options));
}

/** As `readPath`, but stops at what the format found, as `readLayout` does. */
export async function readPathLayout(path: string, options: ReadOptions = {}): Promise<Found> {
  return readEntry(await entryAt(path, new Formats(options.formats)), options);
}

/**
 * The documents that a path stands for, in order of name: the path itself if it is one, and otherwise those under it
 * or in it. A path that holds nothing is given back, for `readPath` to say why.
 */
export async function* listPaths(path: string, options: ListOptions = {}): AsyncGenerator<string> {
  const formats = new Formats(options.formats);
  const stats = statOf(path);
  if (!stats?.isFile() && !stats?.isDirectory()) return yield path;
  for (const { source } of await documentsOf({ source: path, entry: onDisk(path) }, formats, options.onSkip))
    yield source;
}

/** The zip that was last looked into, since its documents are read one after another. */
let lastZip: { key: string; folder: Promise<Folder | undefined> } | undefined;

async function entryAt(path: string, formats: Formats): Promise<SourceFile | Folder> {
  const steps: string[] = [];
  let outer = path;
  for (; !statOf(outer) && outer !== dirname(outer); outer = dirname(outer)) steps.unshift(basename(outer));
  const stats = statOf(outer);
  if (steps.length === 0 || !stats?.isFile()) return onDisk(path);
  const key = `${stats.mtimeMs} ${outer}`;
  if (lastZip?.key !== key) lastZip = { key, folder: asFolder(onDisk(outer), formats) };
  let entry: SourceFile | Folder | undefined = await lastZip.folder;
  for (const step of steps) {
    const entries: ReturnType<Folder["entries"]> | undefined = entry && (await asFolder(entry, formats))?.entries();
    entry = entries?.files.find(({ name }) => name === step) ?? entries?.folders.find(({ name }) => name === step);
  }
  if (!entry) throw new FvbError("input", "There is no such file or folder");
  return entry;
}
