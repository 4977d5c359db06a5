export * from "./error-types.js";
export * from "./instance.js";
export * from "./qa-errors.js";
export * from "./qa-question.js";
export * from "./qa-record.js";
export * from "./run-log.js";
export * from "./run-record.js";
export { loggedName } from "./system-name.js";
export * from "./verification-record.js";
