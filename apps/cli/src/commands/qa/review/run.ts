import { applyReview, isInOurFormat, readTextFile } from "@fvb/llm-eval";
import { openIndex, type SearchIndex } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { Question } from "@fvb/taxonomy/records";
import { printable, writeOutput } from "../../../support/output.js";
import { readQuestions, readQuestionsIfAny, writeQuestions } from "../files.js";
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

/** The questions as they now stand: those saved in `out`, then any others of the source. */
async function current(path: string, out: string): Promise<Question[]> {
  const saved = await readQuestionsIfAny(out);
  if (saved.length > 0 && !isInOurFormat(await readTextFile(out))) {
    throw new FvbError(
      "usage",
      `Saving would change the format of ${out}. Give --out a new file for the reviewed questions`,
    );
  }
  const ids = new Set(saved.map(({ id }) => id));
  return [...saved, ...(await readQuestions(path)).filter(({ id }) => !ids.has(id))];
}

async function review(path: string, out: string, index: SearchIndex | undefined, flags: ReviewFlags): Promise<void> {
  const waiting = (await current(path, out)).filter(({ checkedBy }) => flags.all || checkedBy !== "person");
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
      // Read again, since another reviewer or fvb qa generate may have written meanwhile.
      const questions = await current(path, out);
      await writeQuestions(
        out,
        questions.map((each) => (each.id === question.id ? applyReview(each, signed, decision.edits) : each)),
      );
    }
  } finally {
    dialogue.close();
  }
}

export async function runReview(path: string, flags: ReviewFlags): Promise<void> {
  const { out = path } = flags;
  const index = flags.index === undefined ? undefined : await openIndex(flags.index);
  await review(path, out, index, flags).finally(() => index?.close());
  const decisions = (await current(path, out)).map(({ review }) => review?.decision ?? "not reviewed");
  const counts = ["accepted", "edited", "rejected", "not reviewed"].map(
    (word) => `${decisions.filter((each) => each === word).length} ${word}`,
  );
  await print(`\n${counts.join(", ")}.`);
}
