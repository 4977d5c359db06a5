import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliPath, dataPath, describeWith, examplePath, runCli, scratchFolder, serveModel } from "@fvb/dev";
import { outputKind } from "@fvb/io";
import { addToIndex, readCorpus } from "@fvb/retrieval";
import { expect, test } from "vitest";
import { diligent } from "./qa-model.js";

const QUESTIONS = examplePath("qa/questions.jsonl");

async function setUp(answer = diligent, sources = [examplePath("corpus/corpus.jsonl")]) {
  const cwd = scratchFolder();
  await addToIndex(join(cwd, "index"), readCorpus(sources));
  const { baseUrl, requests } = await serveModel(answer);
  const text = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    requests,
    text,
    server: ["--base-url", baseUrl, "--no-cache"],
    fvb: (line, ...more) => runCli([...line.split(" "), ...more], { cwd }),
    records: (name) =>
      text(name)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

test("ask sends the figures that it looked up, and marks a true figure given for the wrong year", async () => {
  const { fvb, server } = await setUp(({ prompt }) =>
    /\[1\] .*\n.*Operating margin: 13\.06%/.test(prompt)
      ? "The operating margin was 13.1% in 2024 [1]. Net sales were $104.9 million in 2023 [1]."
      : "",
  );
  const { stdout } = await fvb(
    "ask index --system openai-compatible:m",
    "Alder's operating margin in 2024?",
    ...server,
  );
  expect(stdout).toMatch(
    /^The operating margin was 13.1% in 2024 \[1\]. Net sales were \$104.9 million \[⚠ the tables say otherwise\]/,
  );
  expect(stdout).toContain("90,400");
});

test("ask cites filing and item, and marks what the evidence does not bear out", async () => {
  const { fvb, server } = await setUp(({ prompt }) => {
    const [, number] = /\[(\d)\] Alder Marine 2024 10-K, Item 8[^[]*Statements of Income/.exec(prompt);
    return `<think>77%</think>Net sales were $104.9 million, up $14.5 million [${number}]. Exports were $61.3 million [${number}][19].\u001b[2J`;
  });
  const question = "What were Alder Marine's net sales in 2024?";
  const { status, stdout } = await fvb("ask index --system openai-compatible:m", question, ...server);

  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^Net sales were \$104.9 million, up \$14.5 million \[\d\]. Exports were \$61.3 million \[⚠ not in the evidence\]/,
  );
  expect(stdout).toContain("$14.5 million is 104,900 − 90,400");
  expect(stdout).toContain("cites [19], and no such passage was sent");
  expect(stdout).toMatch(/Sources:\n {2}\[\d\] Alder Marine 2024 10-K, Item 8/);
  expect(stdout).not.toContain("\u001b");
  expect((await fvb("ask index", question)).stdout).toContain("Net sales: $104.9 million");
});

test("answer takes the paper's settings and exports the authors' format, which judge reads", async () => {
  const { fvb, server, requests, records, text } = await setUp();
  const answer =
    "qa answer --index index --context retrieved --preset paper --track ec,lt --system openai-compatible:m --out run.jsonl";
  expect((await fvb(`${answer} --dry-run`, QUESTIONS, ...server)).stdout).toMatch(/^4 calls/);
  expect((await fvb(`${answer} --export run.json`, QUESTIONS, ...server)).status).toBe(0);

  expect(requests.map(({ body }) => body.temperature)).toEqual([0.7, 0.7, 0.7, 0.7]);
  expect(records("run.jsonl")[0]).toMatchObject({ name: "m (retrieved, routed)", settings: { k: 5 } });
  expect((await fvb(`${answer} --export run.json`, QUESTIONS, ...server)).status).toBe(0);
  expect(JSON.parse(text("run.json")).map(({ qid }) => qid)).toEqual(["q3", "q4", "q5", "q6"]);
  expect((await fvb("qa judge run.json --judge rough-check --out judged.jsonl")).stdout).toContain("only looks for");
  expect((await fvb("score judged.jsonl --format jsonl --group Mine=judged")).stdout).toMatch(
    /"tracks":\{"EC".*"LT".*"name":"Mine"/,
  );
});

test.each([
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
])("questions may be saved in %s", async (_, encode) => {
  const { cwd, fvb, server, requests } = await setUp();
  const question = "What did Société Générale pay, in €?";
  writeFileSync(join(cwd, "q.jsonl"), encode(`${JSON.stringify({ id: "q", question, answer: "£5" })}\r\n`));
  await fvb("qa answer q.jsonl --context none --system openai-compatible:m --out run.jsonl", ...server);
  expect(requests[0].prompt).toContain(question);
});

test("answer is finished only while its index gives the same evidence", async () => {
  const { cwd, fvb, server, text } = await setUp();
  const answer = async (index) =>
    (await fvb(`qa answer --index ${index} --system openai-compatible:m --out run.jsonl`, QUESTIONS, ...server)).stderr;
  await answer("index");
  expect(await answer("index")).toContain("already finished");
  const edited = readFileSync(examplePath("corpus/corpus.jsonl"), "utf8").replaceAll(" million", " billion");
  writeFileSync(join(cwd, "edited.jsonl"), edited);
  await fvb("index edited.jsonl --out edited");
  const said = await answer("edited");
  expect(said).toMatch(/of the earlier answers no longer stood/);
  expect(said).not.toContain("already finished");
  expect(text("run.jsonl")).toMatch(/\d billion/);
});

test("a dry run needs no --out, and writes nothing", async () => {
  const { cwd, fvb } = await setUp();
  const results = await Promise.all([
    fvb("qa generate index --system openai:m --dry-run --no-cache"),
    fvb("qa answer --index index --system openai:m --dry-run --no-cache", QUESTIONS),
    fvb("qa judge --judge openai:m --dry-run --no-cache", examplePath("qa/answers.json")),
  ]);
  for (const { stdout } of results) expect(stdout).toMatch(/[1-9]\d* calls, about/);
  expect(readdirSync(cwd)).toEqual(["index"]);
});

test("a key in the router's address stays out of the log", async () => {
  const { cwd, server, text } = await setUp(() => "{}");
  const router = `openai-compatible:r@${server[1]}?key=router-secret-1`;
  const answer = "qa answer --index index --context retrieved --limit 1 --system openai-compatible:m --out run.jsonl";
  await runCli([...answer.split(" "), QUESTIONS, "--router", router, ...server], { cwd, env: { FVB_CACHE_DIR: cwd } });
  expect(text("run.jsonl")).toContain('"router":"openai-compatible:r"');
  expect(text("run.jsonl")).not.toContain("router-secret-1");
});

test("calibrate writes weights that judge takes", async () => {
  const { cwd, fvb, server, records } = await setUp(
    ({ model }) => `Label: ${model === "kind" ? "CORRECT" : "FAILURE"}`,
  );
  const judge = "qa judge --judge openai-compatible:harsh --judge openai-compatible:kind";
  const answers = examplePath("qa/answers.json");
  const labels = (name) => records(name).flatMap(({ fused }) => fused?.label ?? []);
  await fvb(`${judge} --out equal.jsonl`, answers, ...server);
  const ids = records("equal.jsonl").flatMap(({ question }) => question?.id ?? []);
  writeFileSync(join(cwd, "labels.csv"), ["id,label", ...ids.map((id) => `${id},correct`), "other,partial"].join("\n"));
  const calibrated = await fvb("qa calibrate equal.jsonl --labels labels.csv --out weights.json");
  await fvb(`${judge} --weights weights.json --out weighted.jsonl`, answers, ...server);

  expect(calibrated.stdout).toMatch(/DR +Fused, on items held out +2 +100.0/);
  expect(calibrated.stderr).toContain("name no judged answer: 1");
  expect(outputKind(join(cwd, "weights.json"))).toBe("weights");
  expect(labels("equal.jsonl")).toEqual(Array(6).fill("partial"));
  expect(labels("weighted.jsonl")).toEqual(Array(6).fill("correct"));
});

test("review saves each decision as a person's, and generate leaves them alone", async () => {
  const { cwd, fvb, server, records } = await setUp();
  const generate = "qa generate index --track DR --system openai-compatible:m --out q.jsonl --count";
  await fvb(`${generate} 4`, ...server);
  const input = "a\ne\n\nA better answer.\n\nFirst\nSecond\n\nwhat?\nr\n1, 3 made up\ne\nHalf an edit";
  const { stdout } = await runCli(["qa", "review", "q.jsonl", "--index", "index"], { cwd, input });
  await fvb(`${generate} 5`, ...server);

  expect(stdout).toContain("1 accepted, 1 edited, 1 rejected, 1 not reviewed.");
  expect(records("q.jsonl")).toMatchObject([
    { checkedBy: "person", review: { decision: "accepted" } },
    { checkedBy: "person", answer: "A better answer.", keyPoints: ["First", "Second"] },
    { checkedBy: "person", review: { decision: "rejected", failed: ["facts", "figures"], note: "made up" } },
    { checkedBy: "models" },
    { checkedBy: "models" },
  ]);
});

test("no command replaces a file that it did not make", async () => {
  const { cwd, fvb, server, text } = await setUp();
  copyFileSync(examplePath("qa/answers.json"), join(cwd, "mine.json"));
  const results = [
    await fvb("qa review mine.json"),
    await fvb("qa generate index --system openai-compatible:m --out mine.json", ...server),
    await fvb(
      "qa answer mine.json --context none --system openai-compatible:m --out run.jsonl --export mine.json",
      ...server,
    ),
  ];
  expect(results.map(({ status }) => status)).toEqual([2, 2, 2]);
  expect(text("mine.json")).toBe(readFileSync(examplePath("qa/answers.json"), "utf8"));
});

describeWith("data", "on real filings", () => {
  test("generate, answer, judge and report cover three tracks, and each survives a kill", async () => {
    const filings = ["meta-10k-20231231", "meta-10k-20241231", "amzn-10k-20241231"].map((name) =>
      dataPath(`html/${name}.htm`),
    );
    let victim: { child; at: number } | undefined;
    const { cwd, fvb, server, requests, records, text } = await setUp((request) => {
      if (request.index === victim?.at) victim.child.kill("SIGKILL");
      return diligent(request);
    }, filings);

    async function killAndResume(line, calls) {
      const args = [...line.split(" "), ...server, "--concurrency", "2"];
      const first = requests.length;
      victim = { child: spawn(process.execPath, [cliPath, ...args], { cwd, stdio: "ignore" }), at: first + calls };
      expect(await once(victim.child, "close")).toEqual([null, "SIGKILL"]);
      expect((await runCli(args, { cwd })).status).toBe(0);
      const asked = requests.slice(first).map(({ model, prompt }) => model + prompt);
      return asked.length - new Set(asked).size;
    }

    const [a, b] = ["openai-compatible:a", "openai-compatible:b"];
    const repeated = [
      await killAndResume(
        `qa generate index --system ${a} --checker ${a} --checker ${b} --peers all --count 2 --out q.jsonl`,
        15,
      ),
      await killAndResume(`qa answer q.jsonl --index index --system ${a} --out answers.jsonl`, 3),
      await killAndResume(`qa judge answers.jsonl --judge ${a} --judge ${b} --out judged.jsonl`, 7),
    ];
    const { tracks, complete } = JSON.parse((await fvb("score judged.jsonl --format jsonl")).stdout);
    await fvb("report judged.jsonl --out report.html");

    expect(Math.max(...repeated)).toBeLessThanOrEqual(4);
    expect(records("q.jsonl").map(({ track }) => track)).toEqual(["DR", "DR", "EC", "EC", "LT", "LT"]);
    expect({ complete, ...tracks }).toMatchObject({
      complete: true,
      DR: { scored: 2 },
      EC: { scored: 2 },
      LT: { scored: 2 },
    });
    expect(text("report.html")).toContain("Agreement between judges");
  });

  test("ask sends each of a company's four 10-Qs, and no other company's", async () => {
    const { fvb, server, requests } = await setUp(() => "They rose [1].", [dataPath("docugami-10q/corpus.jsonl")]);
    await fvb(
      "ask index --system openai-compatible:m",
      "How did Intel's sales change from quarter to quarter?",
      ...server,
    );
    const filings = [...requests[0].prompt.matchAll(/^\[\d\] (.+), page \d+$/gm)].map(([, filing]) => filing);
    expect([...new Set(filings)].sort()).toEqual(
      ["2022 Q3", "2023 Q1", "2023 Q2", "2023 Q3"].map((when) => `Intel ${when} 10-Q`),
    );
  });
});
