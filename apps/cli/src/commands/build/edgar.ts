import { existsSync, readFileSync, statSync } from "node:fs";
import { PAPER_COMPANIES } from "@fvb/inject";
import { FvbError } from "@fvb/taxonomy";
import { EdgarBlockedError, EdgarClient } from "@fvb/xbrl-fetch";
import type { Progress } from "../../support/progress.js";
import type { BuildCommandOptions } from "./command.js";
import type { LeaveOut } from "./sources.js";

/** A list is the paper's, a file of tickers with `#` comments, or one ticker. */
function tickersIn(list: string): readonly string[] {
  if (list.toLowerCase() === "finverbench") return PAPER_COMPANIES;
  if (/^[a-z0-9]+(?:[.-][a-z])?$/i.test(list) && !(existsSync(list) && statSync(list).isFile())) return [list];
  if (!existsSync(list)) throw new FvbError("usage", `${list} is neither a ticker nor a file`);
  return (
    readFileSync(list, "utf8")
      .replace(/#.*/g, "")
      .match(/[\w.-]+/g) ?? []
  );
}

/** Downloads each company's latest filing of each form into the cache, and gives their folders. */
export async function fetchLatest(
  lists: readonly string[],
  { form, userAgent }: BuildCommandOptions,
  progress: Progress,
  leaveOut: LeaveOut,
): Promise<string[]> {
  const tickers = [...new Set(lists.flatMap(tickersIn).map((ticker) => ticker.toUpperCase()))];
  const client = new EdgarClient({ userAgent });
  const folders: string[] = [];
  for (const [done, ticker] of tickers.entries()) {
    progress.update(done, tickers.length, `fetching ${ticker}`);
    for (const forms of form?.map((each) => [each]) ?? [undefined]) {
      try {
        folders.push(await client.latestFiling(ticker, forms));
      } catch (error) {
        if (!(error instanceof FvbError) || error instanceof EdgarBlockedError) throw error;
        leaveOut(ticker, error.message);
      }
    }
  }
  return folders;
}
