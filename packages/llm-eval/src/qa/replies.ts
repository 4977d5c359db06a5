import { QA_LABELS, type QaLabel } from "@fvb/taxonomy/records";
import * as z from "zod";
import { findJson } from "../reply.js";

export type Fields = Record<string, unknown>;

/** Models vary the case and the separators of the keys that they were given: `Key Points`, `keyPoints`. */
export function fieldsOf(value: unknown): Fields {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return Object.fromEntries(entries.map(([key, field]) => [key.toLowerCase().replace(/[^a-z\d]/g, ""), field]));
}

export function firstField(fields: Fields, names: readonly string[]): unknown {
  return names.map((name) => fields[name]).find((field) => field !== undefined && field !== null);
}

/** The last JSON object in a reply from which `read` gets a value, however deep it is wrapped. */
export function readJsonReply<Value>(text: string, read: (fields: Fields) => Value | undefined): Value | undefined {
  const schema = z
    .unknown()
    .transform((value) => read(fieldsOf(value)))
    .refine((value) => value !== undefined);
  return findJson(text, schema)?.value;
}

/** A reply's `Name: value` lines, for a model that wrote no JSON. A later line replaces an earlier one. */
function lineFields(text: string): Fields {
  const lines = text.replace(/[*_`"]/g, "").matchAll(/^[ \t#>{\d.-]{0,8}([a-z][a-z ]{1,30})[:=](.+)$/gim);
  return fieldsOf(Object.fromEntries([...lines].map(([, name, value]) => [name, value?.trim()])));
}

const LABEL_FIELDS: readonly string[] = [
  "label",
  "finallabel",
  "verdict",
  "correctness",
  "grade",
  "judgment",
  "judgement",
  "result",
];
const LABEL =
  /^\W{0,4}(partial(?:ly)?(?:[ _-]correct)?|incorrect|correct|failure)\b(?! ?[|/?]| or\b|,? (?:partial|incorrect)\b)/i;

/** Only a label that stands alone counts. Looking for the word in prose would read "not correct" as correct. */
function labelIn(fields: Fields): QaLabel | undefined {
  const words = LABEL_FIELDS.map((name) => fields[name]).filter((field) => typeof field === "string");
  const word = words.map((field) => LABEL.exec(field)?.[1]?.toLowerCase()).find(Boolean);
  return QA_LABELS.find((label) => word?.startsWith(label));
}

/** The fields of a reply that gives one of the four labels: as JSON, as lines, or as a first line of one word. */
export function labelledFields(text: string): { label: QaLabel; fields: Fields } | undefined {
  const read = (fields: Fields): { label: QaLabel; fields: Fields } | undefined => {
    const label = labelIn(fields);
    return label && { label, fields };
  };
  const opening = /^\W{0,4}([a-z]+(?: correct)?)[*.:!]{0,4}[ \t]*(?:\n|$)/i.exec(text)?.[1];
  return readJsonReply(text, read) ?? read({ label: opening, ...lineFields(text) });
}

export function explanationIn(fields: Fields): string | undefined {
  const text = firstField(fields, ["explanation", "reason", "rationale", "justification", "analysis"]);
  return typeof text === "string" ? text : undefined;
}
