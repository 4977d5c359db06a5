import { createRandom } from "@fvb/stats";
import { QA_LABELS } from "@fvb/taxonomy/records";
import { describe, expect, it } from "vitest";
import { calibrate } from "../../src/qa/judge/calibrate.js";
import { fuseGrades } from "../../src/qa/judge/fuse.js";
import { searchWeights } from "../../src/qa/judge/grid-search.js";
import { parseLabels } from "../../src/qa/judge/labels.js";
import { PAPER_WEIGHTS, paperWeights, parseWeights } from "../../src/qa/judge/weights.js";

const LABELS = { c: "correct", p: "partial", i: "incorrect", f: "failure" };
const grade = (label, more = {}) => ({ label, covered: [], errors: [], ...more });
const grades = (letters) => [...letters].map((letter) => (letter === "-" ? undefined : grade(LABELS[letter])));

describe("fuseGrades", () => {
  it.each([
    ["cii", PAPER_WEIGHTS.DR, 3.8, "correct"],
    ["cii", PAPER_WEIGHTS.EC, 1.56, "partial"],
    ["cff", PAPER_WEIGHTS.DR, 3.5, "correct"],
    ["pcp", PAPER_WEIGHTS.LT, 3.24, "partial"],
    ["fcf", PAPER_WEIGHTS.DR, 0.5, "incorrect"],
    ["fpf", PAPER_WEIGHTS.DR, 0.3, "failure"],
    ["fcc", PAPER_WEIGHTS.DR, 1.5, "partial"],
    ["ppi", PAPER_WEIGHTS.EC, 1.52, "partial"],
    ["cp", undefined, 4, "correct"],
    ["-cc", PAPER_WEIGHTS.DR, 5, "correct"],
  ])("fuses %s under %j to %d", (letters, weights, score, label) => {
    expect(fuseGrades(grades(letters), weights)).toMatchObject({ score, label });
  });

  it("gives no grade when no judge with weight gave one", () => {
    expect(fuseGrades(grades("---"))).toBeUndefined();
    expect(fuseGrades(grades("-c"), [1, 0])).toBeUndefined();
  });

  it("weights scores and coverage, and unites errors unless the answer is correct", () => {
    const panel = [
      grade("correct", { likert: { depth: 5, clarity: 4 }, covered: [true, null] }),
      grade("incorrect", { likert: { depth: 2 }, covered: [false, null], errors: ["C3"] }),
      grade("partial", { likert: { depth: 1 }, covered: [false, null], errors: ["B1", "B1-1", "C3"] }),
    ];
    expect(fuseGrades(panel, PAPER_WEIGHTS.DR)).toEqual({
      label: "correct",
      score: 4.2,
      likert: { depth: 3.9, clarity: 4 },
      covered: [true, null],
      errors: [],
    });
    expect(fuseGrades(panel, PAPER_WEIGHTS.EC)).toMatchObject({ covered: [false, null], errors: ["B1", "B1-1", "C3"] });
  });
});

describe("weights", () => {
  it("follow the judges' names", () => {
    expect(paperWeights(["openai:gpt-5", "openrouter:deepseek/v3.2", "x:Qwen3"]).DR).toEqual([0.2, 0.7, 0.1]);
    expect(paperWeights(["a", "b", "c"])).toEqual(PAPER_WEIGHTS);
    const file = JSON.stringify({ version: 1, judges: ["a", "b"], weights: { DR: [0.9, 0.1] } });
    expect(parseWeights(file, ["b", "a"])).toEqual({ DR: [0.1, 0.9] });
    expect(() => parseWeights(file, ["a", "c"])).toThrow("for other judges: a, b");
    expect(() => paperWeights(["a"])).toThrow("three judges");
  });
});

describe("the grid search", () => {
  it("agrees with an exhaustive search in exact fractions", () => {
    // In Python's Fraction, eight points from (26, 12, 12) to (28, 11, 11) fiftieths tie at 17 of 18.
    const cases = "ciip ccic iccp pccc ppcp fici ifpi cpfp pfip fcpp icfp cfcc cpic ippp fppi piii ffci cffp".split(
      " ",
    );
    const items = cases.map((letters) => ({
      judged: [...letters.slice(0, 3)].map((l) => LABELS[l]),
      label: LABELS[letters[3]],
    }));
    expect(searchWeights(items)).toEqual([0.54, 0.24, 0.22]);
  });

  it("refuses a step that does not divide 1, and a grid without end", () => {
    expect(() => searchWeights([{ judged: ["correct", "partial"], label: "correct" }], 0.03)).toThrow("must divide 1");
    expect(() => searchWeights([{ judged: Array(9).fill("correct"), label: "correct" }])).toThrow("larger step");
  });

  function planted(noise) {
    const random = createRandom(7);
    const records = Array.from({ length: 1500 }, (_, at) => ({
      question: { id: `q${at}`, track: at % 2 ? "DR" : "EC" },
      verdicts: ["a", "b", "c"].map((judge) => ({ judge, status: "ok", grade: grade(random.pick(QA_LABELS)) })),
    }));
    const labels = records.map(({ question: { id, track }, verdicts }) => ({
      id,
      label:
        random.next() < noise
          ? random.pick(QA_LABELS)
          : fuseGrades(
              verdicts.map((v) => v.grade),
              PAPER_WEIGHTS[track],
            ).label,
    }));
    return calibrate([{ name: "run", records }], labels);
  }

  it.each([0, 0.1])("recovers planted weights when %d of the labels are noise", (noise) => {
    for (const { track, weights, heldOut, equalWeights } of planted(noise).tracks) {
      for (const [at, weight] of weights.entries())
        expect(Math.abs(weight - PAPER_WEIGHTS[track][at])).toBeLessThan(0.021);
      expect(heldOut.total).toBe(750);
      expect(heldOut.value).toBeGreaterThan(0.99 - noise);
      expect(equalWeights.value).toBeLessThan(0.7);
    }
  });

  it("shows on the items left out that labels at random cannot be learnt", () => {
    for (const { heldOut, searched } of planted(1).tracks) expect(heldOut.value).toBeLessThan(searched.value);
  });
});

describe("parseLabels", () => {
  it.each([
    "id,label\nq1,correct\nq2,partial\nq3,\n",
    '\uFEFFMy labels\r\n\r\nNote;Q_ID;Label\r\n"a;\nb";q1; CORRECT\r\n;;\r\n;q2;Partial',
    "qid\tlabel\nq1\tcorrect\nq2\tpartial",
    '[{"q_id":"q1","label":"CORRECT"},{"q_id":"q2","label":"PARTIAL"}]',
    '{"id":"q1","label":"correct"}\n{"id":"q2","label":"partial"}',
  ])("reads %j", (text) => {
    expect(parseLabels(text)).toEqual([
      { id: "q1", label: "correct" },
      { id: "q2", label: "partial" },
    ]);
  });

  it("names the row with a label that is none of the four", () => {
    expect(() => parseLabels("id,label\nq1,correct\nq2,good")).toThrow("Row 3 of the labels is not valid at label");
  });
});
