import { FvbError } from "@fvb/taxonomy";
import type { Call, RunStatus } from "@fvb/taxonomy/records";
import type { Model } from "../../model/types.js";
import { withoutThinking } from "../../reply.js";
import type { Evidence } from "../evidence.js";
import { type CheckedFigure, checkFigures } from "../figures/check.js";
import { citationsIn } from "../figures/citations.js";
import { checkAgainstTables } from "../figures/tables.js";
import { checkedTexts, DEFAULT_CONTEXT_WINDOW, fitEvidence, roomFor } from "../fit.js";
import { askPrompt } from "./prompts.js";

interface CitedPassage {
  /** The number by which the answer cites it. */
  number: number;
  id: string;
  source: string;
  /** As it was sent. */
  text: string;
  /** Whether it was shortened to fit the window. */
  cut: boolean;
  cited: boolean;
}

export interface CheckedAnswer {
  question: string;
  status: RunStatus;
  /** Why the status is not `ok`. */
  reason?: string;
  /** Empty if there is none. A truncated answer is given as far as it goes. */
  answer: string;
  figures: CheckedFigure[];
  evidence: CitedPassage[];
  /** Numbers that the answer cites and no passage has. */
  unknownCitations: number[];
  call: Call;
}

/** Answers a question from retrieved evidence, and looks up each figure of the answer in what it cites. */
export async function askWithEvidence(
  question: string,
  evidence: readonly Evidence[],
  model: Model,
  { contextWindow = DEFAULT_CONTEXT_WINDOW }: { contextWindow?: number } = {},
): Promise<CheckedAnswer> {
  if (evidence.length === 0) throw new FvbError("input", "There is no evidence to answer from");
  const passages = evidence.map((each) => ({ ...each, text: each.passage ?? each.text }));
  const fitted = fitEvidence(passages, roomFor(askPrompt(question, []), contextWindow, model.maxTokens));
  const outcome = await model.ask({ prompt: askPrompt(question, fitted) });
  const answer = ["ok", "truncated"].includes(outcome.status) ? withoutThinking(outcome.call.text ?? "") : "";
  const cited = citationsIn(answer);
  return {
    question,
    status: outcome.status,
    reason: outcome.status === "ok" ? undefined : outcome.reason,
    answer,
    figures: await checkAgainstTables(answer, checkFigures(answer, checkedTexts(fitted)), fitted),
    evidence: fitted.map(({ evidence: { id, text: whole }, source, text }, at) => ({
      ...{ number: at + 1, id, source, text },
      cut: text.length < whole.length,
      cited: cited.includes(at + 1),
    })),
    unknownCitations: cited.filter((number) => !fitted[number - 1]),
    call: outcome.call,
  };
}
