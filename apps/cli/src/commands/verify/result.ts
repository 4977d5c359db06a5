import type { Report, StatementSet } from "@fvb/taxonomy";

export type FormatName = "text" | "jsonl" | "html" | "junit";

export interface VerifyFlags {
  together?: boolean;
  hidden?: boolean;
  prior?: string;
  format?: FormatName;
  out?: string;
  unchecked?: boolean;
  drop?: string[];
  listRules?: boolean;
  jobs?: number;
  userAgent?: string;
}

/** What checking and printing one document takes. It is copied to each thread. */
export interface Settings {
  format: FormatName;
  colour: boolean;
  unchecked: boolean;
  drop: string[];
  hidden?: boolean;
  prior?: StatementSet;
}

/** For the formats that are printed a document at a time. */
export type StreamSettings = Settings & { format: Exclude<FormatName, "html"> };

/** A document to check: what the user called it, and where its parts are. */
export interface Job {
  source: string;
  paths: string[];
  /** Why it could not even be found. */
  failure?: string;
}

export interface Result {
  source: string;
  /** Absent if the document was unreadable. */
  set?: StatementSet;
  prior?: StatementSet;
  report: Report;
}
