import * as z from "zod";

export const METADATA_NAME = "filing.json";

/** What `EdgarClient.download` writes beside a filing's files. */
export interface FilingMetadata {
  version: 1;
  company: string;
  ticker?: string;
  /** Ten digits. */
  cik: string;
  /** The Standard Industrial Classification code. */
  sic?: string;
  formerNames: string[];
  form: string;
  filingDate: string;
  /** The last day that it reports on. */
  reportDate?: string;
  accession: string;
  /** The name of the main document, in the same folder. */
  primaryDocument: string;
  /** The names of the other documents that were filed with it. The first release did not list them. */
  exhibits?: string[];
}

/** A filing as EDGAR lists it. */
export interface EdgarFiling extends Omit<FilingMetadata, "version" | "exhibits"> {
  xbrl: boolean;
}

export const filingMetadataSchema: z.ZodType<FilingMetadata> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    version: z.literal(1),
    company: z.string(),
    ticker: z.string().optional(),
    cik: z.string(),
    sic: z.string().optional(),
    formerNames: z.array(z.string()),
    form: z.string(),
    filingDate: z.string(),
    reportDate: z.string().optional(),
    accession: z.string(),
    primaryDocument: z.string(),
    exhibits: z.array(z.string()).optional(),
  }),
);
