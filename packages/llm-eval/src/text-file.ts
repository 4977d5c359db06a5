import { readFile } from "node:fs/promises";
import { decodeText } from "@fvb/statements";
import { FvbError } from "@fvb/taxonomy";

/** A file of the user's, as an editor or a spreadsheet saved it. */
export async function readTextFile(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: Error) => {
    throw new FvbError("input", `Cannot read ${path}: ${error.message.split(",")[0]}`, { cause: error });
  });
  return decodeText(bytes);
}
