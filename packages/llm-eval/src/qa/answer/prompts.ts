import type { Track } from "@fvb/taxonomy/records";
import { type Fitted, showEvidence } from "../fit.js";

const TRACK_ADVICE: Readonly<Record<Track, string>> = {
  DR: "Give the exact details asked for, and show any calculation.",
  EC: "Keep each company's facts apart, then say how the companies differ.",
  LT: "Say which period each fact belongs to, then what changed over time.",
};

/** Takes the question's text alone, so that no gold answer or key point can reach the answering model. */
export function answerPrompt(question: string, track: Track, evidence: readonly Fitted[] | undefined): string {
  const ground = evidence
    ? "Rely on the passages above. Where they do not settle something, say so."
    : "Where you do not know something, say so.";
  return [
    "You are a financial analyst answering a question about SEC filings.",
    ...(evidence ? [showEvidence(evidence) || "No passage was found."] : []),
    `${ground} ${TRACK_ADVICE[track]} Give every figure with its unit and period.`,
    `Question: ${question}`,
  ].join("\n\n");
}

export function askPrompt(question: string, evidence: readonly Fitted[]): string {
  return [
    "You are a financial analyst. Answer a question from these numbered passages of SEC filings.",
    showEvidence(evidence),
    "Use the passages and nothing else; where they do not settle the question, say so. Write plain text. End each " +
      "sentence with the number of the passage that it rests on, in square brackets. Give every figure with its " +
      "unit and period, and for a figure that you calculate, also the figures that it comes from.",
    `Question: ${question}`,
  ].join("\n\n");
}
