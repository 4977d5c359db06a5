import { readFileSync } from "node:fs";
import { dataPath, describeWith } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import { roughGrade } from "../../src/qa/judge/rough.js";
import { parseAuthorsAnswers, parseQuestions, selectQuestions, toAuthorsAnswers } from "../../src/qa/questions.js";

const authors = [
  { question: "How much?", answer: "5", source: "chunk_based", key_points: ["five"], doc_id: "d1", q_id: "qa_1_0" },
  { question: "What changed?", answer: "a", key_points: [], doc_ids: ["d1", "d2"], q_id: "qa_2_0" },
  { question: "Which is larger?", answer: "b", key_points: "b", doc_ids: ["d1", "d3"], q_id: "qa_3_0" },
];

describe("parseQuestions", () => {
  it("reads the authors' three tracks, and its own output again", () => {
    const questions = parseQuestions(JSON.stringify(authors, null, 2));
    expect(questions.map(({ id, track, goldIds, keyPoints }) => [id, track, goldIds, keyPoints])).toEqual([
      ["qa_1_0", "DR", ["d1"], ["five"]],
      ["qa_2_0", "LT", ["d1", "d2"], []],
      ["qa_3_0", "EC", ["d1", "d3"], ["b"]],
    ]);
    expect(parseQuestions(`\uFEFF${questions.map((each) => JSON.stringify(each)).join("\r\n\r\n")}`)).toEqual(
      questions,
    );
  });

  it.each([
    ["", "no questions"],
    ['{"id":"a","question":"q","answer":"a"}\n{"id"', "Line 2 of the questions is not JSON"],
    ['[{"id":"a","answer":"a"}]', "Record 1 of the questions is not valid at question"],
    ['{"id":"a","question":"q","answer":"a","doc_ids":["x","y"]}', '"track" of EC or LT'],
    ['{"id":"a","question":"q","answer":"a","version":2}', "needs a newer fvb"],
    [JSON.stringify([authors[0], authors[0]]), 'have the id "qa_1_0"'],
  ])("names the fault in %s", (text, message) => {
    expect(() => parseQuestions(text)).toThrow(message);
  });
});

it("writes the authors' answer format with both spellings of the id, and reads it", () => {
  const [first, second] = parseQuestions(JSON.stringify(authors));
  const written = toAuthorsAnswers([
    { question: first, evidence: [], answer: "Five." },
    { question: second, evidence: [] },
  ]);
  expect(written).toEqual([
    {
      question: "How much?",
      answer: "5",
      generated_answer: "Five.",
      key_points: ["five"],
      q_id: "qa_1_0",
      qid: "qa_1_0",
    },
  ]);
  expect(parseAuthorsAnswers(JSON.stringify(written))).toMatchObject([{ answer: "Five.", question: { answer: "5" } }]);
});

it("draws a seeded subset for each track, without rejected questions or too many gold chunks", () => {
  const questions = Array.from({ length: 60 }, (_, at) => ({
    id: `q${at}`,
    track: at % 2 ? "EC" : "LT",
    goldIds: Array(at % 10).fill("d"),
    review: at < 10 ? { decision: "rejected" } : undefined,
  }));
  const draw = (seed) => selectQuestions(questions, { maxGold: 5, sample: 10, seed });
  expect(draw(1).filter(({ track }) => track === "EC")).toHaveLength(10);
  expect(draw(1).filter(({ goldIds, review }) => goldIds.length <= 5 && !review)).toHaveLength(20);
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

describe("roughGrade", () => {
  const question = {
    question: "How did Acme's sales change in 2024, and why?",
    answer: "They rose to $1,250 million from $1,100 million, because a new pump sold well.",
    keyPoints: [
      "2024 sales must be stated as $1,250 million",
      "Sales were $1,100 million",
      "A new pump drove it",
      "It must name Acme",
    ],
  };

  it.each([
    ["Up from $1.10 billion to $1.25 billion on the new pumps.", "correct", [true, true, true, null]],
    ["Sales were $1,250 million thanks to a new pump.", "partial", [true, false, true, null]],
    ["Sales went from $1,100 thousand to $1,250 thousand.", "incorrect", [false, false, false, null]],
    [question.question, "incorrect", [false, false, false, null]],
    ["", "failure", [false, false, false, null]],
  ])("grades %s", (answer, label, covered) => {
    expect(roughGrade(question, answer)).toMatchObject({ label, covered });
  });

  it("falls back on the reference answer where there are no key points", () => {
    expect(roughGrade({ ...question, keyPoints: [] }, "$1.25 billion").label).toBe("correct");
    expect(roughGrade({ ...question, keyPoints: [] }, "$2 billion").label).toBe("incorrect");
  });
});

describeWith("data", "Fin-RATE's DR questions", () => {
  it("load unchanged, and the rough check tells their gold answers from one another's", () => {
    const text = readFileSync(dataPath("fin-rate/DR-QA.json"), "utf8");
    const questions = parseQuestions(text);
    expect(questions.map(({ id, question, answer, goldIds }) => [id, question, answer, ...goldIds])).toEqual(
      JSON.parse(text).map(({ q_id, question, answer, doc_id }) => [q_id, question, answer, doc_id]),
    );
    const passed = (shift) =>
      questions.filter(
        (question, at) => roughGrade(question, questions[(at + shift) % 2500].answer).label === "correct",
      );
    expect(questions).toHaveLength(2500);
    expect(passed(0).length).toBeGreaterThan(2100);
    expect(passed(1013).length).toBeLessThan(25);
  });
});
