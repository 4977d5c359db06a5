import { parseJson } from "@fvb/taxonomy";
import { readLines } from "./read.js";

/** A value, and words for where it came from: "Line 4 of corpus.jsonl". */
export interface Located {
  value: unknown;
  where: string;
}

/** Streams the values of a JSON Lines file, and passes over blank lines. A file that is one JSON array gives its elements. */
export async function* readJsonLines(path: string): AsyncGenerator<Located> {
  let number = 0;
  let started = false;
  const array: string[] = [];
  for await (const line of readLines(path)) {
    const where = `Line ${++number} of ${path}`;
    const text = line.trim();
    if (array.length > 0 || (!started && text.startsWith("["))) array.push(text);
    else if (text !== "") {
      started = true;
      yield { value: parseJson(text, where), where };
    }
  }
  if (array.length === 0) return;
  const elements = parseJson(array.join("\n"), path) as unknown[];
  yield* elements.map((value, index) => ({ value, where: `Record ${index + 1} of ${path}` }));
}

/** Values as the lines of a JSON Lines file, for `writeAtomically` or a stream. */
export async function* jsonLines(values: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
