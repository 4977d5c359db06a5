import { inThreads } from "../../support/threads.js";
import { checkAndPrint, type Printed } from "./check.js";
import type { Job, StreamSettings } from "./result.js";

/** A thread takes about as long to start and warm up as this many documents take to check. */
const DOCUMENTS_PER_THREAD = 6;

/** Checks documents on up to `threads` threads, and yields them in the order given. */
export function checkAll(jobs: readonly Job[], settings: StreamSettings, threads: number): AsyncIterable<Printed> {
  const readsInput = jobs.some((job) => job.paths.includes("-"));
  return inThreads(jobs, {
    entry: new URL("./verify-worker.js", import.meta.url),
    workerData: settings,
    work: (job) => checkAndPrint(job, settings),
    count: readsInput ? 1 : Math.min(threads, Math.floor(jobs.length / DOCUMENTS_PER_THREAD)),
  });
}
