import { details } from "../words.js";
import type { Decision } from "./file.js";
import type { ReviewedReport } from "./report.js";

/** "Agreed to the ledger (AB, 2025-03-14)". */
export function decisionText({ comment, by, on }: Decision): string {
  const signed = [by, on].filter(Boolean).join(", ");
  return [comment, signed && `(${signed})`].filter(Boolean).join(" ");
}

/** What a review did to a report, a paragraph for each decision. */
export function reviewLines({ review }: ReviewedReport): string[] {
  if (!review) return [];
  return [
    ...review.lapsed.map(
      (each) => `No longer accepted, since its figures changed: ${each.message} Comment: ${decisionText(each)}`,
    ),
    ...review.accepted.map((each) => `Accepted: ${each.message} Comment: ${decisionText(each)}`),
    ...review.queries.map(
      ({ figure: { table, row, column }, ...each }) => `Queried: ${details(row, table, column)}. ${decisionText(each)}`,
    ),
    ...(review.changes ? [review.changes] : []),
  ];
}
