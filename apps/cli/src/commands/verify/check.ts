import { verifySet } from "@fvb/rules";
import type { Report, Verdict } from "@fvb/taxonomy";
import { describeFailure } from "../../failure.js";
import { FORMATS } from "./formats/index.js";
import type { Job, Result, Settings, StreamSettings } from "./result.js";
import { readSet } from "./sources.js";

function unreadable(message: string): Report {
  const findings: Report["findings"] = [{ rule: "unreadable", severity: "error", message, suspects: [], checks: [] }];
  return { verdict: "unreadable", coverage: { cells: 0, checked: 0 }, findings, checks: [] };
}

/** Never throws: one unreadable document does not stop the others. */
export async function check({ source, paths, failure }: Job, { prior, drop, hidden }: Settings): Promise<Result> {
  if (failure) return { source, report: unreadable(failure) };
  try {
    const set = await readSet(paths, hidden);
    const report = verifySet(set, { prior, drop });
    return { source, report, set, prior };
  } catch (error) {
    return { source, report: unreadable(describeFailure(error)) };
  }
}

/** All that is kept of a document once it is checked, so that memory stays flat over thousands. */
export interface Printed {
  verdict: Verdict;
  text: string;
}

export async function checkAndPrint(job: Job, settings: StreamSettings): Promise<Printed> {
  const result = await check(job, settings);
  const text = FORMATS[settings.format].document(result, settings);
  return { verdict: result.report.verdict, text };
}
