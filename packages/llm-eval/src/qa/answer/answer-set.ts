import { basename } from "node:path";
import { readText } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import { type AnswerRecord, answerRecordSchema, QA_TASKS, type RunHeader } from "@fvb/taxonomy/records";
import { digest } from "../../model/cache.js";
import { readRun } from "../../run/history.js";
import { isRunLog } from "../../run/log-file.js";
import { parseAuthorsAnswers } from "../questions.js";

/** One system's answers, without their calls. */
export interface AnswerSet extends Pick<RunHeader, "name" | "system" | "settings" | "expected"> {
  records: AnswerRecord[];
}

/** Reads a log of `answerQuestions`, or a file in the authors' answer format. */
export async function readAnswers(path: string): Promise<AnswerSet> {
  if (!isRunLog(path)) return readAuthorsAnswers(path);
  const { header, records } = await readRun(path, (record, where, { task }) => {
    if (task !== QA_TASKS.answer) throw new FvbError("usage", `Expected answers, but ${path} is a run of "${task}"`);
    return { ...parseAs(answerRecordSchema, record, where), call: undefined };
  });
  // A log is in the order that replies arrived.
  const { compare } = new Intl.Collator("en", { numeric: true });
  return { ...header, records: records.sort((a, b) => a.repeat - b.repeat || compare(a.id, b.id)) };
}

async function readAuthorsAnswers(path: string): Promise<AnswerSet> {
  const answers = parseAuthorsAnswers(await readText(path), path);
  const records = answers.map(
    (answered): AnswerRecord => ({
      ...{ kind: "answer", id: answered.question.id, repeat: 0 },
      ...(answered.answer === undefined ? { status: "failed", reason: "The file has no answer" } : { status: "ok" }),
      ...answered,
    }),
  );
  const name = basename(path).replace(/\.jsonl?$/i, "");
  return {
    name,
    system: "imported",
    settings: { answers: digest(answers.map((each) => digest(each))).slice(0, 16) },
    expected: records.length,
    records,
  };
}
