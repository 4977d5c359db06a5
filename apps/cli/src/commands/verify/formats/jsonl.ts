import { uncheckedCells } from "@fvb/rules";
import type { Result, Settings } from "../result.js";
import type { Format } from "./index.js";

export const jsonl: Format = {
  document({ source, set, report }: Result, settings: Settings): string {
    const findings = report.findings.map(({ checks: _, ...finding }) => finding);
    const unchecked = settings.unchecked && set ? uncheckedCells(set, report) : undefined;
    return `${JSON.stringify({ source, verdict: report.verdict, coverage: report.coverage, findings, unchecked })}\n`;
  },
};
