import type { Command } from "commander";

/** The files to derive from a corpus. */
export interface SplitOptions {
  sample?: string;
  balanced?: string;
  test?: string;
  train?: string;
  unlabelled?: string;
  chat?: string;
  seed: number;
}

export function addSplitOptions(command: Command): Command {
  return command
    .option("--sample <file>", "write the stratified sample: all clean, and two of each subtype and size")
    .option("--balanced <file>", "write the balanced split: each filing clean, and with one observable error")
    .option("--test <file>", "write one instance for each company, half of them clean")
    .option("--train <file>", "write all the instances of half the companies, and leave those out of --test")
    .option("--chat <file>", "write --train as prompts and right replies, for fine-tuning")
    .option("--unlabelled <file>", "write --test without its labels, for a system that reads the file itself");
}
