import { unreadableDocument, type VerifiedDocument } from "@fvb/report";
import { verifySet } from "@fvb/rules";
import { pdfInThreads } from "@fvb/statements/node";
import { describeFailure } from "../../failure.js";
import { tuneForLongSheets } from "../../support/tuning.js";
import type { Job, Settings } from "./result.js";
import { readSet } from "./sources.js";

/** Never throws: one unreadable document does not stop the others. */
export async function check(
  { source, paths, failure }: Job,
  { prior, drop, hidden, exact, threads = 1 }: Settings,
): Promise<VerifiedDocument> {
  if (failure) return unreadableDocument(source, failure);
  try {
    tuneForLongSheets(paths);
    const formats = threads > 1 ? [pdfInThreads(new URL("./pdf-worker.js", import.meta.url), threads)] : [];
    const set = await readSet(paths, { hidden, formats });
    const report = verifySet(set, { prior, drop, exact });
    return { source, report, set, prior };
  } catch (error) {
    return unreadableDocument(source, describeFailure(error));
  }
}
