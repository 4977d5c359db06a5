import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** One line of the results: what was done, by us and by a peer in the same run. */
export interface Row {
  work: string;
  unit: "s" | "ms" | "MB";
  ours: number;
  peer?: { name: string; value: number };
}

export type Suite = () => AsyncIterable<Row>;

export const root: string = fileURLToPath(new URL("../../..", import.meta.url));

/** The command line of the built CLI. */
export function fvb(...args: string[]): string[] {
  return [process.execPath, join(root, "apps/cli/dist/index.js"), ...args];
}

export function testData(...parts: string[]): string {
  const folder = process.env.FVB_TEST_DATA;
  if (!folder) throw new Error("Set FVB_TEST_DATA to the folder of test data.");
  return join(folder, ...parts);
}

let scratchRoot: string | undefined;

/** A path in a folder that is removed when the process ends. */
export function scratch(name: string): string {
  if (!scratchRoot) {
    const folder = mkdtempSync(join(tmpdir(), "fvb-bench-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    scratchRoot = folder;
  }
  return join(scratchRoot, name);
}

/** The command line of a script in `peers/`, in a Python environment that holds `peers/<requirements>`. */
export function peer(requirements: string, script: string, ...args: string[]): string[] {
  const peers = join(root, "apps/bench/peers");
  const digest = createHash("sha256")
    .update(readFileSync(join(peers, requirements)))
    .digest("hex")
    .slice(0, 12);
  const environment = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), `fvb-peers-${digest}`);
  const python = join(environment, "bin/python");
  if (!existsSync(join(environment, "ready"))) {
    process.stderr.write(`Installing ${requirements}\n`);
    execFileSync("python3", ["-m", "venv", environment]);
    execFileSync(python, ["-m", "pip", "install", "-q", "-r", join(peers, requirements)], { stdio: "pipe" });
    writeFileSync(join(environment, "ready"), "");
  }
  return [python, join(peers, script), ...args];
}

export interface Timing {
  /** Seconds. */
  wall: number;
  cpu: number;
  peakMb: number;
  stdout: string;
}

/** Times a whole process with GNU time, and gives the run with the median wall time. */
export async function timed(
  command: string[],
  { runs = 1, statuses = [0] }: { runs?: number; statuses?: number[] } = {},
): Promise<Timing> {
  const timings: Timing[] = [];
  for (let run = 0; run < runs; run++) {
    const log = scratch("time.txt");
    const started = performance.now();
    const child = spawn("/usr/bin/time", ["-q", "-f", "%U %S %M", "-o", log, ...command], {
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    const wall = (performance.now() - started) / 1000;
    if (!statuses.includes(status))
      throw new Error(`${command.slice(0, 4).join(" ")} exited with ${status}: ${stderr.slice(-2000)}`);
    const [user = 0, system = 0, kilobytes = 0] = readFileSync(log, "utf8").split(" ").map(Number);
    timings.push({ wall, cpu: user + system, peakMb: kilobytes / 1024, stdout });
  }
  return timings.sort((a, b) => a.wall - b.wall)[Math.floor(runs / 2)] as Timing;
}

/** The median time of a call in milliseconds, after as many calls again to warm up. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * runs; run++) {
    const started = performance.now();
    await work();
    if (run >= runs) times.push(performance.now() - started);
  }
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? Number.NaN;
}
