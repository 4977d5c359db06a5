import type { Command } from "commander";

/** The files to derive from a corpus. */
export interface SplitOptions {
  sample?: string;
  balanced?: string;
  unlabelled?: string;
  seed: number;
}

export function addSplitOptions(command: Command): Command {
  return command
    .option("--sample <file>", "write the stratified sample: all clean, and two of each subtype and size")
    .option("--balanced <file>", "write the balanced split: all clean, and as many observable errors")
    .option("--unlabelled <file>", "write a copy without labels, for a system that reads the file itself");
}
