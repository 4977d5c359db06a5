import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

/** How far the processes may run ahead of the result that is due. */
const LOOK_AHEAD = 64;

export interface Processes<Job, Result> {
  /** A module that takes `settings` as its first message, and answers each later one, a job, with its result. */
  entry: URL;
  settings: object;
  count: number;
  /** The result of a job whose process died. */
  lost(job: Job, cause: "memory" | "other"): Result;
}

/**
 * Does jobs in other processes, and yields their results in the order given. They are not threads, because a thread
 * that exhausts its heap in one large allocation takes the whole process with it.
 */
export async function* inProcesses<Job extends object, Result>(
  jobs: readonly Job[],
  processes: Processes<Job, Result>,
): AsyncIterable<Result> {
  const workers = Array.from({ length: processes.count }, () => new Worker(processes));
  const run = sharedAmong(workers);
  const pending: Promise<Result>[] = [];
  try {
    for (const job of jobs) {
      const result = run(job);
      // It is awaited in its turn; until then a failure must not count as unhandled.
      result.catch(() => undefined);
      if (pending.push(result) > LOOK_AHEAD) yield await (pending.shift() as Promise<Result>);
    }
    for (const result of pending) yield await result;
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
}

/** Runs each job on the first worker to come free. */
function sharedAmong<Job extends object, Result>(
  workers: readonly Worker<Job, Result>[],
): (job: Job) => Promise<Result> {
  const idle = [...workers];
  const waiting: ((worker: Worker<Job, Result>) => void)[] = [];
  return async (job) => {
    const worker = idle.pop() ?? (await new Promise<Worker<Job, Result>>((resolve) => waiting.push(resolve)));
    const result = await worker.run(job);
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
    return result;
  };
}

/** One process at a time: another takes the place of one that died. */
class Worker<Job extends object, Result> {
  readonly #processes: Processes<Job, Result>;
  #child: ChildProcess | undefined;

  constructor(processes: Processes<Job, Result>) {
    this.#processes = processes;
  }

  run(job: Job): Promise<Result> {
    const child = this.#child?.connected ? this.#child : this.#start();
    return new Promise((resolve, reject) => {
      const settle = (result: Result): void => {
        child.off("message", settle).off("exit", died).off("error", reject);
        resolve(result);
      };
      // V8 aborts when its heap is full, and the system kills when its memory is.
      const died = (status: number | null, signal: string | null): void => {
        this.#child = undefined;
        const isMemory = status === 134 || ["SIGABRT", "SIGTRAP", "SIGKILL"].includes(signal ?? "");
        settle(this.#processes.lost(job, isMemory ? "memory" : "other"));
      };
      child.on("message", settle).on("exit", died).on("error", reject).send(job);
    });
  }

  /**
   * The job under way is never settled, so those that wait do not start. A process that is not waited for is left
   * out of the time that the system reports for this one.
   */
  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.removeAllListeners("exit").removeAllListeners("message").kill()) await once(child, "exit");
  }

  #start(): ChildProcess {
    const stderr = process.env.FVB_DEBUG ? "inherit" : "ignore";
    this.#child = fork(this.#processes.entry, {
      serialization: "advanced",
      stdio: ["inherit", "ignore", stderr, "ipc"],
    });
    this.#child.send(this.#processes.settings);
    return this.#child;
  }
}
