import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { checkAndPrint, type Printed } from "./check.js";
import type { Job, Settings } from "./result.js";

/** A thread takes about as long to start and warm up as this many documents take to check. */
const DOCUMENTS_PER_THREAD = 6;
/** How far the threads may run ahead of the document that is due to be printed. */
const LOOK_AHEAD = 64;

/** Checks documents on up to `threads` threads, and yields them in the order given. */
export async function* checkAll(jobs: readonly Job[], settings: Settings, threads: number): AsyncIterable<Printed> {
  const count = Math.min(threads, Math.floor(jobs.length / DOCUMENTS_PER_THREAD));
  if (count < 2 || jobs.some((job) => job.paths.includes("-"))) {
    for (const job of jobs) yield await checkAndPrint(job, settings);
    return;
  }
  const entry = new URL("./verify-worker.js", import.meta.url);
  const workers = Array.from({ length: count }, () => new Worker(entry, { workerData: settings }));
  const run = sharedAmong(workers);
  const pending: Promise<Printed>[] = [];
  try {
    for (const job of jobs) {
      const printed = run(job);
      // It is awaited in its turn; until then a failure must not count as unhandled.
      printed.catch(() => undefined);
      if (pending.push(printed) > LOOK_AHEAD) yield await (pending.shift() as Promise<Printed>);
    }
    for (const printed of pending) yield await printed;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** Runs each job on the first worker to come free. */
function sharedAmong(workers: readonly Worker[]): (job: Job) => Promise<Printed> {
  const idle = [...workers];
  const waiting: ((worker: Worker) => void)[] = [];
  return async (job) => {
    const worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
    worker.postMessage(job);
    const [printed] = await once(worker, "message");
    const next = waiting.shift();
    if (next) next(worker);
    else idle.push(worker);
    return printed as Printed;
  };
}
