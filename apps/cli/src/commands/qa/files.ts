import { existsSync } from "node:fs";
import { jsonLines } from "@fvb/io";
import { parseQuestions, readTextFile } from "@fvb/llm-eval";
import type { Question } from "@fvb/taxonomy/records";
import { writeOutput } from "../../support/output.js";

export async function readQuestions(path: string): Promise<Question[]> {
  return parseQuestions(await readTextFile(path), path);
}

/** The questions in a file that need not exist yet. */
export async function readQuestionsIfAny(path: string): Promise<Question[]> {
  const text = existsSync(path) ? await readTextFile(path) : "";
  return text.trim() === "" ? [] : parseQuestions(text, path);
}

export function writeQuestions(path: string, questions: readonly Question[]): Promise<void> {
  return writeOutput(path, jsonLines(questions));
}
