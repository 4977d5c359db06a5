import type { RunRecord } from "@fvb/taxonomy/records";
import { digest } from "../model/cache.js";
import { readRun } from "./history.js";
import type { Run } from "./run.js";

export interface Reviser {
  /** Appends a result, unless the log holds the very same. */
  write<Result extends RunRecord>(record: Result): void;
}

/** For results that cost nothing to make again, and may come out otherwise than when they were logged. */
export async function revise(run: Run, log: string, kind: string): Promise<Reviser> {
  const { records } = await readRun(log, (record) => (record.kind === kind ? digest(record) : undefined));
  const digests = new Set(records);
  return {
    write(record) {
      if (digests.size === 0 || !digests.has(digest(record))) run.write(record);
    },
  };
}
