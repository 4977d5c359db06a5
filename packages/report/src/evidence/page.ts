/// <reference path="../bundled.d.ts" />

import { sum } from "@fvb/stats";
import { FvbError, formatFigure, type StatementSet } from "@fvb/taxonomy";
import { embeddedJson, html } from "../html/markup.js";
import { selfContainedPage } from "../html/shell.js";
import type { Review } from "../review/file.js";
import { reviewedReport } from "../review/report.js";
import { text } from "../verdicts/text.js";
import script from "../view/evidence.tsx?bundle";
import { counted } from "../words.js";
import type { VerifiedDocument } from "./document.js";
import { documentName } from "./figures.js";

/** About 100 MB of HTML, which is more than a browser opens with ease. A large 10-K makes under 5 MB. */
const MAX_FIGURES = 500_000;

export interface VerificationPageOptions {
  /** Says what made the page, and when: "fvb 1.2.0 on 2025-03-14". */
  producedBy?: string | undefined;
  review?: Review | undefined;
}

/** What the page's script is given. */
export interface Evidence extends VerificationPageOptions {
  documents: VerifiedDocument[];
}

/** One self-contained HTML page of evidence: verdicts, findings, and every figure with its mark and arithmetic. */
export function verificationPage(
  documents: readonly VerifiedDocument[],
  options: VerificationPageOptions = {},
): string {
  const figures = sum(documents.map(({ report }) => report.coverage.cells));
  if (figures > MAX_FIGURES) {
    const excess = `A page holds up to ${counted(MAX_FIGURES, "figure")}, and these documents have ${formatFigure(figures)}`;
    throw new FvbError("limit", `${excess}. Give fewer documents to each page, or use another format`);
  }
  const evidence: Evidence = {
    ...options,
    documents: documents.map((each) => ({ ...each, set: tablesOf(each.set), prior: tablesOf(each.prior) })),
  };
  // Previews in mail and in document stores run no scripts.
  const findings = documents.map((each) => text.document({ ...each, report: reviewedReport(each, options.review) }));
  const [only, other] = documents;
  return selfContainedPage({
    title: `Verification of ${only && !other ? documentName(only) : counted(documents.length, "document")}`,
    body: html`<noscript><p>Produced by ${options.producedBy ?? "fvb"}. Allow scripts to see the marked statements.</p>
<pre>${findings}</pre></noscript>${embeddedJson(evidence)}`,
    script,
  });
}

/** The page shows neither the prose nor the declared sums. */
function tablesOf(set: StatementSet | undefined): StatementSet | undefined {
  return set && { ...set, prose: undefined, statements: set.statements.map((each) => ({ ...each, sums: [] })) };
}
