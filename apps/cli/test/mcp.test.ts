import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { cliPath, examplePath, runCli, scratchFolder, serve } from "@fvb/dev";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";

async function connect(args: string[], env: Record<string, string> = {}) {
  const client = new Client({ name: "test", version: "1" });
  const server = { command: process.execPath, args: [cliPath, "mcp", ...args], cwd: scratchFolder() };
  await client.connect(new StdioClientTransport({ ...server, env: { FVB_CACHE_DIR: scratchFolder(), ...env } }));
  onTestFinished(() => client.close());
  const call = async (name: string, input: object) => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    return `${isError ? "Error: " : ""}${content[0].text}`;
  };
  return { client, call };
}

it("searches an index, reads around a passage and looks up a figure", async () => {
  const index = join(scratchFolder(), "index");
  await runCli(["index", examplePath("corpus"), "--out", index]);
  const { client, call } = await connect([index]);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(["verify", "list_filings", "fetch_filing", "search", "read_passage", "get_figure"]);
  expect(await call("list_filings", { company: "brmb", year: 2023 })).toMatch(
    /^Bramblewood Foods \(BRMB\) 2023 10-K[^\n]*$/,
  );

  const found = await call("search", { question: "Who sued Alder in 2024?", count: 1 });
  expect(found).toMatch(/^\[1\] Alder Marine 2024 10-K, Item 3.*\nref: .*\nIn June 2024 a harbour authority/);
  const ref = /ref: (.*)/.exec(found)?.[1];
  expect(await call("read_passage", { ref, after: 12 })).toMatch(/In June 2024\n\nGoes on at ref: .*#12$/);
  expect(await call("read_passage", { ref: "nothing#0" })).toMatch(/^Error: The index has no nothing/);

  expect(await call("get_figure", { question: "Alder's FY2024 gross margin" })).toMatch(
    /28\.03%[\s\S]*Gross profit.*Alder Marine 2024 10-K/,
  );
  expect(await call("get_figure", { question: "Zinnia's revenue" })).toContain("no filing by Zinnia");
});

it("verifies pasted statements, and files only under its folders", async () => {
  const [root, outside] = [scratchFolder(), scratchFolder()];
  for (const folder of [root, outside]) cpSync(examplePath("balance-sheet.csv"), join(folder, "sheet.csv"));
  symlinkSync(join(outside, "sheet.csv"), join(root, "link.csv"));
  const { call } = await connect(["--root", root]);
  const report = await call("verify", { path: "sheet.csv" });
  expect(report).toMatch(/^inconsistent: \d+ of \d+ figures were checked\.\nerror: .*\n {2}Suspect: /);
  expect(await call("verify", { text: readFileSync(join(root, "sheet.csv"), "utf8") })).toMatch(/^inconsistent/);
  for (const path of [join(outside, "sheet.csv"), join("..", basename(outside), "sheet.csv"), "link.csv", "."]) {
    expect(await call("verify", { path }), path).toMatch(/^Error: .*(?:is not within|leads outside)/);
  }
  expect(await call("verify", { text: join(outside, "sheet.csv") })).not.toContain("inconsistent");
});

it("lists and fetches a filing, which can then be asked and verified", async () => {
  const document = "hlc-20241231.htm";
  const recent = {
    accessionNumber: ["0000000042-25-000001"],
    form: ["10-K"],
    filingDate: ["2025-02-01"],
    reportDate: ["2024-12-31"],
    primaryDocument: [document],
  };
  const bodies = {
    "company_tickers.json": JSON.stringify({ 0: { cik_str: 42, ticker: "HLC" } }),
    "CIK0000000042.json": JSON.stringify({ name: "Harbor Light Cycles, Inc.", tickers: ["HLC"], filings: { recent } }),
    [document]: readFileSync(examplePath("filing", document)),
  };
  const { url } = await serve((request, response) => {
    const body = bodies[basename(request.url)];
    response.writeHead(body ? 200 : 404).end(body);
  });
  const { call } = await connect([], { FVB_EDGAR_URL: url, FVB_USER_AGENT: "Test Suite tests@example.com" });
  expect(await call("list_filings", {})).toBe("There are no such filings.");
  expect(await call("list_filings", { source: "edgar", company: "HLC" })).toContain("10-K for 2024-12-31");
  const path = /Path: (.*)/.exec(await call("fetch_filing", { company: "HLC" }))?.[1];
  expect(await call("get_figure", { question: "HLC net income 2024" })).toContain("$4.928 million");
  expect(await call("verify", { path })).toMatch(/^consistent/);
});
