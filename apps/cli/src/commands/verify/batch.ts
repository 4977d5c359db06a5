import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { getHeapStatistics } from "node:v8";
import { unreadableDocument } from "@fvb/report";
import { check } from "./check.js";
import { type Outcome, outcomeOf } from "./outcome.js";
import type { Job, Settings } from "./result.js";

/** A process takes about as long to start and warm up as this many documents take to check. */
const DOCUMENTS_PER_PROCESS = 6;

/** The most heap that a byte of a file may take. Tight packing is feared only where other documents would be lost. */
const HEAP_PER_BYTE = { markup: 100, figures: 1000, tightlyPacked: 100_000 } as const;

const LOSSES = {
  memory: "It is too large to hold in memory. Split it, or allow more with NODE_OPTIONS=--max-old-space-size=8192",
  other: "Its check ended unexpectedly. FVB_DEBUG=1 shows why",
} as const;

/**
 * Checks documents, up to `most` at once, and yields them in the order given. One that exhausts the memory must not
 * end the run, so only documents of ordinary size, one at a time, are spared the start of another process.
 */
export async function* checkAll(jobs: readonly Job[], settings: Settings, most: number): AsyncIterable<Outcome> {
  const heap = getHeapStatistics().heap_size_limit;
  const perPackedByte = jobs.length > 1 ? HEAP_PER_BYTE.tightlyPacked : HEAP_PER_BYTE.figures;
  const count = Math.max(1, Math.min(most, Math.floor(jobs.length / DOCUMENTS_PER_PROCESS)));
  if (count === 1 && jobs.every(({ paths }) => heapFor(paths, perPackedByte) < heap)) {
    for (const job of jobs) yield outcomeOf(await check(job, { ...settings, threads: most }), settings);
    return;
  }
  const { inProcesses } = await import("../../support/processes.js");
  yield* inProcesses<Job, Outcome>(jobs, {
    entry: new URL("./verify-worker.js", import.meta.url),
    settings: { ...settings, threads: Math.floor(most / count) },
    count,
    lost: ({ source }, cause) => outcomeOf(unreadableDocument(source, LOSSES[cause]), settings),
  });
}

function heapFor(paths: readonly string[], perPackedByte: number): number {
  return paths.reduce((total, path) => {
    try {
      const stats = statSync(path);
      if (stats.isDirectory())
        return (
          total +
          heapFor(
            readdirSync(path).map((name) => join(path, name)),
            perPackedByte,
          )
        );
      if (/\.(?:x?html?|xml|xsd)$/i.test(path)) return total + stats.size * HEAP_PER_BYTE.markup;
      return total + stats.size * (/\.(?:[ct]sv|txt|md|json)$/i.test(path) ? HEAP_PER_BYTE.figures : perPackedByte);
    } catch {
      // Standard input, a file in a zip, or a path that the check will report: it is taken for a packed megabyte.
      return total + 2 ** 20 * perPackedByte;
    }
  }, 0);
}
