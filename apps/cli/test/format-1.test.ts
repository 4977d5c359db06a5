import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { examplePath, runCli, scratchFolder } from "@fvb/dev";
import { expect, test } from "vitest";

// The first release made these files, from the examples, with this system.
const SYSTEM = "command:sh model.sh -u me:opensesame";

function setUp() {
  const cwd = scratchFolder();
  cpSync(join(import.meta.dirname, "fixtures/format-1"), cwd, { recursive: true });
  const text = (name) => readFileSync(join(cwd, name), "utf8");
  return { cwd, text, fvb: (line, ...more) => runCli([...line.split(" "), ...more], { cwd }) };
}

test("a corpus and its runs score as they did", async () => {
  const { fvb } = setUp();
  expect((await fvb("eval corpus.jsonl --system paper-rules --out new.jsonl")).stderr).toContain("4 of 4 answers.");
  const { stdout } = await fvb("score rules.jsonl --format jsonl");
  expect(JSON.parse(stdout)).toMatchObject({ complete: true, all: { tp: 3, fp: 0, tn: 1, fn: 0, accuracy: 1 } });
});

test.each(["command.jsonl", "judged.jsonl"])("the command line in %s reaches no report", async (log) => {
  const { cwd, fvb, text } = setUp();
  expect(text(log)).toContain("opensesame");
  await fvb(`report ${log} --out shown/report.html --export shown`);
  const printed = [await fvb(`score ${log} --full`), await fvb(`score ${log} --format jsonl`)];
  const shown = [...readdirSync(join(cwd, "shown")).map((name) => text(`shown/${name}`)), JSON.stringify(printed)];
  expect(text("shown/report.html")).toMatch(/sh#[\da-f]{6}/);
  expect(shown.filter((each) => each.includes("opensesame"))).toEqual([]);
});

test.each([
  ["command.jsonl", "eval corpus.jsonl --system"],
  ["answers.jsonl", `qa answer ${examplePath("qa/questions.jsonl")} --context none --system`],
])("%s resumes, keeps its answers and gains no secret", async (log, command) => {
  const { fvb, text } = setUp();
  const before = text(log);
  const { stderr } = await fvb(command, SYSTEM, "--out", log, "--limit", "3", "--no-cache");
  const added = text(log).slice(before.length);
  expect(stderr).toContain("3 of 3 answers.");
  expect(added.trim().split("\n")).toHaveLength(2);
  expect(added).not.toContain("opensesame");
});

test("a judged run is found finished", async () => {
  const { fvb } = setUp();
  const { stderr } = await fvb(
    "qa judge answers.jsonl --out judged.jsonl --no-cache --judge",
    SYSTEM,
    "--judge",
    "rough-check",
  );
  expect(stderr).toContain("already finished");
});
