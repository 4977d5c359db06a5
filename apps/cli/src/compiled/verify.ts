import { check } from "../commands/verify/check.js";
import { verifyCommand } from "../commands/verify/command.js";
import { outcomeOf } from "../commands/verify/outcome.js";
import type { Job, Settings } from "../commands/verify/result.js";
import { runProgram } from "../program.js";

// The command imports it on demand, which would be after V8's flags have changed.
export { runVerify } from "../commands/verify/run.js";
export { tuneForDocuments } from "../support/tuning.js";

export function main(args: readonly string[]): Promise<void> {
  return runProgram([verifyCommand], args);
}

/** Checks the documents that the process of a batch sends. */
export function serve(): void {
  process.once("message", (settings: Settings) => {
    process.on("message", async (job: Job) => process.send?.(outcomeOf(await check(job, settings), settings)));
  });
}
