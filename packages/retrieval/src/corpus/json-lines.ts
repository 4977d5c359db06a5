import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { FvbError, parseJson } from "@fvb/taxonomy";

/** The longest 10-K is a tenth of this as text. */
const LONGEST_LINE: number = 64 * 2 ** 20;
const NEWLINE = 10;

/** A value, and words for where it came from: "Line 4 of corpus.jsonl". */
interface Located {
  value: unknown;
  where: string;
}

/** Streams the values of a JSON Lines file, gzipped or not. A file that is one JSON array gives its elements. */
export async function* readJsonValues(path: string): AsyncIterable<Located> {
  let number = 0;
  let started = false;
  const array: string[] = [];
  for await (const line of linesOf(path)) {
    const where = `Line ${++number} of ${path}`;
    const text = line.toString().trim();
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

/** `readline` would also break lines at U+2028, which JSON allows in a string, and has no limit on their length. */
async function* linesOf(path: string): AsyncIterable<Buffer> {
  const file = createReadStream(path, { highWaterMark: 2 ** 20 });
  const stream: Readable = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const block of stream as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, start)) {
      const piece = block.subarray(start, end);
      yield pendingBytes > 0 ? Buffer.concat([...pending, piece]) : piece;
      [pending, pendingBytes, start] = [[], 0, end + 1];
    }
    pending.push(block.subarray(start));
    pendingBytes += block.length - start;
    if (pendingBytes > LONGEST_LINE) throw new FvbError("limit", `${path} has a line of more than 64 MB.`);
  }
  yield Buffer.concat(pending);
}
