import { join } from "node:path";
import { writeAtomically } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { EdgarBlockedError, EdgarClient, type EdgarFiling } from "@fvb/xbrl-fetch";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";

export interface FetchFlags {
  form?: string[];
  years?: { from: number; to: number };
  out: string;
  facts?: boolean;
  userAgent?: string;
}

/** Fails only if nothing could be saved. */
export async function runFetch(companies: readonly string[], flags: FetchFlags): Promise<number> {
  const client = new EdgarClient({ userAgent: flags.userAgent });
  const progress = new Progress("filings");
  let saved = 0;
  const report = async (path: string): Promise<void> => {
    saved++;
    progress.clear();
    await writeOutput(undefined, `${path}\n`);
  };
  /** One company or filing that fails does not stop the others, but a block does. */
  const orLeaveOut = (what: string, work: Promise<void>): Promise<void> =>
    work.catch((error: unknown) => {
      progress.clear();
      if (!(error instanceof FvbError) || error instanceof EdgarBlockedError) throw error;
      progress.note(`Left out ${what}: ${error.message}`);
    });

  const filings: EdgarFiling[] = [];
  const addFilings = async (company: string): Promise<void> => {
    const selection = await client.select(company, { forms: flags.form, years: flags.years });
    filings.push(...selection.filings);
    for (const what of selection.missing) progress.note(`${company}: EDGAR lists no ${what}.`);
  };
  for (const company of companies) {
    if (flags.facts) await orLeaveOut(company, saveFacts(client, company, flags.out).then(report));
    if (!flags.facts || flags.form || flags.years) await orLeaveOut(company, addFilings(company));
  }
  for (const [done, filing] of filings.entries()) {
    const name = `${filing.ticker ?? filing.company} ${filing.form} filed ${filing.filingDate}`;
    progress.update(done, filings.length, name);
    await orLeaveOut(name, client.download(filing, flags.out).then(report));
  }
  if (saved > 0) progress.note(`Saved ${saved} ${saved === 1 ? "document" : "documents"} in ${flags.out}.`);
  return saved > 0 ? 0 : 2;
}

async function saveFacts(client: EdgarClient, company: string, out: string): Promise<string> {
  const path = join(out, `CIK${await client.cikOf(company)}.json`);
  await writeAtomically(path, await client.companyFacts(company));
  return path;
}
