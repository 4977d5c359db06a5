export { estimateTokens, type Price } from "./model/cost.js";
export { createModel } from "./model/model.js";
export type {
  CallOutcome,
  Model,
  ModelFunction,
  ModelOptions,
  ModelQuestion,
  ModelReply,
  ModelRequest,
} from "./model/types.js";
export * from "./qa/index.js";
export { findJson } from "./reply.js";
export { addEstimates, type CostEstimate, estimateCalls, type PlannedCall } from "./run/estimate.js";
export { readRun } from "./run/history.js";
export { readLines } from "./run/lines.js";
export { isRunLog } from "./run/log-file.js";
export { type Run, type RunControls, type RunOptions, type RunSummary, withRun } from "./run/run.js";
export { assess } from "./verification/assess.js";
export { type Corpus, readCorpus } from "./verification/corpus.js";
export { type GridRun, readGrid, readPrompt } from "./verification/grid.js";
export { parseAnswer } from "./verification/parse-answer.js";
export type { Prompt, PromptName } from "./verification/prompts.js";
export { estimateVerification, runVerification, type VerificationOptions } from "./verification/task.js";
