import type { VerifiedDocument } from "@fvb/report";
import { verifySet } from "@fvb/rules";
import type { Report } from "@fvb/taxonomy";
import { describeFailure } from "../../failure.js";
import type { Job, Settings } from "./result.js";
import { readSet } from "./sources.js";

export function unreadable(message: string): Report {
  const findings: Report["findings"] = [{ rule: "unreadable", severity: "error", message, suspects: [], checks: [] }];
  return {
    verdict: "unreadable",
    coverage: { cells: 0, checked: 0 },
    findings,
    unresolved: [],
    rounded: 0,
    checks: [],
  };
}

/** Never throws: one unreadable document does not stop the others. */
export async function check(
  { source, paths, failure }: Job,
  { prior, drop, hidden, exact }: Settings,
): Promise<VerifiedDocument> {
  if (failure) return { source, report: unreadable(failure) };
  try {
    const set = await readSet(paths, hidden);
    const report = verifySet(set, { prior, drop, exact });
    return { source, report, set, prior };
  } catch (error) {
    return { source, report: unreadable(describeFailure(error)) };
  }
}
