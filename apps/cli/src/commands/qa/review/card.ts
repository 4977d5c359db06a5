import { checkFigures, type Evidence, REVIEW_GUIDE, sourceOf, supportingLines } from "@fvb/llm-eval";
import type { Question } from "@fvb/taxonomy/records";
import { markFigures } from "../../ask/text.js";

/** Of each chunk, so that a question and its evidence fit on one screen. */
const LINES_SHOWN = 4;

export function guideText(): string {
  const criteria = Object.values(REVIEW_GUIDE).map((text, at) => `  ${at + 1}. ${text}`);
  return `Accept a question only if:\n${criteria.join("\n")}\n`;
}

/** `chunks` holds the gold chunks in order, and is empty without an index. */
export function cardText(question: Question, chunks: readonly (Evidence | undefined)[]): string {
  const { id, track, answer, keyPoints, goldIds, review } = question;
  const texts = chunks.map((chunk) => chunk?.text ?? "");
  const figures = texts.some(Boolean) ? checkFigures(answer, texts, { citations: false }) : [];
  const evidence = goldIds.map((goldId, at) => {
    const chunk = chunks[at];
    if (!chunk) return `Chunk ${goldId}: ${chunks.length > 0 ? "not in the index" : "give --index to see it"}`;
    const lines = supportingLines(answer, chunk.text, LINES_SHOWN).map((line) => `\n  > ${line}`);
    return `Chunk ${goldId}: ${sourceOf(chunk)}${lines.join("")}`;
  });
  return [
    `${id} (${track}${review ? `, ${review.decision}` : ""})`,
    `Question: ${question.question}`,
    `Answer: ${markFigures(answer, figures)}`,
    ...figures.flatMap(({ text, calculation }) => (calculation ? [`  ${text} is ${calculation}`] : [])),
    `Key points:${keyPoints.map((point) => `\n  - ${point}`).join("")}`,
    ...evidence,
  ].join("\n");
}
