export {
  DIFFICULTIES,
  type Difficulty,
  ERROR_CATEGORIES,
  ERROR_SUBTYPES,
  type ErrorCategory,
  type ErrorSubtype,
  MAGNITUDE_BANDS,
  MAGNITUDES,
  magnitudeBand,
} from "./error-types.js";
export {
  type BrokenRelation,
  type ChangedCell,
  type CompanyProfile,
  INSTANCE_FORMAT_VERSION,
  type InjectedError,
  type Instance,
  type InstanceLabel,
  instanceSchema,
  LABEL_STATUSES,
  type LabelledInstance,
  type LabelStatus,
  type NamedCell,
  withoutLabel,
} from "./instance.js";
export { QA_ERROR_CODES, QA_ERROR_TYPES, type QaErrorCode } from "./qa-errors.js";
export {
  QUESTION_FORMAT_VERSION,
  type Question,
  questionSchema,
  REVIEW_CRITERIA,
  type Review,
  type ReviewCriterion,
  TRACKS,
  type Track,
} from "./qa-question.js";
export {
  type Answered,
  type AnswerRecord,
  answerRecordSchema,
  type ContextMode,
  type FusedGrade,
  type Grade,
  type JudgementRecord,
  type JudgeVerdict,
  judgementRecordSchema,
  LIKERT_DIMENSIONS,
  type LikertDimension,
  QA_LABELS,
  QA_TASKS,
  type QaLabel,
  ROUGH_JUDGE,
  type SentEvidence,
} from "./qa-record.js";
export { type FoldedRun, foldRun, type KeepRecord, recordKey } from "./run-log.js";
export {
  type Call,
  callSchema,
  RUN_FORMAT_VERSION,
  RUN_STATUSES,
  type RunHeader,
  type RunRecord,
  type RunStatus,
  type Usage,
} from "./run-record.js";
export { loggedName } from "./system-name.js";
export {
  type ExplanationGrade,
  FALSE_POSITIVE_PATTERNS,
  type FalsePositivePattern,
  type LocatedCell,
  type ParseStep,
  type VerificationAnswer,
  type VerificationRecord,
  verificationRecordSchema,
} from "./verification-record.js";
