import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { examplePath, runCli, scratchFolder, serveModel } from "@fvb/dev";
import { expect, it } from "vitest";

const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);
const linesOf = (...path) => parseLines(readFileSync(join(...path), "utf8"));
const DRAFTS = ["--suite", "drafts", "--out", "c.jsonl"];

it("builds the suite with its card and splits, and again over them", async () => {
  const cwd = scratchFolder();
  cpSync(examplePath("filing"), join(cwd, "other"), { recursive: true });
  const page = join(cwd, "other/hlc-20241231.htm");
  writeFileSync(
    page,
    readFileSync(page, "utf8")
      .replace(/(EntityRegistrantName[^>]*>)[^<]+/, "$1Another Inc.")
      .replaceAll(/>([\d,]+)<\/ix:nonFraction/g, ">$1,000</ix:nonFraction"),
  );
  const files = ["--card", "card.md", "--train", "train.jsonl", "--chat", "chat.jsonl", "--test", "test.jsonl"];
  const args = ["build", examplePath("filing"), "other", examplePath("balance-sheet.csv"), ...DRAFTS, ...files];
  const { status, stderr } = await runCli(args, { cwd });
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/Left out .*balance-sheet.csv.*No XBRL tags[\s\S]*2 used/),
  ]);
  const [train, [tested, ...more], chat] = ["train", "test", "chat"].map((name) => linesOf(cwd, `${name}.jsonl`));
  expect(more).toEqual([]);
  expect(train.map(({ label }) => label.company)).not.toContain(tested.label.company);
  expect(readFileSync(join(cwd, "card.md"), "utf8")).toContain("| statements | 2 | 16 | 8 |");

  const replies = train.map(({ id }, at) => JSON.stringify({ id, reply: chat[at].messages[1].content }));
  const { stdout } = await runCli(["reward", "c.jsonl"], { cwd, input: replies.join("\n") });
  expect(parseLines(stdout)).toEqual(train.map(({ id }) => ({ id, reward: 1 })));
  const unknown = await runCli(["reward", "c.jsonl"], { cwd, input: '{"id":"x","reply":""}' });
  expect([unknown.status, unknown.stderr]).toEqual([2, expect.stringContaining("not in c.jsonl")]);

  const first = readFileSync(join(cwd, "c.jsonl"), "utf8");
  expect((await runCli(args, { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, "c.jsonl"), "utf8")).toBe(first);
});

it("asks a model with the suite's prompt, alone or in a grid, and scores each tier", async () => {
  const cwd = scratchFolder();
  await runCli(["build", examplePath("filing"), ...DRAFTS, "--pairs", "2"], { cwd });
  const { baseUrl, requests } = await serveModel(() => '{"has_error": true}');
  const system = `openai-compatible:m@${baseUrl}`;
  writeFileSync(join(cwd, "grid.json"), JSON.stringify({ corpora: ["c.jsonl"], systems: [system] }));
  const env = { FVB_CACHE_DIR: join(cwd, "cache") };
  await runCli(["eval", "c.jsonl", "--system", system, "--out", "run.jsonl"], { cwd, env });
  expect((await runCli(["eval", "--grid", "grid.json", "--out", "runs"], { cwd, env })).status).toBe(0);
  expect(requests.map(({ body }) => JSON.stringify(body).includes("The draft below"))).toEqual(
    linesOf(cwd, "c.jsonl").map(() => true),
  );
  const [{ byTier }] = parseLines((await runCli(["score", "run.jsonl", "--format", "jsonl"], { cwd })).stdout);
  expect(byTier.statements).toMatchObject({ tp: 2, fp: 2, balancedAccuracy: 0.5 });
  const { stdout } = await runCli(["score", "run.jsonl"], { cwd });
  expect(stdout).toContain("Detection by tier");
  expect(stdout).not.toContain("different renderings");
});

it.each([
  [[...DRAFTS, "--unrounded"], "--unrounded needs --suite paper"],
  [["--out", "c.jsonl", "--card", "card.md"], "--card needs --suite drafts"],
  [[...DRAFTS, "--tiers", "all"], "tiers"],
])("refuses %j", async (args, message) => {
  const { status, stderr } = await runCli(["build", examplePath("filing"), ...args], { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
