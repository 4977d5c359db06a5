import * as z from "zod";
import { QA_ERROR_CODES, type QaErrorCode, type RetrievalErrorCode } from "./qa-errors.js";
import { type Question, questionSchema } from "./qa-question.js";
import { RUN_STATUSES, type RunRecord, type RunStatus, runRecordSchema } from "./run-record.js";

/** The `task` in the header of each kind of Fin-RATE run. */
export const QA_TASKS = { answer: "qa-answer", judge: "qa-judge", generate: "qa-generate" } as const;

/** Fin-RATE's four labels (section 4.2.1), best first. `failure` is an empty or off-topic answer, not a failed call. */
export const QA_LABELS = ["correct", "partial", "incorrect", "failure"] as const;
export type QaLabel = (typeof QA_LABELS)[number];

/** Information coverage, reasoning chain, factual consistency, clarity and analytical depth, each from 1 to 5. */
export const LIKERT_DIMENSIONS = ["coverage", "reasoning", "consistency", "clarity", "depth"] as const;
export type LikertDimension = (typeof LIKERT_DIMENSIONS)[number];

/** The name under which the judge that needs no model is chosen and reported. */
export const ROUGH_JUDGE = "rough-check";

const CONTEXT_MODES = ["gold", "retrieved", "none"] as const;
export type ContextMode = (typeof CONTEXT_MODES)[number];

/** A chunk as it went into a prompt. Its whole text is in the call. */
export interface SentEvidence {
  id: string;
  /** "Acme Corp, 10-K, 2023, Item 7". */
  source: string;
  /** The chunk's length in characters. */
  length: number;
  /** The characters that were sent, from and to. The rest was cut to fit the window. */
  kept: [number, number];
  /** The opening of what was sent, or of the passage that the retriever matched. */
  excerpt: string;
}

/** What the answering step knows of a question, which the judging step carries on. */
export interface Answered {
  question: Question;
  /** Absent for an answer that was made elsewhere. */
  context?: ContextMode;
  evidence: SentEvidence[];
  /** With retrieved context and known gold chunks: what retrieval got wrong, or `none`. */
  retrieval?: RetrievalErrorCode | "none";
  /** The reply without its thinking. Absent unless the call gave a whole answer. */
  answer?: string;
}

export interface AnswerRecord extends RunRecord, Answered {
  kind: "answer";
}

export interface Grade {
  label: QaLabel;
  /** For each key point, whether the answer covers it; `null` where that was not settled. */
  covered: (boolean | null)[];
  likert?: Partial<Record<LikertDimension, number>>;
  /** A subtype comes with its parent. */
  errors: QaErrorCode[];
  explanation?: string;
}

/** One judge's word on one answer. It has a grade only if its status is `ok`. */
export interface JudgeVerdict {
  judge: string;
  status: RunStatus;
  reason?: string;
  grade?: Grade;
}

export interface FusedGrade extends Grade {
  /** The weighted mean of the judges' labels, from 0 to 5, before rounding. */
  score: number;
}

export interface JudgementRecord extends RunRecord, Answered {
  kind: "judgement";
  verdicts: JudgeVerdict[];
  /** Absent if there was no answer to judge, or no judge with any weight gave a grade. */
  fused?: FusedGrade;
}

function answeredFields(): { [Key in keyof Required<Answered>]: z.ZodType<Answered[Key]> } {
  const offset = z.int().min(0);
  const sent = { id: z.string(), source: z.string(), length: offset, kept: z.tuple([offset, offset]) };
  return {
    question: questionSchema,
    context: z.enum(CONTEXT_MODES).optional(),
    evidence: z.array(z.object({ ...sent, excerpt: z.string() })),
    retrieval: z.enum(["ME", "SF", "DE", "none"]).optional(),
    answer: z.string().optional(),
  };
}

export const answerRecordSchema: z.ZodType<AnswerRecord> = /* @__PURE__ */ z.lazy(() =>
  runRecordSchema("answer", answeredFields()),
);

export const judgementRecordSchema: z.ZodType<JudgementRecord> = /* @__PURE__ */ z.lazy(() => {
  const grade = z.object({
    label: z.enum(QA_LABELS),
    covered: z.array(z.boolean().nullable()),
    likert: z.partialRecord(z.enum(LIKERT_DIMENSIONS), z.number().min(1).max(5)).optional(),
    errors: z.array(z.enum(QA_ERROR_CODES)),
    explanation: z.string().optional(),
  });
  const verdict = { judge: z.string(), status: z.enum(RUN_STATUSES), reason: z.string().optional() };
  return runRecordSchema("judgement", {
    ...answeredFields(),
    verdicts: z.array(z.object({ ...verdict, grade: grade.optional() })),
    fused: grade.extend({ score: z.number() }).optional(),
  });
});
