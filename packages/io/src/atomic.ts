import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import { onExit } from "signal-exit";
import { fileError } from "./file-error.js";

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Node ignores SIGXFSZ and fails the write, but signal-exit alone would die of it without a word. */
function ignore(): void {}

/**
 * Has `write` make a file or a folder at the path that it is given, and moves that to `path` only once it is whole.
 * Nothing is left behind by an error, by `process.exit` or by a signal that can be caught.
 */
export async function atomically(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  let folder: string | undefined;
  const discard = (): void => {
    if (folder) rmSync(folder, { force: true, recursive: true, maxRetries: 2 });
  };
  const forget = onExit(discard);
  if (!process.listeners("SIGXFSZ").includes(ignore)) process.on("SIGXFSZ", ignore);
  try {
    try {
      mkdirSync(dirname(path), { recursive: true });
      folder = mkdtempSync(join(dirname(path), ".partial-"));
    } catch (error) {
      throw fileError(error, "write", path);
    }
    const draft = join(folder, "draft");
    await write(draft);
    await rename(draft, path).catch((error: unknown) => Promise.reject(fileError(error, "write", path)));
  } finally {
    discard();
    forget();
  }
}

/** Streams content into a file, which appears whole and on the disk or not at all. A link to it and its mode are kept. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe must be written to, not replaced.
  if (existing && !existing.isFile()) {
    return writeFile(path, content).catch((error: unknown) => Promise.reject(fileError(error, "write", path)));
  }
  if (existing && (existing.mode & 0o222) === 0) throw new FvbError("usage", `${path} is read-only`);
  await atomically(existing ? await realpath(path) : path, async (draft) => {
    const file = await open(draft, "w");
    try {
      if (existing) await file.chmod(existing.mode);
      await writeFile(file, content);
      await file.sync();
    } catch (error) {
      // What `content` throws is about some other file.
      const { syscall = "" } = error as NodeJS.ErrnoException;
      throw ["write", "fsync"].includes(syscall) ? fileError(error, "write", path) : error;
    } finally {
      await file.close();
    }
  });
}
