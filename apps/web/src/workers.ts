import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker/index.js";
import script from "./worker/index.ts?bundle";

const url: string = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** One to check a document and one to draw its pages. */
const spares: Worker[] = [new Worker(url), new Worker(url)];

/** Gives work a worker of its own, which ends, with all that it holds, when `signal` is aborted. */
export function inWorker<Result>(signal: AbortSignal, work: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  const worker = spares.pop() ?? new Worker(url);
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => {
      worker.terminate();
      if (spares.length < 2) spares.push(new Worker(url));
    });
    worker.addEventListener("error", () =>
      reject(new Error("The browser could not finish the work. It may be short of memory.")),
    );
    work(wrap<Jobs>(worker)).then(resolve, reject);
  });
}

/** The same, for work that leaves nothing to keep. */
export function onceInWorker<Result>(
  work: (jobs: Remote<Jobs>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const end = new AbortController();
  signal?.addEventListener("abort", () => end.abort());
  return inWorker(end.signal, work).finally(() => end.abort());
}
