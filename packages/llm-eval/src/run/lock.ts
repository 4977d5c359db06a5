import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FvbError } from "@fvb/taxonomy";

const HEARTBEAT_MS = 5_000;
const SILENCE_MS = 30_000;
const ATTEMPTS = 4;

/** The claims of this process. One on disk with its id but not here was left by an earlier process of that id. */
const held = new Set<string>();

/**
 * Takes a file for this process alone, and returns the function that gives it back. Each contender first leaves its
 * claim in a folder and then looks for others, so two can never both win. A claim dies with its process, which lets
 * a run resume at once after `kill -9`, where a lock that goes by age alone would have to time out.
 */
export async function lock(path: string): Promise<() => void> {
  const folder = `${path}.lock`;
  const own = `${process.pid}@${encodeURIComponent(hostname())}`;
  const claim = join(folder, own);
  if (held.has(claim)) throw new FvbError("usage", `${path} is already being written by this process`);
  held.add(claim);
  try {
    for (let attempt = 1; !tryClaim(folder, own); attempt += 1) {
      if (attempt === ATTEMPTS) {
        throw new FvbError("usage", `Another process is writing ${path}. If none is, delete ${folder}`);
      }
      // Two that start together both step back, and must not return together.
      await sleep(Math.random() * 100);
    }
  } catch (error) {
    held.delete(claim);
    throw error;
  }
  const heartbeat = setInterval(() => quietly(() => utimesSync(claim, new Date(), new Date())), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    held.delete(claim);
    withdraw(folder, own);
  };
}

function tryClaim(folder: string, own: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, own), "");
  } catch (error) {
    // Another contender has just removed the empty folder.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  }
  const others = readdirSync(folder).filter((name) => name !== own);
  if (others.some((name) => isAlive(folder, name))) {
    withdraw(folder, own);
    return false;
  }
  for (const name of others) rmSync(join(folder, name), { force: true });
  return true;
}

/** A process on another machine can be judged only by its heartbeat. */
function isAlive(folder: string, name: string): boolean {
  const [pid, host] = name.split("@");
  if (host !== encodeURIComponent(hostname())) {
    return Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE_MS;
  }
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function withdraw(folder: string, own: string): void {
  rmSync(join(folder, own), { force: true });
  // It stays if it holds another's claim.
  quietly(() => rmdirSync(folder));
}

function quietly(action: () => void): void {
  try {
    action();
  } catch {}
}
