import type { Suspect, Verdict } from "@fvb/taxonomy";
import type { ReviewedDocument } from "../review/report.js";

/** How many documents got each verdict. */
export type VerdictTally = Record<Verdict, number>;

/** As `styleText` of `node:util`. */
export type Paint = (style: "bold" | "dim" | "green" | "red" | "yellow", text: string) => string;

export interface VerdictOptions {
  /** Figures to list as unchecked, as `uncheckedCells` of `@fvb/rules` gives them. */
  unchecked?: readonly Suspect[] | undefined;
  /** Colours the text format. */
  paint?: Paint | undefined;
}

/** A format that is printed a document at a time, so that a batch of any size can be streamed. */
export interface VerdictFormat {
  head: string;
  document(document: ReviewedDocument, options?: VerdictOptions): string;
  tail(tally: VerdictTally): string;
}
