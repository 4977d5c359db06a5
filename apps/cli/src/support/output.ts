import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

type Chunks = string | Iterable<string> | AsyncIterable<string>;

/**
 * Streams results to a file or, with no path, to standard output. A file is replaced only once it is whole, so a
 * full disk or Ctrl-C leaves the earlier one as it was.
 */
export async function writeOutput(path: string | undefined, content: Chunks): Promise<void> {
  const chunks = typeof content === "string" ? [content] : content;
  if (path === undefined || path === "-") {
    for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    return;
  }
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe must be written to, not replaced.
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(path));
  const target = existing ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const partial = `${target}.${process.pid}.partial`;
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: existing?.mode }));
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Makes text from a file or a model safe for a terminal, where control characters would act as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, " ");
}
