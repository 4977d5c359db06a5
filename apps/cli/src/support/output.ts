import { once } from "node:events";
import { writeAtomically } from "@fvb/io";

export { printable } from "@fvb/report";

type Chunks = string | Iterable<string> | AsyncIterable<string>;

/**
 * Streams results to a file or, with no path, to standard output. A file is replaced only once it is whole, so a
 * full disk or Ctrl-C leaves the earlier one as it was.
 */
export async function writeOutput(path: string | undefined, content: Chunks): Promise<void> {
  if (path !== undefined && path !== "-") return writeAtomically(path, content);
  for await (const chunk of typeof content === "string" ? [content] : content) {
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  }
}
