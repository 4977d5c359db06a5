import type { Worker } from "node:worker_threads";
import type { BinaryFormat, OnPage } from "../format.js";
import { PDF } from "../formats/index.js";
import type { Sheet } from "../formats/pdf/upright.js";

/** A thread takes about as long to start and warm up as this many pages take to read. */
const PAGES_PER_THREAD = 60;
/** Pages are claimed in runs, since neighbours share their fonts. */
const RUN = 8;

interface Work {
  bytes: Uint8Array;
  /** The first page that no thread has claimed. */
  next: Int32Array;
}

/**
 * A format that reads a long PDF in up to `threads` threads, this one included, with the same result. `entry` is a
 * module that calls `servePdfPages`.
 */
export function pdfInThreads(entry: URL, threads: number): BinaryFormat {
  return {
    ...PDF,
    async read(bytes, { onPage }) {
      const { layOutPdf } = await import("../formats/pdf/index.js");
      return layOutPdf(await sheetsInThreads(bytes, entry, threads, onPage), bytes);
    },
  };
}

/** The work of a thread that `pdfInThreads` has started. */
export async function servePdfPages(): Promise<void> {
  const { parentPort, workerData } = await import("node:worker_threads");
  const { withPdf } = await import("../formats/pdf/document.js");
  const { bytes, next }: Work = workerData;
  await withPdf(bytes, ({ length, read }) => {
    for (const index of claimed(next, length)) parentPort?.postMessage([index, read(index)]);
  });
}

async function sheetsInThreads(bytes: Uint8Array, entry: URL, threads: number, onPage?: OnPage): Promise<Sheet[]> {
  const { withPdf } = await import("../formats/pdf/document.js");
  const { Worker } = await import("node:worker_threads");
  const work: Work = { bytes, next: new Int32Array(new SharedArrayBuffer(4)) };
  const sheets = new Map<number, Sheet>();
  const workers: Worker[] = [];
  try {
    const length = await withPdf(bytes, ({ length, read, check }) => {
      while (workers.length + 1 < Math.min(threads, Math.floor(length / PAGES_PER_THREAD)))
        workers.push(new Worker(entry, { workerData: work }).on("error", () => undefined));
      check();
      for (const index of claimed(work.next, length)) {
        onPage?.(index, length);
        sheets.set(index, read(index));
      }
      return length;
    });
    await received(workers, sheets, length);
    const indexes = [...Array(length).keys()];
    if (sheets.size === length) return indexes.map((index) => sheets.get(index) as Sheet);
    // What a thread failed to read is read here, where its fault is reported as usual.
    return await withPdf(bytes, ({ read }) => indexes.map((index) => sheets.get(index) ?? read(index)));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** Waits until all the pages are there, or all the threads have ended. */
function received(workers: readonly Worker[], sheets: Map<number, Sheet>, length: number): Promise<void> {
  return new Promise((resolve) => {
    let running = workers.length;
    if (sheets.size === length) resolve();
    for (const worker of workers) {
      worker.on("message", ([index, sheet]: [number, Sheet]) => sheets.set(index, sheet).size === length && resolve());
      worker.on("exit", () => --running === 0 && resolve());
    }
  });
}

function* claimed(next: Int32Array, length: number): Iterable<number> {
  for (let first = Atomics.add(next, 0, RUN); first < length; first = Atomics.add(next, 0, RUN))
    for (let index = first; index < Math.min(first + RUN, length); index++) yield index;
}
