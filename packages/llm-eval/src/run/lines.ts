import { createReadStream } from "node:fs";
import { FvbError } from "@fvb/taxonomy";

const MAX_LINE_CHARACTERS = 2 ** 27;

/** Streams a file's lines. Only a line feed ends one: `readline` also breaks at separators that JSON strings may hold. */
export async function* readLines(path: string): AsyncGenerator<string> {
  let rest: string | undefined;
  try {
    for await (const chunk of createReadStream(path, { encoding: "utf8", highWaterMark: 2 ** 18 })) {
      const lines = (rest === undefined ? chunk.replace(/^\uFEFF/, "") : chunk).split("\n");
      lines[0] = (rest ?? "") + lines[0];
      rest = lines.pop() as string;
      if (rest.length > MAX_LINE_CHARACTERS) throw new FvbError("limit", `${path} has a line of more than 128 MB`);
      yield* lines;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new FvbError("input", `${path} does not exist`, { cause: error });
    if (code === "EISDIR") throw new FvbError("input", `${path} is a folder, not a file`, { cause: error });
    throw error;
  }
  if (rest) yield rest;
}
