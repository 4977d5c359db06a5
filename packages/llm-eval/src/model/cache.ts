import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Call, callSchema } from "@fvb/taxonomy/records";

/** Each version of the cache's format has its own folder. */
const FORMAT_FOLDER = "v1";

/** A long text goes apart from the rest, to spare escaping it. */
export function digest(value: unknown, text: string = ""): string {
  return createHash("sha256").update(JSON.stringify(value)).update(text).digest("hex");
}

/** A file for each answer. Processes can share the folder unlocked, since a half-written file is never valid JSON. */
export class AnswerCache {
  readonly #folder: string;
  #onNotice: ((message: string) => void) | undefined;

  constructor(folder: string, onNotice?: (message: string) => void) {
    this.#folder = join(folder, FORMAT_FOLDER);
    this.#onNotice = onNotice;
  }

  /** A file that is damaged or cannot be read is a miss. */
  read(key: string, since?: number): Call | undefined {
    const path = this.#pathOf(key);
    try {
      if (!existsSync(path) || (since && statSync(path).mtimeMs < since)) return undefined;
      return callSchema.parse(JSON.parse(readFileSync(path, "utf8")));
    } catch {
      return undefined;
    }
  }

  /** A failure to write stops nothing, since the run's log holds the answer too. */
  write(key: string, { prompt: _, system: __, ...answer }: Call): void {
    const path = this.#pathOf(key);
    try {
      if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, JSON.stringify(answer));
    } catch (error) {
      this.#onNotice?.(`Answers are not being cached: ${(error as Error).message}`);
      this.#onNotice = undefined;
    }
  }

  #pathOf(key: string): string {
    return join(this.#folder, key.slice(0, 2), `${key}.json`);
  }
}
