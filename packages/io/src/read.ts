import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { FvbError } from "@fvb/taxonomy";
import { fileError } from "./file-error.js";
import { decoderFor } from "./text.js";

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
    if (rest.length > LONGEST_LINE) throw new FvbError("limit", `${path} has a line of more than 128 MB`);
    for (const line of lines) yield line.endsWith("\r") ? line.slice(0, -1) : line;
  }
  if (rest) yield rest;
}

async function* piecesOf(path: string): AsyncGenerator<string> {
  const file = createReadStream(path, { highWaterMark: BLOCK_BYTES });
  const blocks = /\.gz$/i.test(path) ? pipeline(file, createGunzip({ chunkSize: BLOCK_BYTES }), () => {}) : file;
  try {
    yield* decoded(blocks);
  } catch (error) {
    throw fileError(error, "read", path);
  }
}

/** ASCII says nothing of the encoding, and may go on for gigabytes. The first block that is more than that decides. */
async function* decoded(blocks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: Awaited<ReturnType<typeof decoderFor>> | undefined;
  let held: Buffer | undefined;
  for await (const block of blocks) {
    if (decoder) yield decoder.decode(block, { stream: true });
    else if (held) {
      // With the next block, since its one telling character may be cut in two.
      const sample = Buffer.concat([held, block]);
      decoder = await decoderFor(sample);
      yield decoder.decode(sample, { stream: true });
    } else if (isAscii(block) && !block.includes(0)) yield block.toString("latin1");
    else held = block;
  }
  if (decoder) yield decoder.decode();
  else if (held) yield (await decoderFor(held)).decode(held);
}
