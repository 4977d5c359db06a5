import { costOf } from "../model/cost.js";
import { promptTokens } from "../model/model.js";
import type { Control, Model, ModelQuestion } from "../model/types.js";

/** What a run would ask, without asking. Tokens are estimated. */
export interface CostEstimate {
  /** The calls to make: those that neither the log nor the cache can answer. */
  calls: number;
  cached: number;
  inputTokens: number;
  /** If every answer is as long as it may be. */
  maxOutputTokens: number;
  /** In US dollars, from the prompts alone up to the longest answers. Absent unless every model has a price. */
  cost?: { least: number; most: number };
}

export interface PlannedCall {
  model: Model;
  question: ModelQuestion<unknown>;
}

const NOTHING: CostEstimate = { calls: 0, cached: 0, inputTokens: 0, maxOutputTokens: 0, cost: { least: 0, most: 0 } };

export async function estimateCalls(
  calls: Iterable<PlannedCall> | AsyncIterable<PlannedCall>,
  { retryUnscored }: Pick<Control, "retryUnscored"> = {},
): Promise<CostEstimate> {
  let total = NOTHING;
  for await (const call of calls) {
    const isCached = call.model.recall(call.question, { retryUnscored }) !== undefined;
    total = addEstimates(total, isCached ? { ...NOTHING, cached: 1 } : estimateCall(call));
  }
  return total;
}

function estimateCall({ model: { maxTokens, price }, question }: PlannedCall): CostEstimate {
  const inputTokens = promptTokens(question);
  const cost = price && {
    least: costOf({ inputTokens }, price),
    most: costOf({ inputTokens, outputTokens: maxTokens }, price),
  };
  return { calls: 1, cached: 0, inputTokens, maxOutputTokens: maxTokens, cost };
}

export function addEstimates(one: CostEstimate, other: CostEstimate): CostEstimate {
  return {
    calls: one.calls + other.calls,
    cached: one.cached + other.cached,
    inputTokens: one.inputTokens + other.inputTokens,
    maxOutputTokens: one.maxOutputTokens + other.maxOutputTokens,
    cost: one.cost && other.cost && { least: one.cost.least + other.cost.least, most: one.cost.most + other.cost.most },
  };
}
