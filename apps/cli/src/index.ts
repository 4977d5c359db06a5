#!/usr/bin/env node
import { loadVerify } from "./compiled/script.js";

const args: string[] = process.argv.slice(2);
if (args[0] === "verify") {
  await loadVerify().main(args);
  // Left to itself, Node would finish collecting garbage and take its heap apart, for a tenth of a filing's time.
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
} else {
  const [{ runProgram }, { COMMANDS }] = await Promise.all([import("./program.js"), import("./commands/index.js")]);
  await runProgram(COMMANDS, args);
}
