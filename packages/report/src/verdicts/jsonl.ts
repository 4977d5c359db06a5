import type { VerifiedDocument } from "../evidence/workpaper.js";
import type { VerdictFormat, VerdictOptions } from "./format.js";

export const jsonl: VerdictFormat = {
  head: "",
  document({ source, report }: VerifiedDocument, { unchecked }: VerdictOptions = {}): string {
    const findings = report.findings.map(({ checks: _, ...finding }) => finding);
    return `${JSON.stringify({ source, verdict: report.verdict, coverage: report.coverage, findings, unchecked })}\n`;
  },
  tail: (): string => "",
};
