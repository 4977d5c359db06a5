import type { ReviewedDocument } from "../review/report.js";
import type { VerdictFormat, VerdictOptions } from "./format.js";

export const jsonl: VerdictFormat = {
  head: "",
  document({ source, report }: ReviewedDocument, { unchecked }: VerdictOptions = {}): string {
    const findings = report.findings.map(({ checks: _, ...finding }) => finding);
    const { verdict, coverage, rounded, unresolved, review } = report;
    return `${JSON.stringify({ source, verdict, coverage, findings, unresolved, rounded, review, unchecked })}\n`;
  },
  tail: (): string => "",
};
