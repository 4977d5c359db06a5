export {
  kindOfRows,
  kindOfTitle,
  mayMixStatements,
  plainLabel,
  roleOfConcept,
  roleOfLabel,
  rolesOf,
} from "./assign-roles.js";
export { cacheRoot } from "./cache-root.js";
export { currentColumn } from "./current-column.js";
export { decimalsOf, exactSum, formatFigure, roundTo, shiftPoint } from "./decimal.js";
export * from "./error-types.js";
export { FvbError, type FvbErrorKind, parseAs, parseJson } from "./errors.js";
export { type DecimalMark, decimalMarkOf, parseFigure } from "./figure-text.js";
export { addTo, groupBy } from "./group-by.js";
export * from "./instance.js";
export { joinSets } from "./join-sets.js";
export { parseStatements, type StatementsInput } from "./parse-statements.js";
export { monthsOf, parsePeriod, parsePeriods } from "./period-text.js";
export { inferPrecision, storedFigure } from "./precision.js";
export * from "./qa-errors.js";
export * from "./qa-question.js";
export * from "./qa-record.js";
export { remembered } from "./remembered.js";
export { ROLES, type Role, type RoleDefinition } from "./roles.js";
export { type FoldedRun, foldRun, type KeepRecord, recordKey } from "./run-log.js";
export * from "./run-record.js";
export * from "./statement.js";
export * from "./statement-schema.js";
export type * from "./verification.js";
export * from "./verification-record.js";
