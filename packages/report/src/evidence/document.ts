import type { Report, StatementSet } from "@fvb/taxonomy";

/** A document and what the verifier found in it. An unreadable one has no `set`. */
export interface VerifiedDocument {
  source: string;
  set?: StatementSet;
  /** The earlier filing, if the verifier was given one. The report's references count on into its statements. */
  prior?: StatementSet;
  report: Report;
}

/** Stands for a document that could not be read, and says why. */
export function unreadableDocument(source: string, message: string): VerifiedDocument {
  const findings: Report["findings"] = [{ rule: "unreadable", severity: "error", message, suspects: [], checks: [] }];
  const coverage = { cells: 0, checked: 0 };
  return { source, report: { verdict: "unreadable", coverage, findings, unresolved: [], rounded: 0, checks: [] } };
}
