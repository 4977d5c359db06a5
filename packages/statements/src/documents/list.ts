import { FvbError } from "@fvb/taxonomy";
import type { FolderFormat } from "../format.js";
import type { Formats } from "../formats/index.js";
import { gunzipped, isZip, openZip } from "./archives.js";
import { extensionOf, type Folder, filesUnder, type SourceFile } from "./files.js";

export interface Listed {
  source: string;
  entry: SourceFile | Folder;
}

/** Is told of files that a folder holds and that are not read, by their names under its `source`. */
export type OnSkip = (source: string, names: string[], reason: string) => void;

const ARCHIVE_EXTENSIONS: readonly string[] = ["zip", "xbri", "xbr"];
/** What a page is styled with. Nobody takes these for documents, so they are passed over without a word. */
const ASSET = /^(?:css|js|xslt?|gif|svg|ico|[ot]tf|woff2?|eot)$/;

/** A folder itself, or the one that a zip stands for. A format's own kind of zip, such as a workbook, is none. */
export async function asFolder(entry: SourceFile | Folder, formats: Formats): Promise<Folder | undefined> {
  if ("entries" in entry) return entry;
  const file = await gunzipped(entry);
  if (!isZip(file.head())) return undefined;
  const { paths, root } = await openZip(file);
  return formats.binaryOf(file, paths) ? undefined : root;
}

/** The one document that a folder is, if a format finds it so. */
export async function gathered(
  folder: Folder,
  formats: Formats,
): Promise<{ format: FolderFormat; files: SourceFile[] } | undefined> {
  for (const format of formats.ofFolders) {
    const files = await format.gather(folder);
    if (files) return { format, files };
  }
  return undefined;
}

/** The documents that a file or folder stands for, in order of name. One that holds none stands for itself. */
export async function documentsOf(self: Listed, formats: Formats, onSkip?: OnSkip): Promise<Listed[]> {
  const found = await walk(self, formats, onSkip);
  return found.length > 0 ? found : [self];
}

async function walk(self: Listed, formats: Formats, onSkip?: OnSkip): Promise<Listed[]> {
  const { source, entry } = self;
  const extension = extensionOf(entry.name);
  if ("bytes" in entry && formats.reads(extension) && !ARCHIVE_EXTENSIONS.includes(extension)) return [self];
  try {
    const folder = await asFolder(entry, formats);
    if (!folder) return [self];
    const found = await documentsIn(folder, source, formats, onSkip);
    const [only, other] = found;
    if (folder !== entry) return other ? found : [self];
    const isMain = only && "bytes" in only.entry && folder.entries().folders.length === 0;
    return isMain && !other && formats.standsForFolder(extensionOf(only.entry.name)) ? [self] : found;
  } catch (error) {
    // What cannot be opened counts as one document, so that it is reported and the others are still read.
    if (error instanceof FvbError) return [self];
    throw error;
  }
}

/** The documents in a folder: the folder itself if it is one, its files otherwise, and those of the folders in it. */
export async function documentsIn(
  folder: Folder,
  source: string,
  formats: Formats,
  onSkip?: OnSkip,
): Promise<Listed[]> {
  const { files: own, folders } = folder.entries();
  const whole = await gathered(folder, formats);
  const taken = whole?.files.map((file) => file.gzipped ?? file) ?? [];
  const deep = taken.some((file) => !own.includes(file));
  const files = deep ? filesUnder(folder) : own;
  const parts = new Set([...taken, ...formats.ofFolders.flatMap((format) => format.partsAmong(files))]);
  const skipped = new Map<string, string[]>();
  const documents = files.filter((file) => {
    const extension = extensionOf(file.name);
    const known = formats.reads(extension) || ARCHIVE_EXTENSIONS.includes(extension);
    if (parts.has(file) || (!known && (whole || ASSET.test(extension))) || file.isOutput?.()) return false;
    const reason = known ? whole && "beside a filing, and read only if named" : "not a kind of file that can be read";
    if (reason) skipped.set(reason, [...(skipped.get(reason) ?? []), file.name]);
    return !reason;
  });
  for (const [reason, names] of skipped) onSkip?.(source, names, reason);

  const found: Listed[] = whole ? [{ source, entry: folder }] : [];
  const base = source === "" || /[/\\]$/.test(source) ? source : `${source}/`;
  for (const entry of [...documents, ...(deep ? [] : folders)].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    for (const each of await walk({ source: base + entry.name, entry }, formats, onSkip)) found.push(each);
  }
  return found;
}
