export {
  kindOfRows,
  mayMixStatements,
  roleOfConcept,
  roleOfLabel,
  rolesOf,
} from "./assign-roles.js";
export { MONTH_NAMES, monthNumber } from "./calendar.js";
export { currentColumn } from "./current-column.js";
export { decimalsOf, exactSum, formatFigure, roundTo, shiftPoint } from "./decimal.js";
export { FvbError, type FvbErrorKind, parseAs, parseJson } from "./errors.js";
export { type DecimalMark, decimalMarkOf, parseFigure } from "./figure-text.js";
export { addTo, groupBy } from "./group-by.js";
export { joinSets } from "./join-sets.js";
export type { Cue } from "./languages/index.js";
export { around, type Meaning, meaningOf, meaningsFor, plainLabel, says, without } from "./meaning.js";
export { findMentions, type Mention } from "./mentions.js";
export { parseStatements, type StatementsInput } from "./parse-statements.js";
export {
  dateOfTwoReadings,
  daysNamed,
  isNumberedPart,
  monthsNamed,
  parsePeriod,
  parsePeriods,
  writesDayFirst,
} from "./period-text.js";
export { inferPrecision, storedFigure } from "./precision.js";
export { ERROR_CATEGORIES, ERROR_SUBTYPES } from "./records/error-types.js";
export { instanceSchema } from "./records/instance.js";
export { QA_ERROR_TYPES } from "./records/qa-errors.js";
export { TRACKS } from "./records/qa-question.js";
export type { AnswerRecord, JudgementRecord } from "./records/qa-record.js";
export { foldRun } from "./records/run-log.js";
export { verificationRecordSchema } from "./records/verification-record.js";
export { interned, remembered } from "./remembered.js";
export { ROLES, type Role, type RoleDefinition } from "./roles.js";
export { magnitudeOf, scalesStated } from "./scale-text.js";
export * from "./statement.js";
export * from "./statement-kind.js";
export type { CellInput, RowInput, StatementInput, StatementSetInput, SumInput } from "./statement-schema.js";
export { kindOfTitle, shortTitle } from "./title-text.js";
export * from "./verification.js";
export { oppositeOf, sentenceEnds, type Word, wordsOf } from "./words.js";
