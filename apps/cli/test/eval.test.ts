import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { cliPath, runCli, scratchFolder, serveModel } from "@fvb/dev";
import { readRun } from "@fvb/llm-eval";
import { expect, test } from "vitest";

const NO_ERROR = '{"has_error": false}';
const label = { status: "clean", company: "Example", filing: "10-K", errors: [], broken: [] };
const numberIn = (prompt) => Number(/Schedule (\d+)/.exec(prompt)[1]);
const never = () => new Promise(() => {});

function writeCorpus(path, size) {
  const text = (index) => `Schedule ${index}\n\nCash      10\nOther     20\nTotal     30\n`;
  const instance = (_, index) => ({ version: 1, id: `i${index}`, rendering: "complete", text: text(index), label });
  writeFileSync(
    path,
    Array.from({ length: size }, instance)
      .map((each) => `${JSON.stringify(each)}\n`)
      .join(""),
  );
}

async function setUp(size, answer) {
  const folder = scratchFolder();
  const [corpus, out] = [join(folder, "corpus.jsonl"), join(folder, "run.jsonl")];
  writeCorpus(corpus, size);
  const { baseUrl, requests } = await serveModel(answer);
  const args = ["eval", corpus, "--system", "openai-compatible:m", "--base-url", baseUrl, "--out", out, "--no-cache"];
  const start = () => spawn(process.execPath, [cliPath, ...args], { stdio: "ignore" });
  const records = async () => (await readRun(out, (record) => record)).records;
  return { folder, out, args, baseUrl, requests, start, records };
}

test("with a quarter of calls failing and a kill halfway, each instance gets one answer", async () => {
  const headers = { "retry-after": "0" };
  const faults = [
    ...[408, 429, 500, 503, 529].map((status) => ({ status, body: { error: { message: "Busy" } }, headers })),
    { status: 429, body: { error: { details: [{ retryDelay: "0.01s" }] } } },
    { status: 200, body: { error: { code: 502, message: "Down" } }, headers },
    { status: 200, body: '{"choices": [{"mess' },
    { drop: true },
  ];
  const answered = [];
  const faulted = new Set();
  const { args, out, start, records } = await setUp(120, ({ prompt }) => {
    const number = numberIn(prompt);
    if (number % 3 === 0 && !faulted.has(number)) return faults[faulted.add(number).size % faults.length];
    if (answered.push(number) === 60) child.kill("SIGKILL");
    return NO_ERROR;
  });
  const child = start();
  await once(child, "close");
  const logged = (await records()).map(({ id }) => id);
  const resumed = await runCli(args);

  expect(resumed).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("120 of 120 answers.") });
  expect((await records()).map(({ status }) => status)).toEqual(Array(120).fill("ok"));
  expect(readFileSync(out, "utf8").trimEnd().split("\n")).toHaveLength(121);
  const repeated = answered.filter((number, index) => answered.indexOf(number) < index);
  expect(repeated.length).toBeLessThanOrEqual(8);
  expect(repeated.filter((number) => logged.includes(`i${number}`))).toEqual([]);
});

test("a second process is turned away, and Ctrl-C keeps what was answered", async () => {
  const { folder, args, requests, start, records } = await setUp(20, ({ index }) => (index < 5 ? NO_ERROR : never()));
  const child = start();
  await expect.poll(() => requests.length, { timeout: 60_000 }).toBe(13);
  expect(await runCli(args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Another process") });
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect((await records()).map(({ status }) => status)).toEqual(Array(5).fill("ok"));
  expect(readdirSync(folder).sort()).toEqual(["corpus.jsonl", "run.jsonl"]);
});

test("a disk that fills stops the run with whole lines, and no answer is paid for twice", async () => {
  const { folder, out, args, requests, records } = await setUp(40, () => NO_ERROR);
  const cached = [...args.slice(0, -1), "--cache", join(folder, "cache")];
  const limited = promisify(execFile)("sh", [
    "-c",
    'ulimit -f 20; exec "$@"',
    "sh",
    process.execPath,
    cliPath,
    ...cached,
  ]);
  await expect(limited).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("Cannot write") });
  expect(readFileSync(out, "utf8")).toMatch(/\}\n$/);
  expect((await runCli(cached)).status).toBe(0);
  expect(await records()).toHaveLength(40);
  expect(requests).toHaveLength(40);
});

test("a bad key stops the run at once, and is shown nowhere", async () => {
  const key = "an-example-key-123456";
  const { out, args, requests } = await setUp(50, () => ({
    status: 401,
    body: { error: { message: `Bad key ${key}` } },
  }));
  const { status, stderr } = await runCli(args, { env: { OPENAI_COMPATIBLE_API_KEY: key, FVB_DEBUG: "1" } });
  expect([status, stderr]).toEqual([2, expect.stringContaining("HTTP 401: Bad key [redacted]")]);
  expect(stderr + readFileSync(out, "utf8")).not.toContain(key);
  expect(requests.length).toBeLessThanOrEqual(8);
});

test("a server that has gone stops the run", async () => {
  const { args } = await setUp(50, never);
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const gone = `http://127.0.0.1:${server.address().port}`;
  await once(server.close(), "close");
  const { status, stderr } = await runCli([...args, "--base-url", gone, "--retries", "0"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`No reply from ${gone}`)]);
});

test("a grid runs every corpus, system and prompt under one cap, and can be scored", async () => {
  const { folder, baseUrl, requests } = await setUp(2, () => NO_ERROR);
  writeCorpus(join(folder, "rounded.jsonl"), 2);
  writeFileSync(join(folder, "mine.txt"), "Check: {statements}");
  const model = { system: "openai-compatible:m", name: "M", baseUrl, maxTokens: 5, price: { input: 0, output: 2e5 } };
  const grid = {
    corpora: ["corpus.jsonl", "rounded.jsonl"],
    systems: ["rules", model],
    prompts: ["checklist", { file: "mine.txt" }],
  };
  writeFileSync(join(folder, "grid.json"), JSON.stringify(grid));
  const runs = join(folder, "runs");
  const args = ["eval", "--grid", join(folder, "grid.json"), "--out", runs, "--no-cache"];

  expect((await runCli([...args, "--dry-run"])).stdout).toMatch(/In all: 8 calls, .* cost \$0.00 to \$8.00\n$/);
  expect(requests).toHaveLength(0);
  expect((await runCli([...args, "--max-cost", "5"])).stderr).toContain("Raise --max-cost");
  expect(requests).toHaveLength(5);
  expect((await runCli(args)).status).toBe(0);
  expect(requests).toHaveLength(8);
  expect(readdirSync(runs)).toEqual([
    "m_checklist_corpus.jsonl",
    "m_checklist_rounded.jsonl",
    "m_mine_corpus.jsonl",
    "m_mine_rounded.jsonl",
    "rules_corpus.jsonl",
    "rules_rounded.jsonl",
  ]);
  expect((await runCli(["score", runs])).stdout).toContain("M (mine, rounded)");
});

test("rules does not load the AI SDK", async () => {
  const { folder, out, args } = await setUp(1, never);
  const env = { NODE_V8_COVERAGE: join(folder, "coverage") };
  expect((await runCli([...args.slice(0, 2), "--system", "rules", "--out", out], { env })).status).toBe(0);
  const [profile] = readdirSync(env.NODE_V8_COVERAGE);
  const loaded = readFileSync(join(env.NODE_V8_COVERAGE, profile), "utf8");
  expect(["verifySet", "doGenerate", "APICallError"].filter((name) => loaded.includes(name))).toEqual(["verifySet"]);
});

test("a command's arguments reach no log, cache, report or message", async () => {
  const cwd = scratchFolder();
  writeCorpus(join(cwd, "corpus.jsonl"), 2);
  writeFileSync(join(cwd, "model.sh"), `cat >/dev/null; echo '${NO_ERROR}'\n`);
  const options = { cwd, env: { FVB_CACHE_DIR: join(cwd, "cache") } };
  const system = "command:sh model.sh -H 'api-key: opensesame' -u me:opensesame";
  const results = [
    await runCli(["eval", "corpus.jsonl", "--system", system, "--out", "run.jsonl"], options),
    await runCli(["report", "run.jsonl", "--out", "report.html"], options),
  ];
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.some(({ parentPath }) => parentPath.includes("cache"))).toBe(true);
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  expect(JSON.stringify([results, stored]).includes("opensesame")).toBe(false);
});
