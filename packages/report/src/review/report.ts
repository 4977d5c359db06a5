import type { Finding, Report } from "@fvb/taxonomy";
import type { VerifiedDocument } from "../evidence/document.js";
import { type Item, Workpaper } from "../evidence/workpaper.js";
import { changesSince, changesText } from "./changes.js";
import type { Decision, Note, Review } from "./file.js";
import { Reviewed } from "./reviewed.js";

/** A report whose verdict, findings and unresolved totals are those that a review leaves open. */
export interface ReviewedReport extends Report {
  review?: {
    accepted: (Pick<Finding, "rule" | "message" | "suspects"> & Decision)[];
    /** Acceptances of findings that are still there, whose figures have changed since. */
    lapsed: (Pick<Finding, "message"> & Decision)[];
    queries: Note[];
    /** How the document differs from the draft that the review was saved with, as a sentence. */
    changes?: string | undefined;
  };
}

export interface ReviewedDocument extends VerifiedDocument {
  report: ReviewedReport;
}

export function reviewedReport(document: VerifiedDocument, review: Review | undefined): ReviewedReport {
  const { report, set } = document;
  if (!review || !set) return report;
  const paper = new Workpaper(document);
  const reviewed = new Reviewed(paper, review);
  const isOpen = (index: number): boolean => !reviewed.accepted.has(paper.items[index] as Item);
  const changes = review.draft && changesSince(review.draft, paper);
  return {
    ...report,
    verdict: reviewed.verdict,
    findings: report.findings.filter((_, index) => isOpen(index)),
    unresolved: report.unresolved.filter((_, index) => isOpen(report.findings.length + index)),
    review: {
      accepted: [...reviewed.accepted].map(([{ rule, message, suspects }, { comment, by, on }]) => ({
        rule,
        message,
        suspects,
        comment,
        by,
        on,
      })),
      lapsed: [...reviewed.lapsedAcceptances.values()].map(({ message, comment, by, on }) => ({
        message,
        comment,
        by,
        on,
      })),
      queries: [...reviewed.notes.values()].filter(({ mark }) => mark === "query"),
      changes: changes && changesText(changes, reviewed.open),
    },
  };
}
