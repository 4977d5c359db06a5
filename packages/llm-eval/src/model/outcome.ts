import type { Call } from "@fvb/taxonomy/records";
import { withoutThinking } from "../reply.js";
import type { CallOutcome, ModelQuestion } from "./types.js";

/** Anthropic's `pause_turn` and Gemini's `OTHER` end an answer early, though the SDK does not say so. */
const ENDED_EARLY: readonly unknown[] = ["pause_turn", "OTHER"];

const DECLINES =
  /^(?:(?:i['’]m|i am) (?:sorry|afraid)|sorry|i apologi[sz]e|unfortunately)?[,. ]*(?:but )?i(?: can(?:not|['’]t)| won['’]t| will not|(?:['’]m| am) (?:unable|not able) to) (?:help|assist|comply|fulfil+)\b/i;
const LONGEST_REFUSAL = 300;

/** Decides whether an answered call can be scored. */
export function outcomeOf<Value>(call: Call, parse: ModelQuestion<Value>["parse"]): CallOutcome<Value> {
  const ending = call.rawFinishReason ?? call.finishReason;
  if (call.finishReason === "length" || ENDED_EARLY.includes(ending)) {
    return { status: "truncated", reason: `The answer was cut short (${ending})`, call };
  }
  const text = withoutThinking(call.text ?? "");
  if (call.finishReason === "content-filter" || (text.length < LONGEST_REFUSAL && DECLINES.test(text))) {
    return { status: "refused", reason: "The model or its provider declined to answer", call };
  }
  if (text === "") return { status: "unparsable", reason: "The answer is empty", call };
  const value = parse ? parse(text) : (text as Value);
  if (value === undefined) return { status: "unparsable", reason: "The answer is not in the form asked for", call };
  return { status: "ok", value, call };
}
