import { costOf } from "../model/cost.js";
import { promptTokens } from "../model/model.js";
import type { Model, Question } from "../model/types.js";

/** What a run would ask, without asking. Tokens are estimated. */
export interface Estimate {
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
  question: Question<unknown>;
}

export async function estimateCalls(calls: Iterable<PlannedCall> | AsyncIterable<PlannedCall>): Promise<Estimate> {
  const estimate: Estimate = { calls: 0, cached: 0, inputTokens: 0, maxOutputTokens: 0, cost: { least: 0, most: 0 } };
  for await (const { model, question } of calls) {
    if (model.isCached(question)) {
      estimate.cached += 1;
      continue;
    }
    const inputTokens = promptTokens(question);
    estimate.calls += 1;
    estimate.inputTokens += inputTokens;
    estimate.maxOutputTokens += model.maxTokens;
    estimate.cost = estimate.cost &&
      model.price && {
        least: estimate.cost.least + costOf({ inputTokens }, model.price),
        most: estimate.cost.most + costOf({ inputTokens, outputTokens: model.maxTokens }, model.price),
      };
  }
  return estimate;
}
