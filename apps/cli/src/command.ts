import type { Command } from "commander";

/**
 * Declares one command's arguments and help. Its action imports the work with `import()`, so that no command
 * pays for another's dependencies, and hands any exit status but 0 to `finish`. A thrown error exits with 2.
 */
export type DefineCommand = (program: Command, finish: (status: number) => void) => void;
