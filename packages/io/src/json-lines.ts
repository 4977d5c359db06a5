import { parseJson } from "@fvb/taxonomy";
import { readLines } from "./read.js";

/** A value, and words for where it came from: "Line 4 of corpus.jsonl". */
export interface Located {
  value: unknown;
  where: string;
}

/**
 * Streams the values of a JSON Lines file, and passes over blank lines. A file that is one JSON array gives its
 * elements, and one that is an indented object gives that.
 */
export async function* readJsonLines(path: string): AsyncGenerator<Located> {
  const parser = new Parser(path);
  for await (const line of readLines(path)) yield* parser.take(line);
  yield* parser.end();
}

/** The same for text in memory, which `source` names. */
export function parseJsonLines(text: string, source: string): Located[] {
  const parser = new Parser(source);
  return [...text.split(/\r\n?|\n/).flatMap((line) => parser.take(line)), ...parser.end()];
}

class Parser {
  readonly #source: string;
  #number: number = 0;
  #started: boolean = false;
  /** The lines of a file that is one JSON value. */
  readonly #whole: string[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  take(line: string): Located[] {
    const where = `Line ${++this.#number} of ${this.#source}`;
    const text = line.trim();
    if (text === "") return [];
    const isPart = this.#started ? this.#whole.length > 0 : text.startsWith("[") || text === "{";
    this.#started = true;
    if (!isPart) return [{ value: parseJson(text, where), where }];
    this.#whole.push(text);
    return [];
  }

  end(): Located[] {
    const values = this.#whole.length > 0 ? [parseJson(this.#whole.join("\n"), this.#source)].flat() : [];
    return values.map((value, index) => ({ value, where: `Record ${index + 1} of ${this.#source}` }));
  }
}

/** Values as the lines of a JSON Lines file, for `writeAtomically` or a stream. */
export async function* jsonLines(values: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
