export { readTextFile } from "../text-file.js";
export { type AnswerOptions, answerQuestions, estimateAnswers, PAPER_TEMPERATURE } from "./answer/answer.js";
export { type AnswerSet, readAnswers } from "./answer/answer-set.js";
export { askWithEvidence, type CheckedAnswer, type CitedPassage } from "./answer/ask.js";
export type { AnswerContext } from "./answer/context.js";
export { type ChunkLookup, type Evidence, type Retriever, sourceOf } from "./evidence.js";
export { type CheckedFigure, checkFigures, type FigureStatus } from "./figures/check.js";
export {
  estimateGeneration,
  type GenerateOptions,
  type Generation,
  generateQuestions,
  type TrackOutcome,
} from "./generate/generate.js";
export type { Peers } from "./generate/plan.js";
export {
  type Calibration,
  type CalibrationOptions,
  calibrate,
  type JudgedRun,
  readJudgedRun,
  type TrackCalibration,
} from "./judge/calibrate.js";
export { fuseGrades } from "./judge/fuse.js";
export { type LabelledItem, searchWeights } from "./judge/grid-search.js";
export { estimateJudging, type Judge, type JudgeOptions, judgeAnswers, judgeNames } from "./judge/judge.js";
export { parseLabels, type UserLabel } from "./judge/labels.js";
export { roughGrade } from "./judge/rough.js";
export { type JudgeWeights, paperWeights, parseWeights, type WeightsFile } from "./judge/weights.js";
export {
  type AuthorsAnswer,
  isInOurFormat,
  PAPER_SUBSET,
  parseQuestions,
  type Subset,
  selectQuestions,
  toAuthorsAnswers,
} from "./questions.js";
export { applyReview, type QuestionEdits, REVIEW_GUIDE, supportingLines } from "./review.js";
