// Cuts, repeats and corrupts real documents, and verifies each under a cap on memory and time.
// `pnpm fuzz --cases 10000 --seed 1`; `--keep FOLDER` saves the documents that fail, and FVB_FUZZ_ONLY is a
// pattern for the paths to draw from.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Outcome, writeCase } from "./fuzz/case.js";
import { scratch } from "./harness.js";

const HEAP_MB = 1024;
const SECONDS = 20;

const { values } = parseArgs({
  options: {
    cases: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    keep: { type: "string" },
  },
});

function start(): ChildProcess {
  const execArgv = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`];
  return fork(new URL("./fuzz/child.ts", import.meta.url), [scratch("case")], { execArgv, stdio: "ignore" });
}

async function attempt(
  child: ChildProcess,
  seed: number,
): Promise<{ outcome: Outcome; detail?: string; dead?: boolean }> {
  const ended = new AbortController();
  const timer = setTimeout(() => child.kill("SIGKILL"), SECONDS * 1000);
  child.send(seed);
  const result = await Promise.race([
    once(child, "message", ended).then(([message]) => message),
    once(child, "exit", ended).then(([, signal]) => ({ outcome: signal === "SIGKILL" ? "hang" : "crash", dead: true })),
  ]);
  clearTimeout(timer);
  ended.abort();
  return result;
}

const counts: Record<Outcome, number> = { read: 0, refused: 0, crash: 0, hang: 0, "silent cut": 0 };
let child: ChildProcess = start();
for (let index = 0; index < Number(values.cases); index++) {
  const seed = Number(values.seed) * 1_000_000 + index;
  const { outcome, detail = "", dead } = await attempt(child, seed);
  counts[outcome]++;
  if (dead) child = start();
  if (outcome === "read" || outcome === "refused") continue;
  const { description } = writeCase(seed, values.keep ? join(values.keep, String(seed)) : scratch("failed"));
  console.log(`${outcome}: case ${seed}, ${description} ${detail}`);
}
child.kill();
console.log(JSON.stringify(counts));
process.exitCode = counts.crash + counts.hang + counts["silent cut"] > 0 ? 1 : 0;
