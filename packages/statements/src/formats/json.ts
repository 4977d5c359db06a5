import { FvbError, parseStatements, type StatementSet } from "@fvb/taxonomy";

/** The statement model itself, in full or as written by hand. */
export function readJson(text: string): StatementSet {
  return parseStatements(parseJson(text));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new FvbError(
      "input",
      `The file is not valid JSON, or is cut off: ${(cause as Error).message.replace(/\s+/g, " ")}`,
      { cause },
    );
  }
}
