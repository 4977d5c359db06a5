import { existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { FvbError, joinSets, type StatementSet } from "@fvb/taxonomy";
import { listDocuments, readDocument, readDocumentBytes } from "@fvb/xbrl-fetch";
import { describeFailure } from "../../failure.js";
import type { Job, VerifyFlags } from "./result.js";

const TICKER_OR_CIK = /^(?:[a-z]{1,5}(?:[.-][a-z])?|\d{4,10})$/i;

/** The documents that the arguments stand for, in order. */
export async function jobsOf(sources: readonly string[], flags: VerifyFlags): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const source of sources) {
    try {
      if (source === "-") jobs.push({ source, paths: [source] });
      else if (TICKER_OR_CIK.test(source) && !existsSync(source))
        jobs.push({ source, paths: [await fetched(source, flags)] });
      else for await (const path of listDocuments(source)) jobs.push({ source: path, paths: [path] });
    } catch (error) {
      jobs.push({ source, paths: [], failure: describeFailure(error) });
    }
  }
  if (!flags.together) return jobs;
  const found = jobs.filter((job) => !job.failure);
  const together = { source: sources.join(" + "), paths: found.flatMap((job) => job.paths) };
  return [...jobs.filter((job) => job.failure), ...(found.length > 0 ? [together] : [])];
}

async function fetched(ticker: string, _flags: VerifyFlags): Promise<string> {
  throw new FvbError("usage", `No file is named ${ticker}.`);
}

/** Reads one or several documents as one set of statements. */
export async function readSet(paths: readonly string[]): Promise<StatementSet> {
  const sets: StatementSet[] = [];
  for (const path of paths)
    sets.push(await (path === "-" ? readDocumentBytes(await buffer(process.stdin)) : readDocument(path)));
  return sets.length === 1 && sets[0] ? sets[0] : joinSets(sets);
}
