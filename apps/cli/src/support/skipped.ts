import { printable } from "./output.js";

/** Names the files of a folder that are not read. */
export function onSkip(folder: string, names: readonly string[], reason: string): void {
  process.stderr.write(`${printable(`Skipped in ${folder} (${reason}): ${names.join(", ")}`)}\n`);
}
