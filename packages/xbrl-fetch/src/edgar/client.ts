import { join } from "node:path";
import { cacheRoot } from "@fvb/io";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import type * as z from "zod";
import { baseName } from "../files.js";
import { fetchFiles } from "./archive.js";
import { cacheName } from "./cache.js";
import { ANNUAL_FORMS, isForm } from "./forms.js";
import type { EdgarFiling } from "./metadata.js";
import {
  type FilingsPage,
  pageSchema,
  SAFE_NAME,
  type Submissions,
  submissionsSchema,
  tickersSchema,
} from "./responses.js";
import { saveFiling } from "./save.js";
import { type Fetch, Transport } from "./transport.js";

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
  /** Makes the requests, and is then in charge of proxies and timeouts. */
  fetch?: Fetch;
}

export interface FilingQuery {
  /** Such as `10-K`, which takes in the 10-K405, 10-KSB and 10-KT, and `10-K/A`. */
  forms?: readonly string[];
  /** The years of the report date, or of the filing date where there is none. Both ends count. */
  years?: { from: number; to: number };
}

export interface FilingSelection {
  filings: EdgarFiling[];
  /** What was asked for and is not listed: "10-Q", or "10-K for 1999, 2003". */
  missing: string[];
}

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
    const { retries = 3, fetch } = options;
    this.#transport = new Transport({ userAgent, cacheFolder: this.#cacheFolder, retries, fetch });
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
  async *filings(company: string, { forms, years }: FilingQuery = {}): AsyncGenerator<EdgarFiling> {
    const cik = await this.cikOf(company);
    const folder = `${this.#dataUrl}/submissions`;
    const submissions = await this.#json(`${folder}/CIK${cik}.json`, MAX_AGE_MS.submissions, submissionsSchema);
    if (!submissions) throw new FvbError("input", `EDGAR has no company with the CIK ${cik}`);
    const matches = (filing: EdgarFiling): boolean =>
      (forms?.some((form) => isForm(filing.form, form)) ?? true) &&
      (!years || (yearOf(filing) >= years.from && yearOf(filing) <= years.to));
    const filer = filerOf(submissions, cik, tickerOf(company));
    yield* filingsOn(submissions.filings.recent, filer).filter(matches);
    for (const { name, filingTo } of submissions.filings.files) {
      if (years && filingTo && Number.parseInt(filingTo, 10) < years.from) continue;
      const page = await this.#json(`${folder}/${name}`, MAX_AGE_MS.olderPage, pageSchema);
      if (!page) throw new FvbError("remote", `EDGAR did not give the list of older filings, ${name}`);
      yield* filingsOn(page, filer).filter(matches);
    }
  }

  /** The filings of the years asked for or, without years, the latest of each form. The default is the annual report. */
  async select(company: string, { forms, years }: FilingQuery = {}): Promise<FilingSelection> {
    const kinds = forms?.map((form) => [form]) ?? [ANNUAL_FORMS];
    const isOf = (kind: readonly string[], { form }: EdgarFiling): boolean => kind.some((each) => isForm(form, each));
    const filings: EdgarFiling[] = [];
    let unmet = kinds;
    for await (const filing of this.filings(company, { forms: kinds.flat(), years })) {
      if (years || unmet.some((kind) => isOf(kind, filing))) filings.push(filing);
      unmet = unmet.filter((kind) => !isOf(kind, filing));
      if (!years && unmet.length === 0) break;
    }
    if (!years) return { filings, missing: unmet.map((kind) => kind.join(" or ")) };
    const range = Array.from({ length: years.to - years.from + 1 }, (_, index) => years.from + index);
    const missing = kinds.flatMap((kind) => {
      const found = new Set(filings.filter((filing) => isOf(kind, filing)).map(yearOf));
      const lacking = range.filter((year) => !found.has(year));
      return lacking.length > 0 ? `${kind.join(" or ")} for ${spansOf(lacking)}` : [];
    });
    return { filings, missing };
  }

  /**
   * Saves a filing in a folder of its own under `out`, or else in the cache, and gives that folder. The folder appears
   * whole or not at all, and one that is there already is not fetched again.
   */
  async download(
    filing: EdgarFiling,
    out: string = join(this.#cacheFolder, "filings", cacheName(this.#baseUrl)),
  ): Promise<string> {
    const company = nameSafe(filing.ticker ?? filing.cik);
    const name = nameSafe([company, filing.form, filing.reportDate ?? filing.filingDate, filing.accession].join("-"));
    const folder = join(out, company, name.toLowerCase());
    await saveFiling(filing, folder, () => fetchFiles(this.#transport, this.#baseUrl, filing));
    return folder;
  }

  /** Saves the latest filing of these forms in the cache, and gives its folder for `readFiling`. */
  async latestFiling(company: string, forms: readonly string[] = ANNUAL_FORMS): Promise<string> {
    for await (const filing of this.filings(company, { forms })) return this.download(filing);
    throw new FvbError("input", `${company} has filed no ${forms.join(" or ")}`);
  }

  /** The Company Facts response as it came, for `readDocumentBytes` or for a file. */
  async companyFacts(company: string): Promise<Uint8Array> {
    const url = `${this.#dataUrl}/api/xbrl/companyfacts/CIK${await this.cikOf(company)}.json`;
    const facts = await this.#transport.get(url, MAX_AGE_MS.facts, (body) => {
      parseJson(new TextDecoder().decode(body), "The reply");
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
    return this.#transport.get(url, maxAgeMs, (body) =>
      parseAs(schema, parseJson(new TextDecoder().decode(body), "The reply"), "The reply"),
    );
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
  if (/^https?:\/\//.test(url) && URL.canParse(url)) {
    // Without any password, which is not sent and must not reach a message.
    const { origin, pathname } = new URL(url);
    return origin + pathname.replace(/\/+$/, "");
  }
  throw new FvbError("usage", `The address of EDGAR must begin with http:// or https://, and "${url}" does not`);
}

/** EDGAR writes a class of shares with a hyphen: BRK-B. */
function tickerOf(company: string): string {
  return company.trim().toUpperCase().replace(/[./]/g, "-");
}

function yearOf({ reportDate, filingDate }: EdgarFiling): number {
  return Number.parseInt(reportDate ?? filingDate, 10);
}

/** "1994 to 1996, 1999", of years in order. */
function spansOf(years: readonly number[]): string {
  const starts = years.filter((year, index) => years[index - 1] !== year - 1);
  const ends = years.filter((year, index) => years[index + 1] !== year + 1);
  return starts.map((year, index) => (year === ends[index] ? year : `${year} to ${ends[index]}`)).join(", ");
}

function nameSafe(text: string): string {
  return text.replace(/[^A-Za-z0-9]+/g, "-");
}

type Filer = Pick<EdgarFiling, "company" | "ticker" | "cik" | "sic" | "formerNames">;

function filerOf({ name, sic, tickers, formerNames }: Submissions, cik: string, asked: string): Filer {
  const ticker = tickers.includes(asked) ? asked : tickers[0];
  const former = new Set(formerNames.map((each) => each.name).filter((each) => each !== name));
  return { company: name, ...(ticker && { ticker }), cik, ...(sic && { sic }), formerNames: [...former] };
}

function filingsOn(page: FilingsPage, filer: Filer): EdgarFiling[] {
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
