import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FvbError } from "@fvb/taxonomy";
import { fileError } from "./file-error.js";

/** A holder shows that it lives every second. A killed one's lock is taken over after this long. */
const STALE_MS = 5_000;
/** Short beside that, so that a lock which is freed is soon taken. */
const POLL_MS = 200;

export interface LockOptions {
  /** Waits for a living holder to finish, where the default is to refuse. */
  wait?: boolean;
  /** Called once, if the lock is not free at first. */
  onWait?: (() => void) | undefined;
}

export interface Lock {
  /** Throws if another process has taken the lock over, as it may from one that was suspended. Call it before a write. */
  check(): void;
  release(): Promise<void>;
}

const held: Set<string> = new Set();

/** Takes a path for this process alone, by the folder `PATH.lock`. Resolve any symbolic link first. */
export async function lock(path: string, { wait = false, onWait }: LockOptions = {}): Promise<Lock> {
  const key = resolve(path);
  if (!wait && held.has(key)) throw new FvbError("usage", `${path} is already being written by this process`);
  let lost = false;
  // Long enough for a killed holder's lock to go stale. proper-lockfile dates a new one up to a second ahead.
  const deadline = wait ? Number.POSITIVE_INFINITY : Date.now() + STALE_MS + 1_500;
  const take = (): Promise<(() => Promise<void>) | undefined> =>
    tryLock(key, () => {
      lost = true;
    }).catch((error: unknown) => Promise.reject(fileError(error, "write", path)));
  let unlock = await take();
  if (!unlock) onWait?.();
  while (!unlock) {
    if (Date.now() > deadline) throw new FvbError("usage", `Another process is writing ${path}`);
    await sleep(POLL_MS * (0.5 + Math.random()));
    unlock = await take();
  }
  held.add(key);
  return {
    check(): void {
      if (lost) throw new FvbError("usage", `Another process took over ${path} while this one stood still`);
    },
    async release(): Promise<void> {
      held.delete(key);
      if (!lost) await unlock();
    },
  };
}

async function tryLock(path: string, onCompromised: () => void): Promise<(() => Promise<void>) | undefined> {
  // It listens for signals from the moment that it is loaded.
  const { default: lockfile } = await import("proper-lockfile");
  fs.mkdirSync(dirname(path), { recursive: true });
  // A stale lock's folder may hold files.
  const rmdir = (folder: string, done: fs.NoParamCallback): void => fs.rm(folder, { recursive: true }, done);
  return lockfile
    .lock(path, { realpath: false, stale: STALE_MS, update: 1_000, onCompromised, fs: { ...fs, rmdir } })
    .catch((error: NodeJS.ErrnoException) => (error.code === "ELOCKED" ? undefined : Promise.reject(error)));
}
