import { closeSync, type Dirent, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import { LIMITS, tooLarge } from "../limits.js";
import { HEAD_BYTES, type SourceFile } from "./files.js";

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

export function isFolder(path: string): boolean {
  return reading(() => statSync(path).isDirectory());
}

export function onDisk(path: string): SourceFile {
  return {
    name: basename(path),
    head: () => reading(() => readPart(path, 0)),
    tail: () => reading(() => readPart(path, Math.max(statSync(path).size - HEAD_BYTES, 0))),
    bytes: () => reading(() => readWhole(path)),
  };
}

function readWhole(path: string): Uint8Array {
  const stats = statSync(path);
  if (stats.size > LIMITS.bytes) throw tooLarge("The file");
  if (stats.isCharacterDevice()) throw new FvbError("input", "It is a device, not a file");
  return readFileSync(path);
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

/** The names in a folder, sorted, without hidden ones and Excel's lock files. Links are followed. */
export function entriesOf(folder: string): { files: string[]; folders: string[] } {
  const entries = reading(() => readdirSync(folder, { withFileTypes: true })).filter(
    ({ name }) => !/^(?:\.|~\$|__MACOSX$)/.test(name),
  );
  const namesOf = (wanted: "isFile" | "isDirectory"): string[] => {
    const is = (entry: Dirent): boolean =>
      (entry.isSymbolicLink() ? statOf(join(folder, entry.name)) : entry)?.[wanted]() ?? false;
    return entries
      .filter(is)
      .map((entry) => entry.name)
      .sort();
  };
  return { files: namesOf("isFile"), folders: namesOf("isDirectory") };
}

/** A link that leads nowhere, or round in a circle, is nothing. */
function statOf(path: string): Pick<Dirent, "isFile" | "isDirectory"> | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
