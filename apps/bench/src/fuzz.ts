// Damages documents of every format, and verifies each under a cap on memory and time.
// `pnpm fuzz --cases 10000 --seed 1`. `--reader NAME` takes one reader's documents, `--whole` takes long ones too and
// shortens none, and `--keep FOLDER` saves the documents that fail.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cases, type Outcome, type Result, write } from "./fuzz/case.js";
import { READERS } from "./fuzz/samples.js";
import { scratch } from "./harness.js";

const HEAP_MB = 1024;
const SECONDS = 20;

const { values } = parseArgs({
  options: {
    cases: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    reader: { type: "string", multiple: true },
    whole: { type: "boolean", default: false },
    keep: { type: "string" },
  },
});

function start(): ChildProcess {
  const execArgv = [...process.execArgv, `--max-old-space-size=${HEAP_MB}`];
  return fork(new URL("./fuzz/child.ts", import.meta.url), [scratch("case"), String(values.whole)], {
    execArgv,
    stdio: "ignore",
  });
}

async function attempt(child: ChildProcess, reader: string, seed: number): Promise<Result & { dead?: boolean }> {
  const ended = new AbortController();
  const timer = setTimeout(() => child.kill("SIGKILL"), SECONDS * 1000);
  child.send([reader, seed]);
  const result = await Promise.race([
    once(child, "message", ended).then(([message]) => message),
    once(child, "exit", ended).then(([, signal]) => ({ outcome: signal === "SIGKILL" ? "hang" : "crash", dead: true })),
  ]);
  clearTimeout(timer);
  ended.abort();
  return result;
}

const readers: readonly string[] = values.reader ?? READERS;
const unknown: string | undefined = readers.find((reader) => !READERS.includes(reader));
if (unknown) throw new Error(`No reader is named ${unknown}. Readers: ${READERS.join(", ")}.`);

const caseOf: ReturnType<typeof cases> = cases(values.whole);
const counts: Record<string, Record<Outcome | "seconds", number>> = {};
let child: ChildProcess = start();
for (let index = 0; index < Number(values.cases); index++) {
  const [reader, seed] = [readers[index % readers.length] as string, Number(values.seed) * 1_000_000 + index];
  const started = performance.now();
  const { outcome, detail = "", dead } = await attempt(child, reader, seed);
  for (const name of ["all", reader]) {
    counts[name] ??= { read: 0, refused: 0, crash: 0, hang: 0, "silent pass": 0, seconds: 0 };
    counts[name][outcome]++;
    counts[name].seconds += (performance.now() - started) / 1000;
  }
  if (dead) child = start();
  if (outcome === "read" || outcome === "refused") continue;
  process.exitCode = 1;
  const { description, damaged } = caseOf(reader, seed);
  if (values.keep) write(damaged, join(values.keep, String(seed)));
  console.log(`${outcome}: case ${seed}, ${description}. ${detail}`);
}
child.kill();
for (const row of Object.values(counts)) row.seconds = Math.round(row.seconds);
console.table(counts);
