import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { cliPath, examplePath, runCli, scratchFolder, serve } from "@fvb/dev";
import { expect, it, vi } from "vitest";

const queries = examplePath("corpus/queries.jsonl");

async function exampleIndex() {
  const index = join(scratchFolder(), "index");
  const { status, stderr } = await runCli(["index", examplePath("corpus"), "--out", index]);
  expect([status, stderr]).toEqual([0, "Indexed 31 chunks: 31 new, 0 replaced, 0 unchanged.\n"]);
  return index;
}

it("searches, explains, and writes TREC runs and scores", async () => {
  const index = await exampleIndex();
  const { stdout } = await runCli(["search", index, "Alder's FY2024 capex", "-k", "1", "--explain"]);
  expect(stdout).toMatch(/Company +Alder Marine \(ALDR\)\nPeriods +2024\nStatements +cash-flow/);
  expect(stdout).toMatch(/1\. Alder Marine 2024 10-K, Item 8.*\[ALDR_2024_10-K_cash\][\s\S]*Purchases of property/);

  const trec = await runCli(["search", index, "--queries", queries, "--format", "trec"]);
  expect(trec.stdout).toMatch(/^q1 Q0 ALDR_2024_10-K_cash 1 1\.000000 routed\n/);

  const runs = scratchFolder();
  const evaluate = [
    "search-eval",
    index,
    "--queries",
    queries,
    "--qrels",
    examplePath("corpus/qrels.tsv"),
    "--method",
    "routed,bm25",
  ];
  expect((await runCli(evaluate)).stdout).toMatch(/Hit@10[\s\S]*Missing evidence[\s\S]*Jaccard/);
  const lines = (await runCli([...evaluate, "--format", "jsonl", "--runs", runs])).stdout.trim().split("\n");
  expect(JSON.parse(lines[0] ?? "")).toMatchObject({
    track: "DR",
    mrr: { value: 1 },
    overlap: { bm25: expect.any(Number) },
  });
  expect(readFileSync(join(runs, "routed.trec"), "utf8")).toBe(trec.stdout);
});

it("routes and embeds with models on a server", async () => {
  const index = await exampleIndex();
  const env = { FVB_CACHE_DIR: scratchFolder() };
  const { url } = await serve(async (request, response) => {
    const { input = [] } = (await json(request)) as { input?: string[] };
    const data = input.map((text) => ({ embedding: [1, /cannery|tins/.test(text) ? 1 : 0] }));
    const choices = [{ message: { content: '{"companies": ["BRMB"], "years": [2023]}' }, finish_reason: "stop" }];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data, choices }));
  });
  const first = async (...args: string[]) =>
    (await runCli(["search", index, "--format", "trec", ...args], { env })).stdout.split(" ")[2];
  expect(await first("tins", "--method", "dense", "--embedder", "m", "--embedder-url", url)).toBe(
    "BRMB_2025_8-K_item2.01",
  );
  expect(await first("The jam maker's lawsuits", "--router", `openai-compatible:m@${url}`)).toBe(
    "BRMB_2023_10-K_item3",
  );
});

it.each([
  ["search INDEX QUESTION --router openai-compatible:m", 1],
  ["search INDEX QUESTION --router openai:m", 1],
  ["ask INDEX QUESTION --router openai-compatible:m --system openai-compatible:m", 2],
])("%s goes to --base-url", async (line, calls) => {
  const words = { INDEX: await exampleIndex(), QUESTION: "The jam maker's lawsuits" };
  let received = 0;
  const { url } = await serve((_, response) => {
    received++;
    response.writeHead(line.startsWith("ask") ? 200 : 401, { "content-type": "application/json" });
    response.end(
      JSON.stringify({
        choices: [{ message: { content: '{"companies": ["BRMB"], "years": []}' }, finish_reason: "stop" }],
      }),
    );
  });
  await runCli([...line.split(" ").map((word) => words[word] ?? word), "--base-url", url, "--no-cache"], {
    env: { OPENAI_API_KEY: "none" },
  });
  expect(received).toBe(calls);
});

it("answers with a figure in a few lines, or says why not", async () => {
  const index = await exampleIndex();
  const ask = async (...args: string[]) => (await runCli(["ask", index, ...args])).stdout;
  const question = "What was Alder's operating margin in FY2024?";
  expect((await ask(question)).split("\n")).toEqual([
    "Alder Marine, FY2024. Operating margin: 13.06%",
    "  = Operating income / Net sales = $13.7 million / $104.9 million",
    expect.stringContaining(
      "Operating income, 2024: $13.7 million [Alder Marine 2024 10-K, Consolidated Statements of Income",
    ),
    expect.stringContaining("Net sales, 2024: $104.9 million"),
    "",
  ]);
  expect(JSON.parse(await ask(question, "--format", "jsonl")).figure).toMatchObject({
    value: expect.closeTo(13.06),
    unit: "percent",
  });
  expect(await ask("What was Zinnia's revenue?")).toBe("The index has no filing by Zinnia.\n");
  expect(JSON.parse(await ask("Who sued Alder?", "--format", "jsonl"))).toMatchObject({
    figure: null,
    evidence: expect.any(Array),
  });
});

it("forgets what a document said before it was edited, and lists and removes filings", async () => {
  const cwd = scratchFolder();
  const fvb = async (...args: string[]) => (await runCli(args, { cwd })).stdout;
  for (const cost of ["$910", "$190"]) {
    writeFileSync(join(cwd, "draft.md"), `The ferry cost ${cost}.`);
    await fvb("index", "draft.md", "--out", "index");
  }
  expect((await fvb("ask", "index", "What did the ferry cost?")).match(/\$\d+/g)).toEqual(["$190"]);
  expect(await fvb("index", "--list", "index")).toMatch(/^.*draft\.md\n$/);
  await fvb("index", "--remove", "draft.md", "--out", "index");
  expect(await fvb("index", "--list", "index")).toBe("");
});

it("explains wrong calls in one line", async () => {
  const folder = scratchFolder();
  const refusal = (message: string) => ({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(await runCli(["search", folder, "sales"])).toEqual(refusal("is not an index"));
  expect(await runCli(["search", folder])).toEqual(refusal("either a question or --queries"));
  expect(await runCli(["index", folder, "--out", join(scratchFolder(), "index")])).toEqual(refusal("nothing to index"));
});

it("survives a kill while indexing", async () => {
  const [corpus, index] = [join(scratchFolder(), "corpus.jsonl"), await exampleIndex()];
  const lines = Array.from({ length: 600 }, (_, n) =>
    JSON.stringify({ _id: `c${n}`, text: `walrus ${"-".repeat(100_000)}` }),
  );
  writeFileSync(corpus, lines.join("\n"));
  const child = spawn(process.execPath, [cliPath, "index", corpus, "--out", index], { stdio: "ignore" });
  const exited = once(child, "exit");
  await vi.waitUntil(() => existsSync(join(index, "3.segment")), { timeout: 60_000, interval: 2 });
  child.kill("SIGKILL");
  await exited;
  expect((await runCli(["search", index, "Alder's FY2024 capex"])).stdout).toContain("ALDR_2024_10-K_cash");

  // The lock would be taken over after ten seconds.
  const lock = join(index, "fvb-index.json.lock");
  if (existsSync(lock)) utimesSync(lock, 0, 0);
  expect((await runCli(["index", corpus, "--out", index])).stderr).toMatch(
    /Indexed 600 chunks: \d+ new, 0 replaced, [1-9]\d+ unchanged/,
  );
  const { stdout } = await runCli(["search", index, "walrus", "-k", "1000", "--format", "trec"]);
  expect(stdout.trim().split("\n")).toHaveLength(600);
});
