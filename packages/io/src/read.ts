import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { FvbError } from "@fvb/taxonomy";
import { fileError } from "./file-error.js";
import { decodeText } from "./text.js";

const LINE_FEED = 10;
/** Four times Node's default, for fewer turns of the stream on a large corpus. */
const BLOCK_BYTES: number = 2 ** 18;
/** The longest 10-K is a twentieth of this as text. */
const LONGEST_LINE: number = 2 ** 27;

/** A text file as an editor or a spreadsheet saved it: in UTF-8, UTF-16 or Windows-1252, and gzipped if it ends in `.gz`. */
export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const piece of piecesOf(path)) text += piece;
  return text;
}

/**
 * Streams the lines of such a file, without their endings. `readline` would also break them at U+2028, which JSON
 * allows in a string, and has no limit on their length.
 */
export async function* readLines(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const piece of piecesOf(path)) {
    const lines = piece.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    if (rest.length > LONGEST_LINE) throw tooLong(path);
    for (const line of lines) yield line.endsWith("\r") ? line.slice(0, -1) : line;
  }
  if (rest) yield rest;
}

async function* piecesOf(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: BLOCK_BYTES });
  const blocks = /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: BLOCK_BYTES }), () => {}) : file;
  try {
    yield* decoded(blocks, path);
  } catch (error) {
    throw fileError(error, "read", path);
  }
}

/** A byte-order mark speaks for the whole file. Without one, whole lines are decoded as they come. */
async function* decoded(blocks: AsyncIterable<Buffer>, path: string): AsyncGenerator<string> {
  let marked: InstanceType<typeof TextDecoder> | null | undefined;
  let unended: Buffer[] = [];
  let unendedBytes = 0;
  for await (const block of blocks) {
    if (marked === undefined) {
      const encoding = getBOMEncoding(block);
      marked = encoding && new TextDecoder(encoding);
    }
    if (marked) {
      yield marked.decode(block, { stream: true });
      continue;
    }
    const end = block.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      yield await decodeText(Buffer.concat([...unended, block.subarray(0, end)]));
      [unended, unendedBytes] = [[], 0];
    }
    unended.push(block.subarray(end));
    unendedBytes += block.length - end;
    if (unendedBytes > LONGEST_LINE) throw tooLong(path);
  }
  yield marked ? marked.decode() : await decodeText(Buffer.concat(unended));
}

function tooLong(path: string): FvbError {
  return new FvbError("limit", `${path} has a line of more than 128 MB`);
}
