import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import type { DefineCommand } from "./command.js";
import { describeFailure } from "./failure.js";

/** Does what the arguments ask of these commands, and sets the exit status. */
export async function runProgram(commands: readonly DefineCommand[], args: readonly string[]): Promise<void> {
  const program = new Command("fvb")
    .description("Check financial statements, and the models that read them.")
    .version(version)
    .showHelpAfterError("Add --help for usage.")
    .exitOverride()
    .hook("preAction", async (_, command) => (await import("./outputs.js")).guardOutputs(command));

  for (const define of commands) {
    define(program, (status) => {
      process.exitCode = status;
    });
  }

  // A reader such as `head` has seen enough. The work is unfinished, so the status is that of SIGPIPE, and never a pass.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(141);
    process.stderr.write(`fvb: ${describeFailure(error)}\n`);
    process.exit(2);
  });
  // Progress that nobody reads is no reason to stop.
  process.stderr.on("error", () => undefined);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) process.stderr.write(`fvb: ${describeFailure(error)}\n`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
