import type { VerifiedDocument } from "../evidence/workpaper.js";
import type { VerdictFormat, VerdictOptions } from "./format.js";

export const jsonl: VerdictFormat = {
  head: "",
  document({ source, report }: VerifiedDocument, { unchecked }: VerdictOptions = {}): string {
    const findings = report.findings.map(({ checks: _, ...finding }) => finding);
    const { verdict, coverage, rounded, unresolved } = report;
    return `${JSON.stringify({ source, verdict, coverage, findings, unresolved, rounded, unchecked })}\n`;
  },
  tail: (): string => "",
};
