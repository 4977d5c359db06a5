import { join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import { ANNUAL_FORMS, EdgarBlockedError, EdgarClient, type Filing } from "@fvb/xbrl-fetch";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import type { FetchFlags } from "./command.js";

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

  const filings: Filing[] = [];
  for (const company of companies) {
    if (flags.facts) await orLeaveOut(company, saveFacts(client, company, flags.out).then(report));
    if (!flags.facts || flags.form || flags.years)
      await orLeaveOut(company, addFilings(filings, client, company, flags));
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
  await writeOutput(path, new TextDecoder().decode(await client.companyFacts(company)));
  return path;
}

async function addFilings(filings: Filing[], client: EdgarClient, company: string, flags: FetchFlags): Promise<void> {
  const { form: forms = ANNUAL_FORMS, years } = flags;
  const found = new Set<string>();
  for await (const filing of client.filings(company, { forms, years })) {
    if (years || !found.has(filing.form)) filings.push(filing);
    found.add(filing.form);
    if (!years && found.size === (flags.form?.length ?? 1)) break;
  }
  if (found.size > 0) return;
  const when = years ? ` for ${years.from}${years.to > years.from ? ` to ${years.to}` : ""}` : "";
  throw new FvbError("input", `EDGAR lists no ${forms.join(" or ")}${when}`);
}
