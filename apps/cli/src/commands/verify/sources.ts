import { existsSync } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ReadOptions } from "@fvb/statements";
import { FvbError, joinSets, type StatementSet } from "@fvb/taxonomy";
import { type EdgarClient, listDocuments, readDocument, readDocumentBytes } from "@fvb/xbrl-fetch";
import { describeFailure } from "../../failure.js";
import { onSkip } from "../../support/skipped.js";
import type { Job, VerifyFlags } from "./result.js";

const TICKER_OR_CIK = /^(?:[a-z]{1,5}(?:[.-][a-z])?|\d{4,10})$/i;

/** The documents that the arguments stand for, in order. */
export async function jobsOf(sources: readonly string[], flags: VerifyFlags): Promise<Job[]> {
  const jobs: Job[] = [];
  let edgar: Promise<EdgarClient> | undefined;
  const client = (): Promise<EdgarClient> => {
    edgar ??= import("./edgar.js").then(({ EdgarClient }) => new EdgarClient({ userAgent: flags.userAgent }));
    return edgar;
  };
  for (const source of sources) {
    try {
      if (source === "-") jobs.push({ source, paths: [source] });
      else if (TICKER_OR_CIK.test(source) && !existsSync(source))
        jobs.push({ source, paths: [await fetched(source, client)] });
      else for await (const path of listDocuments(source, { onSkip })) jobs.push({ source: path, paths: [path] });
    } catch (error) {
      jobs.push({ source, paths: [], failure: describeFailure(error) });
    }
  }
  if (!flags.together) return jobs;
  const found = jobs.filter((job) => !job.failure);
  const together = { source: sources.join(" + "), paths: found.flatMap((job) => job.paths) };
  return [...jobs.filter((job) => job.failure), ...(found.length > 0 ? [together] : [])];
}

/** The folder of a company's latest annual report. The argument may also be a mistyped path, so a failure says both. */
async function fetched(ticker: string, client: () => Promise<EdgarClient>): Promise<string> {
  try {
    return await (await client()).latestFiling(ticker);
  } catch (error) {
    throw new FvbError(
      "remote",
      `No such file or folder, and as a ticker it could not be fetched. ${describeFailure(error)}`,
    );
  }
}

/** Reads one or several documents as one set of statements. */
export async function readSet(paths: readonly string[], options?: ReadOptions): Promise<StatementSet> {
  const sets: StatementSet[] = [];
  for (const path of paths)
    sets.push(
      await (path === "-" ? readDocumentBytes(await buffer(process.stdin), "", options) : readDocument(path, options)),
    );
  const names = paths.map((path) => basename(path));
  return sets.length === 1 && sets[0] ? sets[0] : joinSets(sets, new Set(names).size < names.length ? paths : names);
}
