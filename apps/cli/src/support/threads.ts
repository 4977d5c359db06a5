import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** How far the threads may run ahead of the result that is due. */
const LOOK_AHEAD = 64;

export interface Threads<Job, Result> {
  /** A module that answers each job with one message, by calling `work`. */
  entry: URL;
  workerData?: unknown;
  /** Does a job on this thread, where `count` is 1. */
  work(job: Job): Promise<Result>;
  count: number;
}

/** Does jobs on several threads, and yields their results in the order given. */
export async function* inThreads<Job, Result>(
  jobs: readonly Job[],
  threads: Threads<Job, Result>,
): AsyncIterable<Result> {
  const { entry, workerData, work, count } = threads;
  if (count < 2) {
    for (const job of jobs) yield await work(job);
    return;
  }
  const workers = Array.from({ length: count }, () => new Worker(entry, { workerData }));
  const run = sharedAmong<Job, Result>(workers);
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
    for (const worker of workers) void worker.terminate();
  }
}

/** Runs each job on the first worker to come free. */
function sharedAmong<Job, Result>(workers: readonly Worker[]): (job: Job) => Promise<Result> {
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  return async (job) => {
    const worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
    worker.postMessage(job);
    const [result] = await once(worker, "message");
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
    return result as Result;
  };
}
