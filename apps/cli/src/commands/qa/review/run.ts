import { applyReview, QuestionFile, readQuestions } from "@fvb/llm-eval";
import { openIndex, type SearchIndex } from "@fvb/retrieval";
import type { Question } from "@fvb/taxonomy/records";
import { printable, writeOutput } from "../../../support/output.js";
import { cardText, guideText } from "./card.js";
import { Dialogue } from "./dialogue.js";

export interface ReviewFlags {
  index?: string;
  out?: string;
  reviewer?: string;
  all?: boolean;
}

function print(text: string): Promise<void> {
  return writeOutput(undefined, printable(`${text}\n`));
}

async function review(
  questions: Question[],
  file: QuestionFile,
  index: SearchIndex | undefined,
  flags: ReviewFlags,
): Promise<void> {
  const waiting = (await file.read(questions)).filter(({ checkedBy }) => flags.all || checkedBy !== "person");
  const dialogue = new Dialogue();
  try {
    if (waiting.length > 0) await print(guideText());
    for (const [at, question] of waiting.entries()) {
      const chunks = (await index?.get(question.goldIds)) ?? [];
      await print(`\n${at + 1} of ${waiting.length}: ${cardText(question, chunks)}`);
      const decision = await dialogue.decide(question, () => print(chunks.map((chunk) => chunk?.text).join("\n\n")));
      if (decision === "quit") return;
      if (decision === "skip") continue;
      const signed = { ...decision.review, reviewer: flags.reviewer, at: new Date().toISOString() };
      await file.save(questions, applyReview(question, signed, decision.edits));
    }
  } finally {
    dialogue.close();
  }
}

export async function runReview(path: string, flags: ReviewFlags): Promise<void> {
  const [questions, file] = [await readQuestions(path), new QuestionFile(flags.out ?? path)];
  const index = flags.index === undefined ? undefined : await openIndex(flags.index);
  await review(questions, file, index, flags).finally(() => index?.close());
  const decisions = (await file.read(questions)).map(({ review }) => review?.decision ?? "not reviewed");
  const counts = ["accepted", "edited", "rejected", "not reviewed"].map(
    (word) => `${decisions.filter((each) => each === word).length} ${word}`,
  );
  await print(`\n${counts.join(", ")}.`);
}
