import { parseJson, parseStatements, type StatementSet } from "@fvb/taxonomy";

/** The statement model itself, in full or as written by hand. */
export function readJson(text: string): StatementSet {
  return parseStatements(parseJson(text, "The file"));
}
