import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheRoot } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import type * as z from "zod";
import { baseName } from "../documents/files.js";
import { parseJson } from "../json.js";
import { fetchFiles } from "./archive.js";
import { atomically, nameOf } from "./cache.js";
import { type FilingMetadata, METADATA_NAME } from "./metadata.js";
import { type Page, pageSchema, SAFE_NAME, type Submissions, submissionsSchema, tickersSchema } from "./responses.js";
import { Transport } from "./transport.js";

export interface EdgarOptions {
  /** Your name and e-mail address, which the SEC requires. Default: `$FVB_USER_AGENT`. */
  userAgent?: string;
  /** Stands for `https://www.sec.gov`, and for `dataUrl` if that is not given. Default: `$FVB_EDGAR_URL`. */
  baseUrl?: string;
  /** Stands for `https://data.sec.gov`. */
  dataUrl?: string;
  /** Clients that share it also share one limit on their rate. Default: `edgar` under `$FVB_CACHE_DIR`. */
  cacheFolder?: string;
  /** How often a failed request is tried again. Default: 3. */
  retries?: number;
}

export interface FilingQuery {
  /** Exact forms, such as `10-K` and `10-K/A`. Default: any. */
  forms?: readonly string[];
  /** The years of the report date, or of the filing date where there is none. Both ends count. */
  years?: { from: number; to: number };
}

export interface Filing extends Omit<FilingMetadata, "version"> {
  xbrl: boolean;
}

export const ANNUAL_FORMS: readonly string[] = ["10-K", "20-F", "40-F"];

const HOUR_MS = 3_600_000;
const MAX_AGE_MS = { tickers: 24 * HOUR_MS, submissions: HOUR_MS / 6, olderPage: 24 * HOUR_MS, facts: HOUR_MS };
/** Printable ASCII, as a header must be, with an e-mail address in it. */
const CONTACT = /^(?=[ -~]+$).*\S@\S+\.\S/;

/** A company is named by its ticker or its CIK. */
export class EdgarClient {
  readonly #transport: Transport;
  readonly #baseUrl: string;
  readonly #dataUrl: string;
  readonly #cacheFolder: string;
  #ciks: Map<string, number> | undefined;

  constructor(options: EdgarOptions = {}) {
    const given = options.baseUrl ?? (process.env.FVB_EDGAR_URL || undefined);
    this.#baseUrl = serverUrl(given ?? "https://www.sec.gov");
    this.#dataUrl = serverUrl(options.dataUrl ?? given ?? "https://data.sec.gov");
    // The number is the version of the cache's layout.
    this.#cacheFolder = join(options.cacheFolder ?? join(cacheRoot(), "edgar"), "1");
    const userAgent = contactOf(options.userAgent ?? process.env.FVB_USER_AGENT ?? "");
    this.#transport = new Transport({ userAgent, cacheFolder: this.#cacheFolder, retries: options.retries ?? 3 });
  }

  /** The company's CIK, in ten digits. */
  async cikOf(company: string): Promise<string> {
    const digits = /^(?:CIK)?(\d{1,10})$/i.exec(company.trim())?.[1];
    if (digits) return digits.padStart(10, "0");
    if (!this.#ciks) {
      const list = await this.#json(`${this.#baseUrl}/files/company_tickers.json`, MAX_AGE_MS.tickers, tickersSchema);
      if (!list) throw new FvbError("remote", "EDGAR did not give its list of tickers");
      this.#ciks = new Map(Object.values(list).map((row) => [row.ticker, row.cik_str]));
    }
    const cik = this.#ciks.get(tickerOf(company));
    if (cik === undefined) {
      throw new FvbError(
        "input",
        `EDGAR lists no ticker ${company}. A company that is no longer listed is found by its CIK.`,
      );
    }
    return String(cik).padStart(10, "0");
  }

  /** The company's filings, the latest first. Older pages of the list are fetched only as they are reached. */
  async *filings(company: string, { forms, years }: FilingQuery = {}): AsyncGenerator<Filing> {
    const cik = await this.cikOf(company);
    const folder = `${this.#dataUrl}/submissions`;
    const submissions = await this.#json(`${folder}/CIK${cik}.json`, MAX_AGE_MS.submissions, submissionsSchema);
    if (!submissions) throw new FvbError("input", `EDGAR has no company with the CIK ${cik}`);
    const wanted = forms?.map((form) => form.toUpperCase());
    const matches = ({ form, reportDate, filingDate }: Filing): boolean => {
      const year = yearOf(reportDate ?? filingDate);
      return (wanted?.includes(form) ?? true) && (!years || (year >= years.from && year <= years.to));
    };
    const filer = filerOf(submissions, cik, tickerOf(company));
    yield* filingsOn(submissions.filings.recent, filer).filter(matches);
    for (const { name, filingTo } of submissions.filings.files) {
      if (years && filingTo && yearOf(filingTo) < years.from) continue;
      const page = await this.#json(`${folder}/${name}`, MAX_AGE_MS.olderPage, pageSchema);
      if (!page) throw new FvbError("remote", `EDGAR did not give the list of older filings, ${name}`);
      yield* filingsOn(page, filer).filter(matches);
    }
  }

  /**
   * Saves a filing in a folder of its own under `out`, and gives that folder. The folder appears whole or not at all,
   * and one that is there already is not fetched again.
   */
  async download(filing: Filing, out: string): Promise<string> {
    const { xbrl: _, ...described } = filing;
    const company = nameSafe(filing.ticker ?? filing.cik);
    const name = nameSafe([company, filing.form, filing.reportDate ?? filing.filingDate, filing.accession].join("-"));
    const folder = join(out, company, name.toLowerCase());
    const isSaved = (): boolean => existsSync(join(folder, METADATA_NAME));
    if (isSaved()) return folder;
    const files = await fetchFiles(this.#transport, this.#baseUrl, filing);
    const metadata: FilingMetadata = { version: 1, ...described };
    await atomically(folder, async (partial) => {
      await mkdir(partial);
      for (const file of files) await writeFile(join(partial, file.name), file.bytes());
      await writeFile(join(partial, METADATA_NAME), `${JSON.stringify(metadata, null, 2)}\n`);
    }).catch((error: unknown) => {
      // Another process may have saved it meanwhile.
      if (!isSaved()) throw error;
    });
    return folder;
  }

  /** Saves the latest filing of these forms in the cache, and gives its folder for `readFiling`. */
  async latestFiling(company: string, forms: readonly string[] = ANNUAL_FORMS): Promise<string> {
    for await (const filing of this.filings(company, { forms })) {
      return this.download(filing, join(this.#cacheFolder, "filings", nameOf(this.#baseUrl)));
    }
    throw new FvbError("input", `${company} has filed no ${forms.join(" or ")}`);
  }

  /** The Company Facts response as it came, for `readDocumentBytes` or for a file. */
  async companyFacts(company: string): Promise<Uint8Array> {
    const url = `${this.#dataUrl}/api/xbrl/companyfacts/CIK${await this.cikOf(company)}.json`;
    const facts = await this.#transport.get(url, MAX_AGE_MS.facts, (body) => {
      parseJson(body, "The reply");
      return body;
    });
    if (!facts) throw new FvbError("input", `EDGAR has no Company Facts for ${company}`);
    return facts;
  }

  #json<Schema extends z.ZodType>(
    url: string,
    maxAgeMs: number,
    schema: Schema,
  ): Promise<z.output<Schema> | undefined> {
    return this.#transport.get(url, maxAgeMs, (body) => parseAs(schema, parseJson(body, "The reply"), "The reply"));
  }
}

function contactOf(userAgent: string): string {
  if (CONTACT.test(userAgent.trim())) return userAgent.trim();
  throw new FvbError(
    "usage",
    'The SEC requires a User-Agent with your name and e-mail address, in plain ASCII. Give it as --user-agent "Your Name you@example.com" or in FVB_USER_AGENT.',
  );
}

function serverUrl(url: string): string {
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return url.replace(/\/+$/, "");
  throw new FvbError("usage", `The address of EDGAR must begin with http:// or https://, and "${url}" does not`);
}

/** EDGAR writes a class of shares with a hyphen: BRK-B. */
function tickerOf(company: string): string {
  return company.trim().toUpperCase().replace(/[./]/g, "-");
}

function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}

function nameSafe(text: string): string {
  return text.replace(/[^A-Za-z0-9]+/g, "-");
}

type Filer = Pick<Filing, "company" | "ticker" | "cik" | "sic" | "formerNames">;

function filerOf({ name, sic, tickers, formerNames }: Submissions, cik: string, asked: string): Filer {
  const ticker = tickers.includes(asked) ? asked : tickers[0];
  const former = new Set(formerNames.map((each) => each.name).filter((each) => each !== name));
  return { company: name, ...(ticker && { ticker }), cik, ...(sic && { sic }), formerNames: [...former] };
}

function filingsOn(page: Page, filer: Filer): Filing[] {
  return page.accessionNumber.map((accession, index) => {
    const reportDate = page.reportDate?.[index];
    // A form in XML is listed under the folder of its style sheet; the oldest filings are one text file.
    const listed = baseName(page.primaryDocument?.[index] ?? "");
    return {
      ...filer,
      form: page.form[index] ?? "",
      filingDate: page.filingDate[index] ?? "",
      ...(reportDate && { reportDate }),
      accession,
      primaryDocument: SAFE_NAME.test(listed) ? listed : `${accession}.txt`,
      xbrl: page.isXBRL?.[index] === 1,
    };
  });
}
