import { styleText } from "node:util";
import { type Paint, reviewedReport, VERDICT_FORMATS, type VerifiedDocument } from "@fvb/report";
import { uncheckedCells } from "@fvb/rules";
import type { Verdict } from "@fvb/taxonomy";
import type { Settings } from "./result.js";

/** All that is kept of a checked document. Only a page needs it whole, so otherwise memory stays flat over thousands. */
export interface Outcome {
  verdict: Verdict;
  text?: string;
  document?: VerifiedDocument;
}

const inColour: Paint = (style, text) => styleText(style, text, { validateStream: false });

export function outcomeOf(document: VerifiedDocument, { format, colour, unchecked, review }: Settings): Outcome {
  const { set, prior } = document;
  const report = reviewedReport(document, review);
  if (format === "html") return { verdict: report.verdict, document };
  const options = {
    unchecked: unchecked && set ? uncheckedCells(set, report, prior) : undefined,
    paint: colour ? inColour : undefined,
  };
  return { verdict: report.verdict, text: VERDICT_FORMATS[format].document({ ...document, report }, options) };
}
