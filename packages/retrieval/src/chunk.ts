import type { Statement } from "@fvb/taxonomy";

/** What holds for a whole filing. Any field may be unknown. */
export interface FilingDescription {
  /** Identifies the filing. Chunks that share it belong together. */
  doc?: string;
  company?: string;
  ticker?: string;
  cik?: number;
  /** Other names of the company: former ones, and the legal name on its cover page. */
  aliases?: string[];
  /** The industry's SIC code. */
  sic?: string;
  /** As EDGAR writes it: `10-K`, `DEF 14A`. `EARNINGS` is a press release of results. */
  form?: string;
  /** The filing date, `YYYY-MM-DD`. */
  filed?: string;
  /** The last day of the period, or the date of the event, that the filing reports. */
  periodEnd?: string;
  /** The fiscal year. */
  year?: number;
  /** The fiscal quarter, 1 to 4. An annual report has none. */
  quarter?: number;
  /** The file that the filing was read from. */
  source?: string;
}

export interface ChunkMetadata extends FilingDescription {
  /** `7`, `1A`, `5.02`. A 10-Q repeats its numbers, so its items carry their part: `I-2`, `II-1A`. */
  item?: string;
  /** The heading of the item or section. */
  section?: string;
  /** The page of a PDF, from 1. */
  page?: number;
}

/** The unit that is indexed, found and cited: an item of a filing, or a page. */
export interface Chunk {
  id: string;
  /** Fit for a citation: "Apple Inc. 2024 10-K, Item 7". */
  title: string;
  text: string;
  metadata: ChunkMetadata;
  /** The file that it was read from: a document, which is replaced as a whole when it changes, or a corpus. */
  origin?: string;
  /** The filing's statements and tagged facts, on the first of its chunks. An index keeps their figures apart. */
  statements?: Statement[];
}

export interface Hit extends Chunk {
  /** Higher is better. Comparable only within one search. */
  score: number;
  /** The paragraph or table that matched. A search for chunks joins the best few of each. */
  passage: string;
  /** Where the best passage is in `text`. */
  start: number;
  end: number;
  /** The headings above that passage, the outermost first. */
  headings: string[];
}
