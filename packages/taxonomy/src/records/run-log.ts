import { FvbError, parseAs } from "../errors.js";
import { type RunHeader, runHeaderSchema } from "./run-record.js";
import { withoutArguments } from "./system-name.js";

export interface FoldedRun<Kept> {
  header: RunHeader;
  /** What was kept of the latest record for each kind, id and repeat, in the order that each first appeared. */
  records: Kept[];
}

/**
 * Validates one record and returns the part of it to keep, or `undefined` to pass over it. Keeping little lets a
 * log be larger than memory. `where` names the line for `parseAs`.
 */
export type KeepRecord<Kept> = (record: { kind: string }, where: string, header: RunHeader) => Kept | undefined;

/** Names a record's place in a run. */
export function recordKey(record: { kind: string; id?: unknown; repeat?: unknown }): string {
  return `${record.kind} ${record.repeat} ${record.id}`;
}

/** Folds a run log into its header and latest records. A last line that was cut short is left out. */
export async function foldRun<Kept>(
  lines: Iterable<string> | AsyncIterable<string>,
  keep: KeepRecord<Kept>,
  source: string = "the run log",
): Promise<FoldedRun<Kept>> {
  const records = new Map<string, Kept>();
  let header: RunHeader | undefined;
  let number = 0;
  let damaged: string | undefined;
  let migrate = (line: string): string => line;
  for await (const line of lines) {
    number += 1;
    if (line.trim() === "") continue;
    if (damaged) throw new FvbError("input", `${damaged} is not a record of a run`);
    const where = `Line ${number} of ${source}`;
    const value = parseLine(migrate(line));
    if (value?.kind === "run") {
      migrate = withoutArguments(JSON.parse(line));
      header = parseAs(runHeaderSchema, parseLine(migrate(line)), where);
    } else if (!header) break;
    else if (!value) damaged = where;
    else {
      const kept = keep(value, where, header);
      if (kept !== undefined) records.set(recordKey(value), kept);
    }
  }
  if (!header) throw new FvbError("input", `Expected a run log, but ${source} does not start with a run's header`);
  return { header, records: [...records.values()] };
}

function parseLine(line: string): { kind: string } | undefined {
  try {
    const value = JSON.parse(line);
    return typeof value?.kind === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}
