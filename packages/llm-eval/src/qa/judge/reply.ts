import {
  type Grade,
  LIKERT_DIMENSIONS,
  type LikertDimension,
  QA_ERROR_CODES,
  QA_ERROR_TYPES,
  type QaErrorCode,
} from "@fvb/taxonomy/records";
import { explanationIn, type Fields, fieldsOf, firstField, labelledFields } from "../replies.js";

/** The names that we ask for, then the paper's. */
const DIMENSION_FIELDS: Readonly<Record<LikertDimension, readonly string[]>> = {
  coverage: ["coverage", "informationcoverage"],
  reasoning: ["reasoning", "reasoningchain", "reasoningquality"],
  consistency: ["consistency", "factualconsistency"],
  clarity: ["clarity", "clarityofexpression"],
  depth: ["depth", "analyticaldepth", "analysisdepth"],
};

/** A grade needs its label. Any other part that is missing or out of range is left out, never made up. */
export function parseGrade(text: string, keyPoints: number): Grade | undefined {
  const reply = labelledFields(text);
  if (!reply) return undefined;
  const { label, fields } = reply;
  return {
    label,
    covered: coverageIn(fields, keyPoints),
    likert: likertIn(fields),
    errors: label === "correct" ? [] : errorsIn(fields),
    explanation: explanationIn(fields),
  };
}

function likertIn(fields: Fields): Grade["likert"] {
  const given = { ...fields, ...fieldsOf(firstField(fields, ["scores", "likert", "likertscores", "dimensions"])) };
  const scores = LIKERT_DIMENSIONS.flatMap((dimension) => {
    const field = firstField(given, DIMENSION_FIELDS[dimension]);
    const score = Number(/^(\d(?:\.\d+)?)(?: ?\/ ?5)?,?$/.exec(String(fieldsOf(field).score ?? field))?.[1]);
    return score >= 1 && score <= 5 ? [[dimension, score] as const] : [];
  });
  return scores.length > 0 ? Object.fromEntries(scores) : undefined;
}

/** A list of another length cannot be lined up with the key points. */
function coverageIn(fields: Fields, keyPoints: number): Grade["covered"] {
  const field = firstField(fields, ["keypoints", "keypointscovered", "keypointcoverage", "covered"]) ?? [];
  const list = typeof field === "string" ? (field.match(/\w+/g) ?? []) : Object.values(field);
  if (list.length !== keyPoints) return Array(keyPoints).fill(null);
  return list.map((entry) => {
    const word = String(fieldsOf(entry).covered ?? entry).toLowerCase();
    if (["true", "yes", "covered"].includes(word)) return true;
    return ["false", "no", "missing"].includes(word) ? false : null;
  });
}

/** By code or by name. Retrieval errors are computed, so a judge's word on them is not taken. */
function errorsIn(fields: Fields): QaErrorCode[] {
  const text = JSON.stringify(
    firstField(fields, ["errors", "errortypes", "errortype", "errorcodes"]) ?? "",
  ).toLowerCase();
  const codes = (text.match(/\b[b-d]\d(?:[-.–_]\d)?\b/g) ?? []).map((code) => code.toUpperCase().replace(/[.–_]/, "-"));
  const named = QA_ERROR_CODES.filter((code) => {
    const { name, category } = QA_ERROR_TYPES[code];
    return category !== "retrieval" && (codes.includes(code) || text.includes(name.toLowerCase()));
  });
  const parents = [...named, ...codes].map((code) => code.slice(0, 2));
  return QA_ERROR_CODES.filter((code) => named.includes(code) || parents.includes(code));
}
