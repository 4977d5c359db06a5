import type { Review } from "@fvb/report";
import type { StatementSet } from "@fvb/taxonomy";

type FormatName = "text" | "jsonl" | "html" | "junit";

export interface VerifyFlags {
  together?: boolean;
  hidden?: boolean;
  exact?: boolean;
  prior?: string;
  review?: string;
  /** `marked` comes only from the ending of `out`. */
  format?: FormatName | "marked";
  out?: string;
  unchecked?: boolean;
  drop?: string[];
  listRules?: boolean;
  jobs?: number;
  userAgent?: string;
}

/** What checking and printing one document takes. It is copied to each process. */
export interface Settings {
  format: FormatName;
  colour: boolean;
  unchecked: boolean;
  drop: string[];
  hidden?: boolean;
  exact?: boolean;
  prior?: StatementSet;
  review?: Review;
  /** How many may share the pages of one PDF. */
  threads?: number;
}

/** A document to check: what the user called it, and where its parts are. */
export interface Job {
  source: string;
  paths: string[];
  /** Why it could not even be found. */
  failure?: string;
}
