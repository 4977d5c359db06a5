export { estimateTokens, type Price } from "./model/cost.js";
export { createModel } from "./model/model.js";
export type { Model, ModelFunction, ModelOptions, ModelRequest, Outcome, Question, Reply } from "./model/types.js";
export * from "./qa/index.js";
export { findJson } from "./reply.js";
export { type Estimate, estimateCalls, type PlannedCall } from "./run/estimate.js";
export { readRun } from "./run/history.js";
export { readLines } from "./run/lines.js";
export { type Run, type RunControls, type RunOptions, type RunSummary, withRun } from "./run/run.js";
