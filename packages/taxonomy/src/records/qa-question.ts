import * as z from "zod";
import { loggedName } from "./system-name.js";

/** Fin-RATE's tracks: detail and reasoning in one chunk, enterprise comparison, and longitudinal tracking. */
export const TRACKS = ["DR", "EC", "LT"] as const;
export type Track = (typeof TRACKS)[number];

export const QUESTION_FORMAT_VERSION = 1;

/** The three criteria of Fin-RATE's appendix H, by which a person reviews a question. */
export const REVIEW_CRITERIA = ["facts", "contribution", "figures"] as const;
export type ReviewCriterion = (typeof REVIEW_CRITERIA)[number];

export interface Review {
  decision: "accepted" | "edited" | "rejected";
  /** The criteria that a rejected question fails. */
  failed?: ReviewCriterion[];
  note?: string;
  reviewer?: string;
  at?: string;
}

export interface Question {
  version: typeof QUESTION_FORMAT_VERSION;
  id: string;
  track: Track;
  question: string;
  /** The gold answer. */
  answer: string;
  keyPoints: string[];
  /** The ids of the chunks that the answer rests on. */
  goldIds: string[];
  /** Who last checked it. Absent where the source does not say. */
  checkedBy?: "models" | "person";
  review?: Review;
  /** How a generated question came about. */
  origin?: { writer: string; checkers: string[]; focus: string };
}

export const questionSchema: z.ZodType<Question> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    version: z
      .literal(QUESTION_FORMAT_VERSION, "This version of the format needs a newer fvb")
      .default(QUESTION_FORMAT_VERSION),
    id: z.string().min(1),
    track: z.enum(TRACKS),
    question: z.string().regex(/\S/, "The question is empty"),
    answer: z.string(),
    keyPoints: z.array(z.string()).default([]),
    goldIds: z.array(z.string()).default([]),
    checkedBy: z.enum(["models", "person"]).optional(),
    review: z
      .object({
        decision: z.enum(["accepted", "edited", "rejected"]),
        failed: z.array(z.enum(REVIEW_CRITERIA)).optional(),
        note: z.string().optional(),
        reviewer: z.string().optional(),
        at: z.string().optional(),
      })
      .optional(),
    origin: z
      .object({
        writer: z.string().transform(loggedName),
        checkers: z.array(z.string().transform(loggedName)),
        focus: z.string(),
      })
      .optional(),
  }),
);
