import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { cliPath, describeWith, examplePath, provided, runCli, scratchFolder, serveModel } from "@fvb/dev";
import { chatExample } from "@fvb/llm-eval";
import { expect, it } from "vitest";

/** promptfoo reports that its telemetry is off, so it gets no way to find a host. */
const NO_HOSTS = `require("node:dns").lookup = (...given) => given.at(-1)(new Error("Only loopback"));`;

/** Four instances, and a model that is right about the changed ones and flags the clean ones too. */
async function setUp() {
  const cwd = scratchFolder();
  cpSync(examplePath("harnesses"), cwd, { recursive: true });
  const corpus = join(cwd, "drafts.jsonl");
  await runCli([
    "build",
    examplePath("filing"),
    "--suite",
    "drafts",
    "--tiers",
    "statements",
    "--pairs",
    "2",
    "--out",
    corpus,
  ]);
  const instances = readFileSync(corpus, "utf8").trim().split("\n").map(JSON.parse);
  const { baseUrl, requests } = await serveModel(({ prompt }) => {
    const instance = instances.find(({ text }) => prompt.includes(text.trim()));
    return instance?.label.status === "error" ? chatExample(instance).messages[1].content : '{"has_error": true}';
  });
  writeFileSync(join(cwd, "fvb"), `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(cwd, "no-hosts.cjs"), NO_HOSTS);
  const env = {
    PATH: `${cwd}:${join(provided("harnesses"), "bin")}:${process.env.PATH}`,
    HOME: cwd,
    CORPUS: corpus,
    OPENAI_BASE_URL: baseUrl,
    OPENAI_API_KEY: "none",
    HTTPS_PROXY: new URL(baseUrl).origin,
    NODE_OPTIONS: `--require ${join(cwd, "no-hosts.cjs")}`,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
    PROMPTFOO_PASS_RATE_THRESHOLD: "0",
  };
  const expected = Object.fromEntries(instances.map(({ id, label }) => [id, Number(label.status === "error")]));
  const read = (...path) => JSON.parse(readFileSync(join(cwd, ...path), "utf8"));
  return { cwd, requests, expected, read, run: (command) => promisify(execFile)("sh", ["-c", command], { cwd, env }) };
}

describeWith("harnesses", "the drafts suite", () => {
  it("runs in inspect_ai", async () => {
    const { cwd, requests, expected, read, run } = await setUp();
    await run(
      "inspect eval inspect_task.py -T corpus=$CORPUS --model openai/gpt-4.1 -M responses_api=false --log-format json --display none",
    );
    const log = read("logs", readdirSync(join(cwd, "logs"))[0]);
    expect(log.error).toBeUndefined();
    expect(Object.fromEntries(log.samples.map(({ id, scores }) => [id, scores.reward.value]))).toEqual(expected);
    expect(log.results.scores[0].metrics.statements.value).toBe(0.5);
    expect(requests).toHaveLength(4);
  });

  it("runs in promptfoo", async () => {
    const { requests, expected, read, run } = await setUp();
    await run("promptfoo eval -c promptfooconfig.yaml -o results.json");
    const { results } = read("results.json").results;
    expect(Object.fromEntries(results.map(({ testCase, score }) => [testCase.description, score]))).toEqual(expected);
    expect(requests).toHaveLength(4);
  });
});
