import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AskedQuestions, patternFault, withSubject } from "../../src/qa/generate/filters.js";
import { checkPrompt, keyPointsPrompt } from "../../src/qa/generate/prompts.js";
import {
  parseCheck,
  parseDraft,
  parseGeneratedAnswer,
  parseKeyPoints,
  parseQuestion,
} from "../../src/qa/generate/replies.js";
import { judgePrompt } from "../../src/qa/judge/prompt.js";
import { parseGrade } from "../../src/qa/judge/reply.js";

describe("parseGrade", () => {
  it("reads the form that was asked for", () => {
    const reply = `Here it is:\n\`\`\`json\n{"explanation": "Wrong year.", "key_points": [true, false], "label": "INCORRECT",
      "scores": {"coverage": 3, "reasoning": 2, "consistency": 1, "clarity": 5, "depth": 2}, "errors": ["C3", "B1-4"],}\n\`\`\``;
    expect(parseGrade(reply, 2)).toEqual({
      label: "incorrect",
      covered: [true, false],
      likert: { coverage: 3, reasoning: 2, consistency: 1, clarity: 5, depth: 2 },
      errors: ["B1", "B1-4", "C3"],
      explanation: "Wrong year.",
    });
  });

  it("reads lines, the paper's names, and leaves out what is out of range", () => {
    const reply =
      "**Verdict:** Partially correct\n- Information Coverage: 4/5\n- Clarity: 9\nKey points: yes\nErrors: time mismatch, missing evidence, D1-4";
    expect(parseGrade(reply, 2)).toEqual({
      label: "partial",
      covered: [null, null],
      likert: { coverage: 4 },
      errors: ["C3", "D1"],
    });
  });

  it.each([
    ["CORRECT", "correct"],
    ["**Incorrect.**\nThe year is wrong.", "incorrect"],
    ['{"evaluation": {"Label": "failure"}}', "failure"],
    ["Label: CORRECT\nOn second thought:\nLabel: PARTIAL", "partial"],
    ["The answer is not correct.", undefined],
    ["Label: not correct", undefined],
    ["Correct answers must give the year, and this does not.", undefined],
    ['{"label": "CORRECT | PARTIAL | INCORRECT"}', undefined],
    ["Label: CORRECT, PARTIAL, INCORRECT or FAILURE", undefined],
    ['{"label": 5}', undefined],
  ])("reads %j as %s", (reply, label) => {
    expect(parseGrade(reply, 0)?.label).toBe(label);
  });
});

it("finds nothing in a prompt that a model only echoes", () => {
  const draft = { question: "Why?", answer: "Because." };
  expect(
    parseGrade(judgePrompt({ question: { ...draft, keyPoints: [] }, answer: "So.", evidence: [] }), 0),
  ).toBeUndefined();
  expect(parseCheck(checkPrompt(draft, []))).toBeUndefined();
  expect(parseKeyPoints(keyPointsPrompt(draft))).toBeUndefined();
});

it("never throws, whatever the reply", () => {
  const fields = fc.dictionary(
    fc.constantFrom("label", "scores", "key_points", "errors", "question", "answer"),
    fc.jsonValue(),
  );
  const replies = fc.oneof(
    fc.string(),
    fields.map((value) => JSON.stringify({ label: "partial", ...value })),
  );
  fc.assert(
    fc.property(replies, (reply) => {
      for (const parse of [parseGeneratedAnswer, parseCheck, parseDraft, parseKeyPoints, parseQuestion]) parse(reply);
      expect(parseGrade(reply, 2)?.covered ?? [null, null]).toHaveLength(2);
    }),
  );
});

it("reads a writer's replies in the forms that models give", () => {
  const draft = { question: "What rose?", answer: "Sales." };
  expect(parseQuestion("Sure!\n**Q1:** What rose?\nA1: Sales.")).toBe("What rose?");
  expect(parseQuestion("1. What rose?")).toBe("What rose?");
  expect(parseQuestion("I like filings.")).toBeUndefined();
  expect(parseGeneratedAnswer("A1: Sales.\nQ2: And then?")).toBe("Sales.");
  expect(parseDraft(JSON.stringify({ qa_pairs: [draft] }))).toEqual(draft);
  expect(parseDraft("Question: What rose?\nAnswer: Sales.")).toEqual(draft);
  expect(parseKeyPoints("Key points:\n1. Sales rose.\n- Costs fell.")).toEqual(["Sales rose.", "Costs fell."]);
  expect(parseCheck('{"unused_passages": [2], "label": "correct"}')).toEqual({ label: "correct", hasUnused: true });
});

describe("filters", () => {
  it.each([
    [{ question: "What does the passage say about Acme's sales?" }, "points at a text"],
    [{ question: "What were [Company Name]'s sales in 2023?" }, "placeholder"],
    [{ question: "Why so?" }, "too short"],
    [{ question: "Acme's sales rose a great deal in 2023." }, "asks nothing"],
    [{ answer: "The document does not mention sales." }, "cannot be given"],
  ])("reject %j", (draft, fault) => {
    expect(patternFault(draft)).toContain(fault);
  });

  it.each([
    "What does the Summary Compensation Table show for Acme's chief executive in 2023?",
    "How did the passage of the Tax Act change Acme's rate in 2018?",
    "Compare Acme's and Birch's margins in 2023.",
    "What dividend did The Acme Company a year earlier pay on its Series XX notes?",
  ])("pass %s", (question) => {
    expect(patternFault({ question })).toBeUndefined();
  });

  it("know a repeat from the same question about another year", () => {
    const asked = new AskedQuestions();
    asked.add("What were Acme's net sales in 2023?");
    expect(asked.has("In 2023, what were the net sales of Acme?")).toBe(true);
    expect(asked.has("What were Acme's net sales in 2024?")).toBe(false);
  });

  it("give a subject to a question that has none", () => {
    const sources = [2023, 2024].map((year) => ({ metadata: { company: "Acme Corp", year } }));
    expect(withSubject("How did sales move?", sources)).toBe(
      "For Acme Corp, fiscal 2023 and 2024: How did sales move?",
    );
    expect(withSubject("How did Acme's sales move in 2024?", sources)).toBe("How did Acme's sales move in 2024?");
  });
});
