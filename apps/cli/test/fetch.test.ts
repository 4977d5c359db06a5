import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { examplePath, runCli, scratchFolder, serve } from "@fvb/dev";
import { describe, expect, it } from "vitest";

const DOCUMENT = "hlc-20241231.htm";
const SUBMISSIONS = {
  name: "Harbor Light Cycles, Inc.",
  tickers: ["HLC"],
  filings: {
    recent: {
      accessionNumber: ["0000000042-25-000002", "0000000042-25-000001", "0000000042-24-000001"],
      form: ["8-K", "10-K", "10-K"],
      filingDate: ["2025-03-01", "2025-02-01", "2024-02-01"],
      reportDate: ["", "2024-12-31", "2023-12-31"],
      primaryDocument: [DOCUMENT, DOCUMENT, DOCUMENT],
    },
  },
};
const BODIES = {
  "company_tickers.json": JSON.stringify({ 0: { cik_str: 42, ticker: "HLC" } }),
  "CIK0000000042.json": JSON.stringify(SUBMISSIONS),
  [DOCUMENT]: readFileSync(examplePath("filing", DOCUMENT)),
};

async function fvb(args, { blocked = false, contact = "Test Suite tests@example.com" } = {}) {
  let requests = 0;
  const { url } = await serve((request, response) => {
    const body = BODIES[basename(request.url)];
    requests++;
    response.writeHead(blocked ? 429 : body ? 200 : 404).end(body);
  });
  const cwd = scratchFolder();
  const env = { FVB_EDGAR_URL: url, FVB_CACHE_DIR: scratchFolder(), FVB_USER_AGENT: contact };
  const result = await runCli(args, { cwd, env });
  return { ...result, cwd, requests, lines: result.stdout.split("\n").filter(Boolean) };
}

describe("fvb fetch", () => {
  it("saves the latest annual report, and names a company that it left out", async () => {
    const { status, lines, stderr, cwd } = await fvb(["fetch", "NONE", "hlc"]);
    expect([status, lines]).toEqual([0, ["filings/HLC/hlc-10-k-2024-12-31-0000000042-25-000001"]]);
    expect(stderr).toMatch(/Left out NONE: EDGAR lists no ticker/);
    expect(existsSync(join(cwd, lines[0], DOCUMENT))).toBe(true);
  });

  it("takes forms and years", async () => {
    const { lines } = await fvb(["fetch", "42", "--form", "10-K,8-K", "--years", "2024-2025", "--out", "o"]);
    expect(lines.map((line) => basename(line).slice(0, 12))).toEqual(["hlc-8-k-2025", "hlc-10-k-202"]);
  });

  it("asks for a contact before any request", async () => {
    const { status, stderr, requests } = await fvb(["fetch", "HLC"], { contact: "" });
    expect([status, requests]).toEqual([2, 0]);
    expect(stderr).toMatch(/--user-agent/);
  });

  it("stops at a block", async () => {
    const { status, stderr, requests } = await fvb(["fetch", "42", "43"], { blocked: true });
    expect([status, requests]).toEqual([2, 1]);
    expect(stderr).toMatch(/^fvb: The SEC has blocked[^\n]*\n$/);
  });

  it("lets fvb verify take a ticker", async () => {
    const { status, lines } = await fvb(["verify", "HLC", "--format", "jsonl"]);
    expect([status, JSON.parse(lines[0])]).toMatchObject([0, { source: "HLC", verdict: "consistent" }]);
  });
});
