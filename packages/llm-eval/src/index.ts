export { createModel } from "./model/model.js";
export type { Model, ModelFunction, ModelOptions } from "./model/types.js";
export * from "./qa/index.js";
export { findJson } from "./reply.js";
export type { CostEstimate } from "./run/estimate.js";
export { readRun } from "./run/history.js";
export { isRunLog } from "./run/log-file.js";
export { type Run, type RunControls, type RunSummary, withRun } from "./run/run.js";
export * from "./verification/index.js";
