import { closeSync, type Dirent, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { outputKind } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { isZip } from "../documents/archives.js";
import { type Folder, HEAD_BYTES, HIDDEN_NAME, inMemory, once, type SourceFile } from "../documents/files.js";
import { checkLimit } from "../limits.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder",
  ENOTDIR: "There is no such file or folder",
  EACCES: "Permission to read it is denied",
};

/** Reading is synchronous because parsing, which follows at once, is too and takes far longer. */
function reading<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === undefined) throw cause;
    throw new FvbError("input", REASONS[code] ?? `It could not be read (${code})`, { cause });
  }
}

export function onDisk(path: string): SourceFile | Folder {
  const stats = reading(() => statSync(path));
  if (stats.isCharacterDevice()) throw new FvbError("input", "It is a device, not a file");
  if (stats.isDirectory()) return folderAt(path, []);
  if (stats.isFile()) return fileAt(path, () => folderAt(dirname(path), []));
  // A pipe can be read only once, so not before its bytes are needed.
  const bytes = once(() => reading(() => readFileSync(path)));
  return { ...inMemory(path, new Uint8Array()), head: bytes, tail: bytes, bytes };
}

function fileAt(path: string, folder: () => Folder): SourceFile {
  const size = (): number => statSync(path).size;
  const head = (): Uint8Array => reading(() => readPart(path, 0));
  return {
    name: basename(path),
    head,
    tail: () => reading(() => readPart(path, Math.max(size() - HEAD_BYTES, 0))),
    bytes: () =>
      reading(() => {
        checkLimit(isZip(head()) ? "archiveBytes" : "bytes", size());
        return readFileSync(path);
      }),
    folder,
    isOutput: () => outputKind(path) !== undefined,
  };
}

function readPart(path: string, position: number): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const part = Buffer.allocUnsafe(HEAD_BYTES);
    return part.subarray(0, readSync(descriptor, part, { position }));
  } finally {
    closeSync(descriptor);
  }
}

/** Links are followed, but not back to one of `ancestors`. */
function folderAt(path: string, ancestors: readonly string[]): Folder {
  const list = (): ReturnType<Folder["entries"]> => {
    const real = realpathSync(path);
    const entries: ReturnType<Folder["entries"]> = { files: [], folders: [] };
    if (ancestors.includes(real)) return entries;
    for (const entry of readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (HIDDEN_NAME.test(entry.name)) continue;
      const child = join(path, entry.name);
      const kind = entry.isSymbolicLink() ? statOf(child) : entry;
      if (kind?.isFile()) entries.files.push(fileAt(child, () => folder));
      else if (kind?.isDirectory()) entries.folders.push(folderAt(child, [...ancestors, real]));
    }
    return entries;
  };
  const folder: Folder = {
    name: basename(resolve(path)),
    packed: false,
    parent: () => folderAt(join(path, ".."), []),
    entries: once(() => reading(list)),
  };
  return folder;
}

/** A link that leads nowhere, or round in a circle, is nothing. */
export function statOf(path: string): (Pick<Dirent, "isFile" | "isDirectory"> & { mtimeMs: number }) | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
