import { findMentions, parseAs } from "@fvb/taxonomy";
import { type Question, questionSchema, type Review, type ReviewCriterion } from "@fvb/taxonomy/records";
import { termsOf } from "../terms.js";
import { findPrinted, restates } from "./figures/printed.js";

/** What a reviewer confirms, after Fin-RATE's appendix H. */
export const REVIEW_GUIDE: Readonly<Record<ReviewCriterion, string>> = {
  facts: "The filing states all that the answer says, with no outside knowledge or added opinion.",
  contribution: "Each chunk gives a fact that the answer uses, and is not only background or a repeat.",
  figures: "Every figure, calculation, period, unit and scale can be reproduced from the chunks.",
};

type QuestionEdits = Partial<Pick<Question, "question" | "answer" | "keyPoints" | "goldIds">>;

/** The question as a person left it. A rejected one stays in the data, and out of every run. */
export function applyReview(question: Question, review: Review, edits: QuestionEdits = {}): Question {
  return parseAs(questionSchema, { ...question, ...edits, checkedBy: "person", review }, "The edited question");
}

/** A figure says more of where a claim comes from than a word does. */
const FIGURE_WEIGHT = 4;

/** The lines of a chunk that have most in common with an answer, in their own order. */
export function supportingLines(answer: string, chunk: string, count: number): string[] {
  const [terms, figures] = [termsOf(answer), findMentions(answer)];
  const scored = chunk.split(/\n|(?<=[a-z)]\.) (?=[A-Z])/).map((line, at) => {
    const printed = findPrinted(line);
    const shared = figures.filter((figure) => printed.some((each) => restates(figure, each))).length;
    return {
      line,
      at,
      score: shared * FIGURE_WEIGHT + Math.sqrt([...termsOf(line)].filter((term) => terms.has(term)).length),
    };
  });
  const best = scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
  return best.sort((a, b) => a.at - b.at).map(({ line }) => line.trim());
}
