import { withoutCitations } from "../figures/citations.js";
import { type Fitted, showEvidence } from "../fit.js";
import type { Brief } from "./plan.js";

export interface DraftQuestion {
  question: string;
  answer: string;
}

const STAND_ALONE =
  "The question will be asked of someone who has not seen this text: name each company and fiscal year in it, do " +
  'not speak of "the passage" or "the summary", and do not give the answer away.';

const ONLY_A_PART =
  "Only a part of the filing's section was read, so what is not shown here may still be in the filing.";

function subjectOf({ focus, partial }: Brief): string {
  return (partial && focus.aboutAPart) || focus.about;
}

function angleOf(brief: Brief): string {
  const angle = `Its subject is ${subjectOf(brief)}. Ask as ${brief.perspective} would, about ${brief.emphasis} if the text allows.`;
  if (!brief.partial) return angle;
  return `${angle} ${ONLY_A_PART} Neither ask nor say that anything is new, dropped, missing, or in one filing alone.`;
}

export function detailQuestionPrompt(brief: Brief, sources: readonly Fitted[]): string {
  return [
    "Write one analytical question that this passage of an SEC filing answers in full.",
    showEvidence(sources),
    `${angleOf(brief)} It must turn on details that are particular to this passage. ${STAND_ALONE}`,
    "Reply with one line in this form:\nQ1: <the question>",
  ].join("\n\n");
}

export function detailAnswerPrompt(question: string, sources: readonly Fitted[]): string {
  return [
    "Write the reference answer to a question, from this passage of an SEC filing and nothing else.",
    showEvidence(sources),
    "Give figures in the passage's own units, show each calculation, and add no opinion. Reply with the answer alone.",
    `Question: ${question}`,
  ].join("\n\n");
}

export function summaryPrompt(brief: Brief, source: Fitted): string {
  return [
    "Summarise this section of an SEC filing, for comparison with others like it.",
    showEvidence([source]),
    `Cover ${subjectOf(brief)}. Keep names, dates and figures exactly as they stand, with their units, and add nothing. ` +
      "Reply with a list of at most fifteen facts.",
  ].join("\n\n");
}

function taskOf({ track, focus }: Brief): string {
  if (track === "LT") return "tracks what changed at this company over these fiscal years";
  if (focus.items.length === 1) return "compares these companies on one narrow point";
  return "compares these companies by connecting facts from different items of their annual reports";
}

export function pairPrompt(brief: Brief, summaries: readonly Pick<Fitted, "source" | "text">[]): string {
  return [
    `From these numbered summaries of SEC filings, write one question that ${taskOf(brief)}, and its reference answer.`,
    ...summaries.map(({ source, text }, at) => `[${at + 1}] ${source}\n${withoutCitations(text)}`),
    `${angleOf(brief)} Ask only about what every summary reports on. ${STAND_ALONE}`,
    "The answer must use a fact from every summary, followed by the summary's number in square brackets. Give " +
      "figures in their own units, show each calculation, and add nothing from elsewhere.",
    'Reply with one JSON object in this form:\n{"question": "<the question>", "answer": "<the answer>"}',
  ].join("\n\n");
}

export function keyPointsPrompt({ question, answer }: DraftQuestion): string {
  return [
    "List the key points of this reference answer: the facts without which an answer to the question is incomplete.",
    `Question: ${question}`,
    `Reference answer: ${answer}`,
    "Give one to six. Write each as a statement that holds its own figures, names and periods.",
    'Reply with one JSON object in this form:\n{"key_points": ["<a key point>", "<another>"]}',
  ].join("\n\n");
}

export function checkPrompt({ question, answer }: DraftQuestion, sources: readonly Fitted[], partial: boolean): string {
  return [
    "Check a question and its proposed answer against the numbered passages of SEC filings that they were written from.",
    showEvidence(sources),
    `Question: ${question}`,
    `Proposed answer: ${answer}`,
    ...(partial ? [`${ONLY_A_PART} An answer that rests on something being new or absent is INCORRECT.`] : []),
    `Use no outside knowledge, and redo every calculation. Choose one label:
- CORRECT: the passages support all of the answer, it settles the question, and each passage adds a fact to it.
- PARTIAL: it is supported but incomplete, or a passage only gives background.
- INCORRECT: a figure, unit, period or step of logic is wrong, or it infers what the passages do not say.
- FAILURE: the question cannot be answered from the passages, or the answer is off the topic.`,
    "Reply with one JSON object in this form:\n" +
      '{"explanation": "<one sentence>", "unused_passages": [<numbers of the passages that add nothing>], "label": "<label>"}',
  ].join("\n\n");
}
