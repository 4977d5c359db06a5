import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { fileError, writeAtomically } from "@fvb/io";
import { reviewedReport } from "@fvb/report";
import { markOriginal, originalKind } from "@fvb/report/marked";
import { FvbError, type Verdict } from "@fvb/taxonomy";
import { check } from "./check.js";
import type { Job, Settings } from "./result.js";

/** Writes a marked-up copy of the one file that was given. */
export async function writeMarked(
  jobs: readonly Job[],
  settings: Settings,
  out: string,
  producedBy: string,
): Promise<Verdict> {
  const [job, other] = jobs;
  if (job?.failure) throw new FvbError("input", `${job.source}: ${job.failure}`);
  const [path, otherPath] = job?.paths ?? [];
  if (!job || other || !path || otherPath || path === "-")
    throw new FvbError("usage", `${out} would be a marked-up copy, so give one PDF, XLSX or DOCX file to verify`);
  const original = await readFile(path).catch((error: unknown) => Promise.reject(fileError(error, "read", path)));
  const kind = originalKind(original);
  if (!kind)
    throw new FvbError(
      "usage",
      `Only a PDF, XLSX or DOCX file can be marked up. For ${path}, give --out a name that ends in .html`,
    );
  // Office refuses a file with macros under the ending of one without.
  const ending = /\.(?:xls|doc)m$/i.test(path) ? extname(path).toLowerCase() : `.${kind}`;
  if (extname(out).toLowerCase() !== ending)
    throw new FvbError("usage", `The marked-up copy of ${path} needs a name that ends in ${ending}`);
  const document = await check(job, settings);
  if (!document.set) throw new FvbError("input", `${path}: ${document.report.findings[0]?.message}`);
  await writeAtomically(out, await markOriginal(original, document, { review: settings.review, producedBy }));
  return reviewedReport(document, settings.review).verdict;
}
