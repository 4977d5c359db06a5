import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dataPath, describeWith, examplePath, runCli, scratchFolder } from "@fvb/dev";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const percent = (share) => Number((share * 100).toFixed(1));
const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

function writeRun(folder, name, verdict) {
  const header = { kind: "run", version: 1, task: "verification", name, system: name, settings: {}, expected: 1 };
  const label = { status: "clean", company: "Harbor Lantern", filing: "10-K 2025", errors: [], broken: [] };
  const instance = { version: 1, id: "a", rendering: "complete", text: "Cash  100", label };
  const record = { kind: "verification", id: "a", repeat: 0, status: "ok", instance, answer: { verdict } };
  const path = join(folder, `${verdict}.jsonl`);
  writeFileSync(path, `${JSON.stringify(header)}\r\n${JSON.stringify(record)}\r\n`);
  return path;
}

describe("fvb score", () => {
  it("prints a line for each run, in the order given", async () => {
    const folder = scratchFolder();
    const paths = [writeRun(folder, "loud", "error"), writeRun(folder, "quiet", "clean")];
    const { status, stdout } = await runCli(["score", ...paths, "--format", "jsonl"]);
    expect(status).toBe(0);
    expect(parseLines(stdout)).toMatchObject([
      { source: paths[0], all: { tp: 0, fp: 1, tn: 0, fn: 0, unscored: 0, fpr: 1, recall: null } },
      { source: paths[1], observable: { tn: 1, fpr: 0 } },
    ]);
  });

  it("leaves out a corpus that shares a folder with the runs", async () => {
    const folder = scratchFolder();
    writeRun(folder, "loud", "error");
    writeFileSync(join(folder, "corpus.jsonl"), '{"version":1,"id":"a","rendering":"complete","text":""}\n');
    const { stdout, stderr } = await runCli(["score", folder, "--format", "jsonl"]);
    expect(parseLines(stdout)).toMatchObject([{ name: "loud" }]);
    expect(stderr).toMatch(/Left out .*corpus.jsonl/);
  });

  it("scores a log that is larger than its memory", async () => {
    const path = writeRun(scratchFolder(), "long", "clean");
    const [header, record] = readFileSync(path, "utf8").replace("Cash  100", "Cash  100".repeat(5000)).split("\r\n");
    const records = Array.from({ length: 2000 }, (_, id) => record.replaceAll('"a"', `"instance-number-${id}"`));
    writeFileSync(path, [header, ...records].join("\n"));
    const env = { NODE_OPTIONS: "--max-old-space-size=48" };
    expect(parseLines((await runCli(["score", path, "--format", "jsonl"], { env })).stdout)[0].all.tn).toBe(2000);
  });

  it("keeps control characters off the terminal", async () => {
    const { stdout } = await runCli(["score", writeRun(scratchFolder(), "red\x1b[31m", "clean")]);
    expect(stdout).toContain("red [31m");
    expect(stdout).not.toContain("\x1b");
  });

  it.each([
    ["missing.jsonl", "missing.jsonl does not exist"],
    [examplePath("balance-sheet.csv"), "does not start with a run's header"],
    [".", "holds no .jsonl run log"],
  ])("says what is wrong with %s", async (path, message) => {
    const { status, stdout, stderr } = await runCli(["score", path], { cwd: scratchFolder() });
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("fvb report", () => {
  it("never writes the page over a run", async () => {
    const folder = scratchFolder();
    const paths = [writeRun(folder, "loud", "error"), writeRun(folder, "quiet", "clean")];
    const before = readFileSync(paths[0], "utf8");
    expect((await runCli(["report", "--out", ...paths])).status).toBe(2);
    expect(readFileSync(paths[0], "utf8")).toBe(before);
  });
});

describeWith("data", "the runs that FinVerBench's authors released", () => {
  let folder: string;
  let warnings: string;
  const scores = new Map();
  const rates = (name) => {
    const { accuracy, precision, recall, f1, fpr } = scores.get(name).observable;
    return [accuracy, precision, recall, f1, fpr].map(percent);
  };
  const recalls = (name, by) =>
    Object.values(scores.get(name).observable[by]).map(({ recall }) => percent(recall.value));

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "fvb-test-"));
    await runCli(["import", "finverbench", dataPath("finverbench"), "--out", folder]);
    const { stdout, stderr } = await runCli(["score", join(folder, "runs"), "--format", "jsonl"]);
    for (const score of parseLines(stdout)) scores.set(score.name, score);
    warnings = stderr;
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each([
    ["Rule-based", 71.4, 100, 51.6, 68.1, 0],
    ["Claude Sonnet 4", 100, 100, 100, 100, 0],
    ["Gemma 3 27B", 61.9, 77.5, 50, 60.8, 20.9],
    ["Qwen 3 235B", 65.7, 64.4, 93.5, 76.3, 74.4],
    ["GPT-4.1", 61, 60.2, 100, 75.2, 95.3],
    ["DeepSeek R1", 60, 59.8, 98.4, 74.4, 95.3],
    ["Claude Opus 4.6", 59, 59, 100, 74.3, 100],
    ["Claude Sonnet 4.6", 59, 59, 100, 74.3, 100],
    ["DeepSeek V3.2", 59, 59, 100, 74.3, 100],
    ["Llama 4 Maverick", 59, 65.1, 66.1, 65.6, 51.2],
    ["Llama 4 Scout", 58.1, 60, 87.1, 71.1, 83.7],
    ["MiniMax M2.5", 59, 59, 100, 74.3, 100],
  ])("give Table 6's row for %s", (name, ...row) => {
    expect(rates(name)).toEqual(row);
    const { complete, observable } = scores.get(name);
    expect([complete, observable.tp + observable.fn, observable.fp + observable.tn]).toEqual([true, 62, 43]);
  });

  it("give Table 7's categories and Table 8's magnitudes", () => {
    expect(recalls("Rule-based", "byCategory")).toEqual([12.5, 100, 26.7, 28.6]);
    expect(recalls("Gemma 3 27B", "byCategory")).toEqual([25, 75, 33.3, 57.1]);
    expect(recalls("Llama 4 Maverick", "byCategory")).toEqual([43.8, 87.5, 60, 57.1]);
    expect(recalls("Qwen 3 235B", "byMagnitude")).toEqual([100, 87.5, 93.3, 93.3]);
  });

  it("give Table 9's test", () => {
    const pair = scores.get("Claude Sonnet 4").comparisons.find((each) => each.with === "GPT-4.1");
    expect(pair).toMatchObject({ both: 64, onlyFirst: 41, onlySecond: 0, neither: 0 });
    expect(pair.chiSquare.toFixed(2)).toBe("39.02");
    expect([pair.p, pair.exactP].map((p) => p.toExponential(2))).toEqual(["4.19e-10", "9.09e-13"]);
  });

  it("give the counts that the manual sets against Table 10", () => {
    expect(scores.get("GPT-4.1").falsePositives).toEqual({
      "operating-income": 13,
      "net-income": 10,
      "retained-earnings": 5,
      "balance-equation": 5,
      "incomplete-subtotal": 6,
      "revenue-cost": 2,
    });
  });

  it("give the localisation that the authors recorded, at their threshold and by their measure", async () => {
    const out = join(folder, "baseline.jsonl");
    await runCli(["eval", join(folder, "corpus.jsonl"), "--system", "paper-rules", "--threshold", "0.1", "--out", out]);
    const [{ all }] = parseLines((await runCli(["score", out, "--format", "jsonl"])).stdout);
    expect(all.localisation.line).toMatchObject({ count: 638, total: 1019 });
    expect(Object.values(all.byCategory).map(({ localisation }) => localisation.line.count)).toEqual([23, 570, 18, 27]);
  });

  it("give Table 11 and the other rounded figures of section 6.5", () => {
    expect(rates("Claude Sonnet 4 (rounded)")).toEqual([87.6, 100, 79, 88.3, 0]);
    const rounded = scores.get("Claude Sonnet 4 (rounded)").comparisons.find((each) => each.with === "Claude Sonnet 4");
    expect(percent(rounded.accuracyDifference.value)).toBe(-12.4);
    const recallAndFpr = (name) => [rates(name)[2], rates(name)[4]];
    expect(recallAndFpr("Qwen 3 235B (rounded)")).toEqual([83.9, 74.4]);
    expect(recallAndFpr("Llama 4 Maverick (rounded)")).toEqual([66.1, 51.2]);
  });

  it("report the run with 40 failed calls as incomplete, and do not pair it", () => {
    expect(scores.get("Gemini 2.5 Pro")).toMatchObject({ complete: false, all: { unscored: 40 }, comparisons: [] });
    expect(warnings).toContain("Gemini 2.5 Pro is incomplete: 40 failed, of 108");
  });

  it("make a report that shows the paper's comparison", async () => {
    const [page, exported] = [join(folder, "report.html"), join(folder, "figures")];
    const { status } = await runCli(["report", join(folder, "runs"), "--out", page, "--export", exported]);
    expect(status).toBe(0);
    expect(readFileSync(page, "utf8")).toMatch(/>GPT-4\.1<.*>61\.0 <.*>60\.2 <.*>100\.0 <.*>75\.2 <.*>95\.3 </);
    expect(readdirSync(exported)).toContain("precision-recall.svg");
    expect(readFileSync(join(exported, "paired-tests.md"), "utf8")).toContain(
      "| GPT-4.1 | Claude Sonnet 4 (saw the labels) | 105 | 0 | 41 | 39.02 | 4.19e-10 | 9.09e-13 |",
    );
  });
});

it.each([
  ["report", "clean.jsonl", "--out"],
  ["build", examplePath("filing"), "--out"],
  ["split", "corpus.jsonl", "--sample"],
  ["qa", "calibrate", "clean.jsonl", "--labels", "labels.csv", "--out"],
])("fvb %s does not write over a run, whatever its name", async (...args) => {
  const cwd = scratchFolder();
  const log = readFileSync(writeRun(cwd, "paid", "clean"), "utf8");
  writeFileSync(join(cwd, "paid"), log);
  expect(await runCli([...args, "paid"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is a run's log"),
  });
  expect(readFileSync(join(cwd, "paid"), "utf8")).toBe(log);
});
