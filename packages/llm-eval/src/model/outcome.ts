import type { Call } from "@fvb/taxonomy/records";
import { withoutThinking } from "../reply.js";
import { estimateTokens } from "./cost.js";
import type { CallOutcome, ModelQuestion } from "./types.js";

/** Anthropic's `pause_turn` and Gemini's `OTHER` end an answer early, though the SDK does not say so. */
const ENDED_EARLY: readonly unknown[] = ["pause_turn", "OTHER"];

const DECLINES =
  /^(?:(?:i['’]m|i am) (?:sorry|afraid)|sorry|i apologi[sz]e|unfortunately)?[,. ]*(?:but )?i(?: can(?:not|['’]t)| won['’]t| will not|(?:['’]m| am) (?:unable|not able) to) (?:help|assist|comply|fulfil+)\b/i;
/** A longer reply that opens with an apology goes on to answer. */
const LONGEST_REFUSAL = 300;

/** Half of the smallest window in use. A count below it says that a server does not count, and not that it cut. */
const LEAST_KEPT_TOKENS = 1024;
/** No tokeniser joins two words, or more than three digits. */
const AT_LEAST_A_TOKEN = /\p{L}+|\d{1,3}|(?<=\d)[,.](?=\d)/gu;

/**
 * Ollama drops what does not fit its window, and answers all the same. Only the count of the prompt's tokens shows it:
 * it is fewer than the prompt can have, or is just the window or half of it, with two or three tokens of the opening.
 */
function lostItsPrompt({ system = "", prompt = "", usage, fingerprint }: Call): boolean {
  const [text, read] = [`${system} ${prompt}`, usage?.inputTokens ?? 0];
  if (read < LEAST_KEPT_TOKENS) return false;
  const fillsWindow = read >= 2048 && [0, 2, 3].some((opening) => Number.isInteger(Math.log2(read - opening)));
  if (fillsWindow && (fingerprint === "fp_ollama" || read < 0.75 * estimateTokens(text))) return true;
  return read < (text.match(AT_LEAST_A_TOKEN)?.length ?? 0);
}

/** Decides whether an answered call can be scored. */
export function outcomeOfCall<Value>(call: Call, parse: ModelQuestion<Value>["parse"]): CallOutcome<Value> {
  if (lostItsPrompt(call)) {
    const needed = estimateTokens(`${call.system ?? ""}${call.prompt}`);
    const reason = `The server read only ${call.usage?.inputTokens} of about ${needed} prompt tokens. Raise its context length: for Ollama, set OLLAMA_CONTEXT_LENGTH where it is served`;
    return { status: "failed", reason, call };
  }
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
