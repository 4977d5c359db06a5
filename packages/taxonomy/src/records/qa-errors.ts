/** Where an answer went wrong: the four groups of Fin-RATE's appendix G. */
type QaErrorCategory = "retrieval" | "generation" | "finance" | "understanding";

/** Computed from the ranking, never judged (section 4.3.4). */
export type RetrievalErrorCode = "ME" | "SF" | "DE";
type JudgedErrorCode = "B1" | "B2" | "B3" | "B4" | "C1" | "C2" | "C3" | "C4" | "D1" | "D2";
type QaErrorSubtypeCode = "B1-1" | "B1-2" | "B1-3" | "B1-4" | "D1-1" | "D1-2" | "D1-3";
export type QaErrorCode = RetrievalErrorCode | JudgedErrorCode | QaErrorSubtypeCode;

interface QaErrorType {
  name: string;
  category: QaErrorCategory;
  meaning: string;
  /** Set on a subtype: the type that it refines. */
  parent?: JudgedErrorCode;
}

/** Fin-RATE's thirteen error types, each followed by its subtypes. */
export const QA_ERROR_TYPES: Readonly<Record<QaErrorCode, QaErrorType>> = {
  ME: { name: "Missing evidence", category: "retrieval", meaning: "No gold chunk was retrieved." },
  SF: { name: "Sorting failure", category: "retrieval", meaning: "Gold was retrieved, but below the top three." },
  DE: {
    name: "Distractor evidence",
    category: "retrieval",
    meaning: "Gold is in the top three, but makes up a fifth of the top five or less.",
  },
  B1: { name: "Hallucination", category: "generation", meaning: "States something that the reference rules out." },
  "B1-1": {
    name: "Numeric or categorical hallucination",
    category: "generation",
    parent: "B1",
    meaning: "Invents an amount, percentage, year, rating or other hard value.",
  },
  "B1-2": {
    name: "Entity attribute hallucination",
    category: "generation",
    parent: "B1",
    meaning: "Invents a trait, state, policy or strategy of one entity.",
  },
  "B1-3": {
    name: "Comparative stance hallucination",
    category: "generation",
    parent: "B1",
    meaning: "Ranks one entity above or below another without support.",
  },
  "B1-4": {
    name: "Trend or trajectory hallucination",
    category: "generation",
    parent: "B1",
    meaning: "Describes a movement over several periods without support.",
  },
  B2: {
    name: "Contradicts evidence",
    category: "generation",
    meaning: "Makes claims that conflict with each other or with its own reasoning.",
  },
  B3: { name: "Excessive inference", category: "generation", meaning: "Concludes more than the facts allow." },
  B4: {
    name: "Evidence fusion failure",
    category: "generation",
    meaning: "Combines pieces of evidence wrongly, or ignores one that conflicts with or completes another.",
  },
  C1: { name: "Numerical precision", category: "finance", meaning: "Is off by rounding or by a small margin." },
  C2: {
    name: "Units and scales",
    category: "finance",
    meaning: "Mistakes a unit, scale or currency, or gives a ratio for an amount.",
  },
  C3: { name: "Time mismatch", category: "finance", meaning: "Uses the wrong fiscal year, quarter or date." },
  C4: {
    name: "Computation logic",
    category: "finance",
    meaning: "Starts from the right figures but applies the wrong formula or miscalculates.",
  },
  D1: { name: "Query misunderstanding", category: "understanding", meaning: "Answers another question." },
  "D1-1": {
    name: "Intent misunderstanding",
    category: "understanding",
    parent: "D1",
    meaning: "Misses what the question is after.",
  },
  "D1-2": {
    name: "Entity misidentification",
    category: "understanding",
    parent: "D1",
    meaning: "Speaks of the wrong company or person.",
  },
  "D1-3": {
    name: "Metric misidentification",
    category: "understanding",
    parent: "D1",
    meaning: "Reports another measure than the one asked for.",
  },
  D2: {
    name: "Context window abuse",
    category: "understanding",
    meaning: "Overlooks the part of a long context that matters, or loses it to truncation.",
  },
};

export const QA_ERROR_CODES: readonly QaErrorCode[] = /* @__PURE__ */ Object.keys(QA_ERROR_TYPES) as QaErrorCode[];
