import { wilson } from "@fvb/stats";
import { describe, expect, it } from "vitest";
import { analyseRuns, analysisText, analysisWarnings, scoreVerification } from "../src/index.js";
import { alarmist, CORPUS, instance, log, perfect, record } from "./logs.js";

const scoreOne = async (records, header) => (await scoreVerification([log("run", records, header)]))[0];
const answering = (pairs) => pairs.map(([kind, reply], index) => record(instance(`i${index}`, kind), reply));

describe("one run", () => {
  it("counts each answer once, and an unscored one in no rate", async () => {
    const { all, observable, insufficient, statuses } = await scoreOne(
      answering([
        ["clean", "clean"],
        ["clean", "insufficient"],
        ["clean", "error"],
        ["clean", "refused"],
        [5, "error"],
        [5, "insufficient"],
        [5, "truncated"],
        ["hidden", "error"],
        ["hidden", "clean"],
        ["hidden", "failed"],
      ]),
    );
    expect(all).toMatchObject({ tp: 2, fp: 1, tn: 2, fn: 2, unscored: 3, precision: 2 / 3, fpr: 1 / 3 });
    expect(observable).toMatchObject({ tp: 1, fp: 1, tn: 2, fn: 1, unscored: 2, accuracy: 0.6 });
    expect(observable.byCategory.AE).toMatchObject({ recall: { count: 1, total: 2 }, unscored: 1 });
    expect(insufficient).toEqual({ clean: 1, error: 1 });
    expect(statuses).toEqual({ ok: 7, failed: 1, truncated: 1, refused: 1, unparsable: 0 });
  });

  it("takes the latest answer of a resumed run, and passes over a torn last line", async () => {
    const resumed = log("run", [record(CORPUS[0], "failed"), record(CORPUS[0], "clean")], { expected: 1 });
    const [score] = await scoreVerification([{ ...resumed, lines: [...resumed.lines, '{"kind":"verif'] }]);
    expect(score).toMatchObject({ complete: true, all: { tn: 1, unscored: 0 } });
  });

  it.each([
    [1, 20, true],
    [2, 20, false],
    [0, 21, false],
  ])("with %i of 20 failed and %i expected, complete is %s", async (failed, expected, complete) => {
    const records = CORPUS.map((each, index) => record(each, index < failed ? "failed" : "clean"));
    expect(await scoreOne(records, { expected })).toMatchObject({ complete, missing: expected - 20 });
  });

  it("measures localisation on detected errors, with the size of the set", async () => {
    const naming = (count, locatedRank) => ({
      verdict: "error",
      located: Array(count).fill({ statement: "Balance sheet", label: "Cash" }),
      locatedRank,
    });
    const replies = [naming(1, 1), naming(5, 3), naming(2), "error", "clean"];
    const { all } = await scoreOne(answering(replies.map((reply) => [5, reply])));
    expect(all.localisation).toMatchObject({ first: { count: 1, total: 4 }, any: { count: 2 }, meanSuspects: 2 });
  });

  it("leaves localisation unknown for a system that names no cells", async () => {
    expect((await scoreOne(answering([[5, "error"]]))).all.localisation.first.value).toBeNaN();
  });

  it("gathers magnitudes into steps, and finds m50 between them", async () => {
    const { all } = await scoreOne(
      answering([
        [0.5, "clean"],
        [1.7, "error"],
        [2, "error"],
        [25, "error"],
      ]),
    );
    expect(all.curve.map(({ magnitude, recall }) => [magnitude, recall.total])).toEqual([
      [0.5, 1],
      [2, 2],
      [20, 1],
    ]);
    expect(all.m50).toEqual({ magnitude: 1, bound: "at" });
    expect(Object.keys(all.byMagnitude)).toEqual(["<1%", "1-5%", ">=20%"]);
  });

  it("sweeps the threshold from recorded discrepancies", async () => {
    const { all } = await scoreOne(
      answering([0.05, 1, 7].map((discrepancy) => [5, { verdict: "error", discrepancy }])),
    );
    expect(all.sweep.map(({ tp }) => tp)).toEqual([3, 2, 1, 1, 0, 0]);
  });

  it("does not let repeats narrow an interval", async () => {
    const records = [0, 1, 2].flatMap((repeat) =>
      CORPUS.map((each, index) => record(each, index % 2 ? "error" : "clean", { repeat })),
    );
    const { all, repeatKappa, instances } = await scoreOne(records);
    const once = wilson(5, 10);
    expect([all.tp, instances, repeatKappa]).toEqual([15, 20, 1]);
    expect(all.intervals.recall[0]).toBeLessThanOrEqual(once.low);
    expect(all.intervals).toEqual((await scoreOne(records.slice(0, 20))).all.intervals);
    expect(all.byCategory.AE.recall.low).toBeLessThanOrEqual(once.low);
  });

  it("gives nothing for flagging everything, shows that beside each run, and ranks by it", async () => {
    const mostlyErrors = Array.from({ length: 100 }, (_, at) => instance(`i${at}`, at < 2 ? "clean" : 5));
    const careful = log(
      "careful",
      mostlyErrors.map((each, at) => record(each, at < 51 ? "clean" : "error")),
    );
    const analysis = await analyseRuns([alarmist("alarmist", mostlyErrors), careful]);
    const trivial = { accuracy: 0.98, balancedAccuracy: 0.5, mcc: 0 };
    expect(analysis.scores).toMatchObject([
      { all: trivial },
      { all: { balancedAccuracy: 0.75, baselines: { alwaysError: trivial, alwaysClean: { accuracy: 0.02, mcc: 0 } } } },
    ]);
    expect(analysis.scores[1].comparisons[0].balancedAccuracyDifference.value).toBeCloseTo(0.25);
    expect(analysisText(analysis)).toMatch(/^.*\n\n.*Balanced accuracy % +MCC.*\n.*\ncareful/);
  });

  it("takes a company's instances together in every interval, whatever the order of the log", async () => {
    const records = Array.from({ length: 400 }, (_, at) => {
      const each = instance(`i${at}`, 5);
      return record({ ...each, label: { ...each.label, company: `${at % 20}` } }, at % 2 ? "error" : "clean");
    });
    const { all } = await scoreOne(records);
    expect(all.intervals.recall).toEqual([expect.closeTo(0.28, 1), expect.closeTo(0.72, 1)]);
    expect(all.byCategory.AE.recall).toMatchObject({ low: expect.closeTo(0.29, 1), count: 200 });
    expect((await scoreOne(records.toReversed())).all.intervals).toEqual(all.intervals);
  });

  it("passes on a run's caveat", async () => {
    const analysis = await analyseRuns([log("run", [], { settings: { caveat: "It saw the labels." } })]);
    expect(analysisWarnings(analysis)).toEqual(["run: It saw the labels."]);
  });

  it("scores a run that has only its header", async () => {
    const text = analysisText(await analyseRuns([log("run", [], { expected: 20 })]), { full: true });
    expect(text).toContain("run is incomplete: 20 not run, of 20");
    expect(text).not.toMatch(/NaN|undefined/);
  });
});

describe("several runs", () => {
  it("are paired by instance, whatever the order of their logs", async () => {
    const [first, second] = await scoreVerification([alarmist(), perfect("perfect", CORPUS.toReversed())]);
    const expected = { instances: 20, both: 10, chiSquare: 8.1, exactP: expect.closeTo(2 / 2 ** 10, 12) };
    expect(first.comparisons).toMatchObject([{ ...expected, with: "perfect", onlyFirst: 0, onlySecond: 10 }]);
    expect(second.comparisons).toMatchObject([{ ...expected, with: "alarmist", accuracyDifference: { value: 0.5 } }]);
    const [inOrder] = await scoreVerification([alarmist(), perfect()]);
    expect(inOrder.comparisons).toEqual(first.comparisons);
  });

  it("correct for the number of pairs", async () => {
    const [{ comparisons }] = await scoreVerification([perfect(), alarmist("a"), alarmist("b")]);
    expect(comparisons[0].adjustedP).toBeCloseTo(6 / 2 ** 10, 12);
  });

  it("are not paired on different instances, and say so", async () => {
    const analysis = await analyseRuns([perfect(), alarmist("fewer", CORPUS.slice(5))]);
    expect(analysis.scores.map(({ comparisons }) => comparisons)).toEqual([[], []]);
    expect(analysisWarnings(analysis)).toEqual([expect.stringContaining("2 different sets of instances")]);
  });

  it("are paired on their common instances on request", async () => {
    const analysis = await analyseRuns([perfect(), alarmist("fewer", CORPUS.slice(5))], { common: true });
    expect(analysis.scores[0]).toMatchObject({ complete: true, all: { tn: 5 }, comparisons: [{ instances: 15 }] });
    expect(analysisWarnings(analysis)).toEqual(["Only the 15 instances that every run has are scored."]);
    const apart = [perfect("a", CORPUS.slice(5)), perfect("b", CORPUS.slice(0, 5))];
    await expect(analyseRuns(apart, { common: true })).rejects.toThrow("no instance in common");
  });

  it("say when they saw different renderings", async () => {
    const abridged = CORPUS.map((each) => ({ ...each, rendering: "abridged" }));
    const warnings = analysisWarnings(await analyseRuns([perfect(), perfect("short", abridged)]));
    expect(warnings).toEqual([expect.stringContaining("different renderings (complete, abridged)")]);
  });

  it("get distinct names", async () => {
    const logs = ["x/a.jsonl", "x/b.jsonl"].map((source) => ({ ...perfect("rules"), source }));
    expect((await scoreVerification(logs)).map(({ name }) => name)).toEqual(["rules (a)", "rules (b)"]);
    expect(new Set((await scoreVerification([logs[0], logs[0]])).map(({ name }) => name)).size).toBe(2);
  });
});

describe("analyseRuns", () => {
  const other = log("other", [], { task: "essay" });

  it.each([
    ["a corpus", [{ source: "corpus.jsonl", lines: [JSON.stringify(CORPUS[0])] }], "corpus.jsonl does not start with"],
    ["an empty file", [{ source: "empty.jsonl", lines: [] }], "empty.jsonl does not start with"],
    ["no labels", [log("run", [record({ ...CORPUS[0], label: undefined }, "clean")])], "Line 2 of run.jsonl has no"],
    ["an unknown task", [other], '"essay", which has no scores'],
    ["nothing", [], "at least one run"],
  ])("refuses %s", async (_, logs, message) => {
    await expect(analyseRuns(logs)).rejects.toThrow(message);
  });

  it("takes a task of the user's, and does not mix tasks", async () => {
    const tasks = [{ names: ["essay"], analyse: async ([{ header }]) => ({ title: header.name, sections: [] }) }];
    expect((await analyseRuns([other], { tasks })).title).toBe("other");
    await expect(analyseRuns([other, perfect()], { tasks })).rejects.toThrow("Score them separately");
  });
});
