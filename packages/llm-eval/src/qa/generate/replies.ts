import type { QaLabel } from "@fvb/taxonomy/records";
import { type Fields, firstField, labelledFields, readJsonReply } from "../replies.js";
import type { DraftQuestion } from "./prompts.js";

/** Each point goes to every judge, so a runaway list is cut. */
const MOST_KEY_POINTS = 10;
const QUESTION_MARKER = /^[ \t#*]{0,6}(?:Q\d?|Question(?: \d)?)\**[:.)]\**/im;
const ANSWER_MARKER = /^[ \t#*]{0,6}(?:A\d|A(?=:)|(?:Reference )?Answer(?: \d)?)\**[:.)]\**/im;

function textIn(fields: Fields, ...names: string[]): string | undefined {
  const field = firstField(fields, names);
  const text = Array.isArray(field) ? field[0] : field;
  return (typeof text === "string" && text.trim()) || undefined;
}

/** From JSON, from a line marked "Q1:", or else the first line that asks something. */
export function parseQuestion(text: string): string | undefined {
  const marked = text.split(QUESTION_MARKER)[1]?.trim().split("\n")[0];
  const asking = text.split("\n").find((line) => line.trim().endsWith("?"));
  const plain = (marked || asking)?.replace(/^\W*(?:\d[.)] )?|\*+/g, "").trim();
  return readJsonReply(text, (fields) => textIn(fields, "question", "q1", "questions")) ?? (plain || undefined);
}

export function parseGeneratedAnswer(text: string): string | undefined {
  const plain = (text.split(ANSWER_MARKER)[1] ?? text).split(QUESTION_MARKER)[0]?.trim();
  const isJson = /^(?:```json|\{)/.test(text);
  return readJsonReply(text, (fields) => textIn(fields, "answer", "a1")) ?? ((!isJson && plain) || undefined);
}

export function parseDraft(text: string): DraftQuestion | undefined {
  const draft = (question?: string, answer?: string): DraftQuestion | undefined =>
    question && answer ? { question, answer } : undefined;
  return (
    readJsonReply(text, (fields) => draft(textIn(fields, "question"), textIn(fields, "answer"))) ??
    (ANSWER_MARKER.test(text) ? draft(parseQuestion(text), parseGeneratedAnswer(text)) : undefined)
  );
}

/** From JSON or from a list. The prompt's own placeholders, echoed, are no key points. */
export function parseKeyPoints(text: string): string[] | undefined {
  const given = readJsonReply(text, (fields) => {
    const field = firstField(fields, ["keypoints", "points", "scoringpoints"]);
    return Array.isArray(field) ? field.filter((point) => typeof point === "string") : undefined;
  });
  const listed = [...text.matchAll(/^[ \t]{0,4}(?:[-*•]|\d{1,2}[.)]) +(.+)$/gm)].map(([, point = ""]) => point);
  const points = (given ?? listed).map((point) => point.trim()).filter((point) => !/^(?:<.*>)?$/.test(point));
  return points.length > 0 ? [...new Set(points)].slice(0, MOST_KEY_POINTS) : undefined;
}

export interface CheckerReply {
  label: QaLabel;
  /** Whether the checker named a passage that adds nothing. */
  hasUnused: boolean;
}

export function parseCheck(text: string): CheckerReply | undefined {
  const reply = labelledFields(text);
  if (!reply) return undefined;
  const unused = firstField(reply.fields, ["unusedpassages", "unused"]);
  return { label: reply.label, hasUnused: /[1-9]/.test(JSON.stringify(unused ?? "")) };
}
