import { existsSync } from "node:fs";
import { jsonLines, readText, writeAtomically } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import type { Question } from "@fvb/taxonomy/records";
import { isInOurFormat, parseQuestions } from "./questions.js";

export async function readQuestions(path: string): Promise<Question[]> {
  return parseQuestions(await readText(path), path);
}

/** A file that questions are saved to. It is read again for each change, since others may write to it meanwhile. */
export class QuestionFile {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Its questions, as they may have been edited, and then those of `others` that it lacks. It need not exist. */
  async read(others: readonly Question[] = []): Promise<Question[]> {
    const text = existsSync(this.#path) ? await readText(this.#path) : "";
    const saved = text.trim() === "" ? [] : parseQuestions(text, this.#path);
    if (!isInOurFormat(text)) {
      throw new FvbError("usage", `Saving would change the format of ${this.#path}. Give --out a new file`);
    }
    const ids = new Set(saved.map(({ id }) => id));
    return [...saved, ...others.filter(({ id }) => !ids.has(id))];
  }

  /** Saves what `read` gives, with `changed` in the place of the question that has its id. */
  async save(others: readonly Question[], changed?: Question): Promise<Question[]> {
    const questions = (await this.read(others)).map((each) => (each.id === changed?.id ? changed : each));
    await writeAtomically(this.#path, jsonLines(questions));
    return questions;
  }
}
