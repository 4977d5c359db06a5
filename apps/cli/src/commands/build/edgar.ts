import { existsSync, statSync } from "node:fs";
import { PAPER_COMPANIES } from "@fvb/inject";
import { readText } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { EdgarBlockedError, EdgarClient } from "@fvb/xbrl-fetch";
import type { Progress } from "../../support/progress.js";
import type { LeaveOut } from "./sources.js";

/** A list is the paper's, a file of tickers with `#` comments, or one ticker. */
async function tickersIn(list: string): Promise<readonly string[]> {
  if (list.toLowerCase() === "finverbench") return PAPER_COMPANIES;
  if (/^[a-z0-9]+(?:[.-][a-z])?$/i.test(list) && !(existsSync(list) && statSync(list).isFile())) return [list];
  if (!existsSync(list)) throw new FvbError("usage", `${list} is neither a ticker nor a file`);
  return (await readText(list)).replace(/#.*/g, "").match(/[\w.-]+/g) ?? [];
}

/** Downloads each company's latest filing of each form into the cache, and gives their folders. */
export async function fetchLatest(
  lists: readonly string[],
  { form, userAgent }: { form?: string[]; userAgent?: string },
  progress: Progress,
  leaveOut: LeaveOut,
): Promise<string[]> {
  const tickers = [...new Set((await Promise.all(lists.map(tickersIn))).flat().map((ticker) => ticker.toUpperCase()))];
  const client = new EdgarClient({ userAgent });
  const folders: string[] = [];
  for (const [done, ticker] of tickers.entries()) {
    progress.update(done, tickers.length, `fetching ${ticker}`);
    try {
      const { filings, missing } = await client.select(ticker, { forms: form });
      for (const what of missing) leaveOut(ticker, `EDGAR lists no ${what}`);
      for (const filing of filings) folders.push(await client.download(filing));
    } catch (error) {
      if (!(error instanceof FvbError) || error instanceof EdgarBlockedError) throw error;
      leaveOut(ticker, error.message);
    }
  }
  return folders;
}
