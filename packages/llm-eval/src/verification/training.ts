import { formatFigure } from "@fvb/taxonomy";
import type { BrokenRelation, InstanceLabel, LabelledInstance } from "@fvb/taxonomy/records";
import { assess } from "./assess.js";
import { parseAnswer } from "./parse-answer.js";
import { fillPrompt, resolvePrompt, usualPrompt } from "./prompts.js";

export interface ChatExample {
  messages: [{ role: "user"; content: string }, { role: "assistant"; content: string }];
}

/** An instance as a conversation for fine-tuning: the prompt that `fvb eval` sends, and a reply that earns the full reward. */
export function chatExample({ rendering, text, label }: LabelledInstance): ChatExample {
  return {
    messages: [
      { role: "user", content: fillPrompt(resolvePrompt(usualPrompt(rendering)), text) },
      { role: "assistant", content: JSON.stringify(rightAnswer(label)) },
    ],
  };
}

function rightAnswer({ status, errors, broken }: InstanceLabel): Record<string, unknown> {
  const cell = errors.flatMap(({ cells }) => cells).find(({ visible }) => visible);
  if (status !== "error" || !cell) {
    return { has_error: false, error_location: null, explanation: "The figures agree, within rounding." };
  }
  const { kind, statement, label, column, changed } = cell;
  const location =
    kind === "narrative"
      ? `${written(changed)} in: ${label}`
      : [statement, label, column, written(changed)].filter(Boolean).join(", ");
  const explanation = broken[0] ? describe(broken[0]) : `${written(changed)} should be ${written(cell.original)}.`;
  return { has_error: true, error_location: location, explanation };
}

function describe({ total, terms, computed }: BrokenRelation): string {
  const others = new Set(terms.filter(({ value }) => value).map(({ label, value }) => `${label} ${written(value)}`));
  return `${total.label} has ${written(total.value)}, which does not agree with ${written(computed)} from ${[...others].join("; ")}.`;
}

function written(value: number): string {
  return `${value < 0 ? "-" : ""}${formatFigure(Math.abs(value))}`;
}

/**
 * For reinforcement learning: 1 for the right verdict and, where there is a mistake, its cell named first; a half for
 * a mistake that is flagged and not placed; otherwise 0. A change that does not show counts as none.
 */
export function reward(instance: LabelledInstance, reply: string): number {
  const answer = parseAnswer(reply);
  const { status } = instance.label;
  if (status !== "error")
    return Number(answer?.verdict === "clean" || (status !== "clean" && answer?.verdict === "insufficient"));
  if (answer?.verdict !== "error") return 0;
  return assess(instance, { ...answer, explanation: undefined }).locatedRank === 1 ? 1 : 0.5;
}
