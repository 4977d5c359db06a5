import { parseJson } from "@fvb/taxonomy";

export interface JsonRecord {
  value: unknown;
  /** "Line 4 of questions.jsonl", for an error message. */
  where: string;
}

/** The records of a JSON array, of JSON Lines, or of one JSON object. */
export function parseJsonRecords(text: string, source: string): JsonRecord[] {
  const trimmed = text.trim();
  if (trimmed.startsWith("[") || /^\{\s*?\n/.test(trimmed)) {
    return [parseJson(trimmed, source)].flat().map((value, at) => ({ value, where: `Record ${at + 1} of ${source}` }));
  }
  return text.split(/\r\n?|\n/).flatMap((line, at) => {
    const where = `Line ${at + 1} of ${source}`;
    return line.trim() === "" ? [] : [{ value: parseJson(line.trim(), where), where }];
  });
}
