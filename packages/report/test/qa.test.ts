import { describeWith } from "@fvb/dev";
import { expect, it } from "vitest";
import { analyseRuns, analysisFiles, analysisPage, analysisText, analysisWarnings } from "../src/index.js";
import { HOSTILE, useBrowser } from "./browser.js";

const LABELS = { c: "correct", p: "partial", i: "incorrect", f: "failure" };

function judgement(letter, at, text) {
  const label = LABELS[letter];
  const errors = label === "correct" ? [] : ["B1", "B1-3"];
  const grade = label && {
    label,
    covered: [label === "correct", true],
    likert: { coverage: 3, reasoning: 3, consistency: 3, clarity: 4, depth: label === "correct" ? 5 : 2 },
    errors,
  };
  const retrieved = [["x"], ["g1"], ["g1", "g2"]][at % 3];
  return {
    ...{ kind: "judgement", id: `q${at}`, repeat: 0, status: label ? "ok" : "failed", answer: text },
    question: {
      id: `q${at}`,
      track: at < 6 ? "EC" : "LT",
      question: `${text} ${at}?`,
      answer: text,
      keyPoints: [text, "b"],
      goldIds: ["g1", "g2"],
    },
    evidence: retrieved.map((id) => ({ id, source: text, length: 90, kept: [0, 50], excerpt: text })),
    retrieval: at % 3 === 0 ? "ME" : "none",
    verdicts: [
      { judge: "a", status: label ? "ok" : "failed", grade },
      { judge: "b", status: "ok", grade: { label: "correct", covered: [], errors: [], explanation: text } },
    ],
    fused: grade && { ...grade, score: 3 },
  };
}

/** The first six answers are EC and the rest LT. A dash is unscored. */
function log(name, letters, text = "text") {
  const header = {
    kind: "run",
    version: 1,
    task: "qa-judge",
    name,
    system: `openai:${name}`,
    settings: {},
    expected: letters.length,
  };
  const records = [...letters].map((letter, at) => judgement(letter, at, text));
  return { source: `runs/${name}-file.jsonl`, lines: [header, ...records].map((line) => JSON.stringify(line)) };
}

it("counts labels, errors and causes for each track, and keeps the unscored out of every rate", async () => {
  const analysis = await analyseRuns([log("one", "ipcfccc-")]);
  const [{ tracks, complete, agreement }] = analysis.scores;
  expect(tracks.EC).toMatchObject({
    ...{ correct: 3, partial: 1, incorrect: 1, failure: 1, unscored: 0, accuracy: 0.5, keyPointCoverage: 0.75, cut: 6 },
    // Wilson's interval for 3 of 6 is 0.5 ± 1.96 √(1.5 + 0.9604) / 9.8416.
    interval: { low: expect.closeTo(0.1876, 4), high: expect.closeTo(0.8124, 4) },
    likert: { depth: 3.5 },
    errors: { ME: 2, B1: 3, "B1-3": 3 },
    retrieval: { none: { correct: 0, wrong: 2 }, some: { correct: 1, wrong: 1 }, all: { correct: 2, wrong: 0 } },
  });
  expect(tracks.LT).toMatchObject({ scored: 1, unscored: 1, accuracy: 1 });
  expect(agreement.pairs).toMatchObject([{ agreement: { count: 4, total: 7 }, kappa: 0 }]);
  expect(complete).toBe(false);
  expect(analysisWarnings(analysis)[0]).toContain("one is incomplete: 1 failed, of 8");
});

it("pairs runs and pools the groups that the user names", async () => {
  const logs = [log("one", "cccccc"), log("two", "iiiiii"), log("three", "ciiiii")];
  const analysis = await analyseRuns(logs, { groups: { Weak: ["two", "three-file.jsonl"] } });
  expect(analysis.scores[0].comparisons[0]).toMatchObject({
    second: "two",
    onlyFirst: 6,
    exactP: expect.closeTo(1 / 32),
    adjustedP: expect.closeTo(3 / 32),
  });
  expect(analysis.scores[1].groups).toMatchObject([{ name: "Weak", all: { correct: 1, scored: 12 } }]);
  expect(analysisText(analysis)).toMatch(/EC +Weak \(group\) +1 +0 +11 +0 +0 +8.3/);
  for (const { content } of await analysisFiles(analysis)) expect(content).not.toContain("NaN");
  await expect(analyseRuns(logs, { groups: { Weak: ["four"] } })).rejects.toThrow('"Weak" names four');
});

it("does not pair different questions that share an id", async () => {
  const analysis = await analyseRuns([log("one", "cc", "First"), log("two", "cc", "Second")]);
  expect(analysis.scores[0].comparisons).toEqual([]);
  expect(analysisWarnings(analysis)).toEqual([expect.stringContaining("different questions")]);
});

describeWith("browser", "the page of questions", () => {
  const open = useBrowser();

  it("compares several runs and their groups", async () => {
    const logs = [log("one", "cccccccc"), log("two", "iiiiiiii"), log("three", "ciiiiicc")];
    const analysis = await analyseRuns(logs, { listed: 100, groups: { Weak: ["two", "three"] } });
    const page = await open(await analysisPage(analysis));
    const radar = page.locator("#likert-radar");
    expect(await radar.locator(".role-legend-label text").allTextContents()).toEqual(["EC", "LT"]);
    expect(await radar.locator(".role-title-text text").allTextContents()).toEqual(["one", "two", "three"]);
    expect(await radar.locator('.role-mark path[stroke="#0072b2"]').count()).toBe(3);
    expect(await page.locator('#likert-radar-groups .role-mark path[fill-opacity="0.18"]').count()).toBe(2);
    expect(await page.locator("#paired-tests tbody tr").count()).toBe(6);

    await page.locator("#labels").getByRole("button", { name: "Accuracy %" }).dblclick();
    expect(await page.locator("#labels td.names").allInnerTexts()).toEqual([
      "two",
      "two",
      "three",
      "one",
      "one",
      "three",
    ]);
    await page.getByRole("combobox", { name: "Run" }).selectOption("three");
    await page.getByRole("combobox", { name: "Label" }).selectOption("Correct");
    expect(await page.getByRole("status").innerText()).toBe("Showing 3 of 3");
  });

  it("opens a question to its evidence and verdicts, all as text", async () => {
    const page = await open(await analysisPage(await analyseRuns([log(HOSTILE, "ipcfccc", HOSTILE)], { listed: 100 })));
    await page.locator("#questions select").nth(2).selectOption("Partial");
    await page.locator("#questions .item").click();
    const panes = await page.locator(".panes").innerText();
    for (const part of [HOSTILE, "B1-3 comparative stance hallucination", "cut to 50 of 90", "g2"]) {
      expect(panes.toLowerCase()).toContain(part.toLowerCase());
    }
    expect(await page.locator("img").count()).toBe(0);
  });
});
