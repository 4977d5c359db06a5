import { readLines } from "../run/lines.js";

/** A whole file, with the same messages for a missing one as a run log gets. */
export async function readTextFile(path: string): Promise<string> {
  const lines: string[] = [];
  for await (const line of readLines(path)) lines.push(line);
  return lines.join("\n");
}
