import * as z from "zod";
import { type Instance, instanceSchema } from "./instance.js";
import { type RunRecord, runRecordSchema } from "./run-record.js";

/** The paper's parsing steps, in the order that they are tried (its appendix B). */
const PARSE_STEPS = ["fenced-json", "inline-json", "keywords"] as const;
export type ParseStep = (typeof PARSE_STEPS)[number];

/** The paper's three-point scale for explanations (its section 3.6). */
const EXPLANATION_GRADES = ["correct", "partial", "incorrect"] as const;
export type ExplanationGrade = (typeof EXPLANATION_GRADES)[number];

/** The patterns of the paper's Table 10, with their names there. */
export const FALSE_POSITIVE_PATTERNS = {
  "operating-income": "Operating income formula mismatch",
  "net-income": "Net income derivation mismatch",
  "retained-earnings": "Retained earnings rollforward",
  "balance-equation": "Balance sheet equation",
  "incomplete-subtotal": "Incomplete subtotal summation",
  "revenue-cost": "Revenue/COGS structure",
  other: "Other",
} as const;
export type FalsePositivePattern = keyof typeof FALSE_POSITIVE_PATTERNS;

/** A cell as the rendered text names it. Without a column it stands for its whole line. */
export interface LocatedCell {
  statement: string;
  label: string;
  column?: string;
}

export interface VerificationAnswer {
  /** Only `error` flags the instance. */
  verdict: "error" | "clean" | "insufficient";
  /** In the system's own words. */
  location?: string;
  explanation?: string;
  /** For a model's answer, the step that read it. */
  parseStep?: ParseStep;
  /** The cells that the location names, most likely first. */
  located?: LocatedCell[];
  /** The place in `located`, from 1, of the first cell that was really changed. Absent if none was. */
  locatedRank?: number;
  /** For `paper-rules`, its largest relative difference in percent: it flags where this exceeds the threshold. */
  discrepancy?: number;
  /** For a flagged error. */
  grade?: ExplanationGrade;
  /** For a flagged clean instance. */
  pattern?: FalsePositivePattern;
}

/** One system's answer on one instance. It holds the instance too, so that a log is scored without its corpus. */
export interface VerificationRecord extends RunRecord {
  kind: "verification";
  instance: Instance;
  /** Present if the status is `ok`. */
  answer?: VerificationAnswer;
}

export const verificationRecordSchema: z.ZodType<VerificationRecord> = /* @__PURE__ */ z.lazy(() => {
  const text = z.string().optional();
  const answer = z.object({
    verdict: z.enum(["error", "clean", "insufficient"]),
    location: text,
    explanation: text,
    parseStep: z.enum(PARSE_STEPS).optional(),
    located: z.array(z.object({ statement: z.string(), label: z.string(), column: text })).optional(),
    locatedRank: z.int().min(1).optional(),
    discrepancy: z.number().min(0).optional(),
    grade: z.enum(EXPLANATION_GRADES).optional(),
    pattern: z.enum(Object.keys(FALSE_POSITIVE_PATTERNS) as FalsePositivePattern[]).optional(),
  });
  return runRecordSchema("verification", { instance: instanceSchema, answer: answer.optional() }).refine(
    (record) => (record.status === "ok") === (record.answer !== undefined),
    "A record has an answer if, and only if, its status is ok",
  );
});
