#!/usr/bin/env node
import { loadVerify } from "./compiled/script.js";

const args: string[] = process.argv.slice(2);
if (args[0] === "verify") await loadVerify().main(args);
else {
  const [{ runProgram }, { COMMANDS }] = await Promise.all([import("./program.js"), import("./commands/index.js")]);
  await runProgram(COMMANDS, args);
}
