import { readText } from "@fvb/io";
import { parseAs, parseJson } from "@fvb/taxonomy";
import * as z from "zod";
import type { FilingDescription } from "../chunk.js";
import { filingKey } from "../store/indexed-form.js";
import { coreWords, legalWords } from "./names.js";

export interface IndexedFiling extends FilingDescription {
  key: string;
}

export interface Company {
  /** Every name that it is known by, the preferred one first. */
  names: string[];
  tickers: string[];
  /** Its filings in the index. A company that only the ticker list knows has none. */
  filings: IndexedFiling[];
}

/** A row of EDGAR's `company_tickers.json`. */
export interface ListedCompany {
  cik: number;
  ticker: string;
  name: string;
}

/** Reads EDGAR's `company_tickers.json`. */
export async function readTickerList(path: string): Promise<ListedCompany[]> {
  const json = parseJson(await readText(path), path);
  const row = z.object({ cik_str: z.coerce.number(), ticker: z.string(), title: z.string() });
  const rows = Object.values(parseAs(z.record(z.string(), row), json, `The ticker list ${path}`));
  return rows.map(({ cik_str, ticker, title }) => ({ cik: cik_str, ticker, name: title }));
}

export function nameOf(company: Company): string {
  return company.names[0] ?? company.tickers[0] ?? "an unnamed company";
}

/** One filing for each key, with all that its chunks say of it. */
export function mergeDescriptions(descriptions: readonly FilingDescription[]): IndexedFiling[] {
  const filings = new Map<string, IndexedFiling>();
  for (const description of descriptions) {
    const key = filingKey(description);
    const earlier = filings.get(key);
    const aliases = [...(earlier?.aliases ?? []), ...(description.aliases ?? [])];
    filings.set(key, { ...earlier, ...description, aliases, key });
  }
  return [...filings.values()];
}

/** Filings are of one company if they share a CIK or a ticker, or a name where no CIK tells them apart. */
export function groupCompanies(filings: readonly IndexedFiling[], listed: readonly ListedCompany[] = []): Company[] {
  const companies = new Map<Company, number | undefined>();
  const byIdentity = new Map<string, Company>();
  const enter = (cik: number | undefined, ticker: string | undefined, names: string[]): Company => {
    const identities = [
      cik === undefined ? [] : `cik ${cik}`,
      ticker ? `ticker ${ticker.replace(/\W/g, "")}` : [],
      names[0] ? `name ${coreWords(legalWords(names[0])).join("")}` : [],
    ].flat();
    const company = identities
      .map((identity) => byIdentity.get(identity))
      .find((known) => known && (cik === undefined || (companies.get(known) ?? cik) === cik)) ?? {
      names: [],
      tickers: [],
      filings: [],
    };
    companies.set(company, companies.get(company) ?? cik);
    for (const identity of identities) if (!byIdentity.has(identity)) byIdentity.set(identity, company);
    company.names = [...new Set([...company.names, ...names])];
    if (ticker && !company.tickers.includes(ticker)) company.tickers.push(ticker);
    return company;
  };
  // The best described come first, so that they join those that give only a name to those that give only a ticker.
  const detail = ({ cik, ticker, company }: IndexedFiling): number => [cik, ticker, company].filter(Boolean).length;
  for (const filing of filings.toSorted((first, second) => detail(second) - detail(first))) {
    const names = [filing.company ?? [], filing.aliases ?? []].flat();
    if (detail(filing) > 0 || names.length > 0) enter(filing.cik, filing.ticker, names).filings.push(filing);
  }
  for (const { cik, ticker, name } of listed) enter(cik, ticker, [name]);
  return [...companies.keys()];
}
