import { parseStatements, type StatementSet } from "@fvb/taxonomy";

/** The statement model itself, or a model's answer in any shape, with or without chat around it. */
export function readJson(text: string): StatementSet {
  return parseStatements(text);
}
