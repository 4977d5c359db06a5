import { readdirSync, readFileSync } from "node:fs";
import { dataPath, describeWith } from "@fvb/dev";
import { type PaperReport, type StatementSet, verifyAsPaper } from "@fvb/rules";
import { readText } from "@fvb/statements";
import { beforeAll, expect, it } from "vitest";
import {
  Composition,
  chooseSplits,
  type ImportedBenchmark,
  type InstanceLabel,
  importFinVerBench,
} from "../src/index.js";

it("names the file that a release lacks or garbles", () => {
  expect(() => importFinVerBench({ paths: [], read: () => "" })).toThrow("lacks results/rule_based_results.json");
  const paths = ["results/rule_based_results.json"];
  expect(() => importFinVerBench({ paths, read: () => "{" })).toThrow("rule_based_results.json is not JSON");
  expect(() => importFinVerBench({ paths, read: () => "{}" })).toThrow("not valid at instance_details");
});

describeWith("data", "FinVerBench's release", () => {
  let imported: ImportedBenchmark;
  let answered: { label: InstanceLabel; set: StatementSet; report: PaperReport }[];
  const count = (test) => answered.filter(test).length;

  beforeAll(() => {
    const paths = readdirSync(dataPath("finverbench"), { recursive: true });
    imported = importFinVerBench({ paths, read: (path) => readFileSync(dataPath("finverbench", path), "utf8") });
    answered = imported.corpus.map(({ text, label }) => {
      const set = readText(text);
      return { label, set, report: verifyAsPaper(set) };
    });
  }, 60_000);

  it("has the composition of Table 3", () => {
    const composition = new Composition();
    for (const { label } of imported.corpus) composition.add(label);
    expect(composition).toMatchObject({
      total: 1985,
      observable: 1866,
      byStatus: { clean: 43, error: 1823, "not-enough-information": 119 },
      byCategory: { AE: 516, CL: 738, YoY: 516, MR: 172 },
      byMagnitude: { "<1%": 340, "1-5%": 631, "5-20%": 633, ">=20%": 338 },
    });
    expect(new Set(imported.corpus.map(({ id }) => id)).size).toBe(1985);
  });

  it("is rendered to the letter as the 108 released texts are", () => {
    const texts = new Map(imported.corpus.map(({ id, text }) => [id, text]));
    expect(imported.sample).toHaveLength(108);
    for (const { id, text } of imported.sample) expect(texts.get(id)).toBe(text);
  });

  it("labels the rounded sample with the values that it shows", () => {
    expect(imported.sampleRounded.map(({ id }) => id)).toEqual(imported.sample.map(({ id }) => id));
    for (const { text, label } of imported.sampleRounded.filter(({ label }) => label.status === "error")) {
      expect(text).toContain(label.errors[0].cells[0].changed.toLocaleString("en-US"));
    }
  });

  it("gives splits of the paper's sizes", async () => {
    const { sample, balanced } = await chooseSplits(imported.corpus);
    expect([sample.size, balanced.size]).toEqual([108, 86]);
  });

  it("gives the baseline the detections of Table 4", () => {
    const caught = [0.01, 0.1, 1, 5, 10, 20].map((threshold) =>
      count(({ set }) => verifyAsPaper(set, { threshold }).flagged),
    );
    expect(caught).toEqual([1026, 1019, 750, 418, 252, 72]);
    expect(count(({ label, report }) => label.status === "clean" && report.flagged)).toBe(0);
  });

  it("gives the baseline the detections of Table 5", () => {
    const caught = ["AE", "CL", "YoY", "MR"].map((category) =>
      count(({ label, report }) => report.flagged && label.errors[0].category === category),
    );
    expect(caught).toEqual([160, 738, 73, 55]);
  });

  it("has the baseline blame the line that the authors' baseline blamed", () => {
    const recorded = JSON.parse(readFileSync(dataPath("finverbench/results/rule_based_results.json"), "utf8"));
    const located = recorded.instance_details.filter(({ prediction, ground_truth }) =>
      prediction.error_location?.endsWith(`.${ground_truth.error_location?.split(".").at(-1)}`),
    );
    const ours = count(({ set, label }) => {
      const [suspect] = verifyAsPaper(set, { threshold: recorded.metadata.threshold_pct }).suspects;
      return suspect && suspect.label === label.errors[0].cells[0].label;
    });
    expect(ours).toBe(located.length);
  });

  it("has every instance flagged once the visible lines are taken as complete, as in section 5.2", () => {
    expect(count(({ set }) => verifyAsPaper(set, { assumeComplete: true }).flagged)).toBe(1985);
  });
});
