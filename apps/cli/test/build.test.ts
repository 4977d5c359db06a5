import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath, describeWith, examplePath, runCli, scratchFolder, serve } from "@fvb/dev";
import { describe, expect, it } from "vitest";

const parseLines = (text) => text.trimEnd().split("\n").map(JSON.parse);
const linesOf = (...path) => parseLines(readFileSync(join(...path), "utf8"));

const sheetRows = (cash, total = cash + 14_750) => [
  ["Balance sheet", "2024", "2023"],
  ["Cash", cash, 17_900],
  ["Inventory", 14_750, 13_280],
  ["Total assets", total, 31_180],
  ["Total liabilities", 9_400, 8_150],
  ["Total equity", total - 9_400, 23_030],
  ["Total liabilities and equity", total, 31_180],
];

function folderOfSheets() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "in"));
  const sheets = { a: sheetRows(23_400), b: sheetRows(25_100), wrong: sheetRows(23_400, 39_150) };
  for (const [name, rows] of Object.entries(sheets)) writeFileSync(join(cwd, `in/${name}.csv`), rows.join("\n"));
  return cwd;
}

describe("fvb build", () => {
  it("writes a corpus and its splits, and says what it left out", async () => {
    const cwd = folderOfSheets();
    const splits = ["--sample", "s.jsonl", "--balanced", "b.jsonl", "--test", "t.jsonl", "--unlabelled", "u.jsonl"];
    const { status, stdout, stderr } = await runCli(["build", "in", "gone.csv", "--out", "c.jsonl", ...splits], {
      cwd,
    });
    expect(status).toBe(0);
    expect(stderr).toMatch(/Left out in.wrong\.csv: It fails its own checks: .*Total assets/);
    expect(stderr).toMatch(/Left out gone\.csv: [\s\S]*2 used, 2 left out/);
    expect(stdout).toMatch(/Clean +2 /);
    const corpus = linesOf(cwd, "c.jsonl");
    expect(new Set(corpus.map(({ label }) => label.company))).toEqual(new Set(["a.csv", "b.csv"]));
    expect(linesOf(cwd, "u.jsonl")).toEqual(linesOf(cwd, "t.jsonl").map(({ label: _, ...rest }) => rest));
    expect(
      linesOf(cwd, "t.jsonl")
        .map(({ label }) => label.status)
        .sort(),
    ).toEqual(["clean", "error"]);
    expect(corpus).toEqual(expect.arrayContaining(linesOf(cwd, "s.jsonl")));
    const statuses = linesOf(cwd, "b.jsonl").map(({ label }) => label.status);
    expect(statuses.sort()).toEqual(["clean", "clean", "error", "error"]);
    expect((await runCli(["split", "c.jsonl"], { cwd })).stdout).toBe(stdout);
  });

  it("gives the same bytes for the same seed", async () => {
    const cwd = folderOfSheets();
    const build = async (seed) => (await runCli(["build", "in", "--out", "-", "--seed", seed], { cwd })).stdout;
    const [first, again, other] = await Promise.all(["1", "1", "2"].map(build));
    expect(parseLines(first).length).toBeGreaterThan(20);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  it.each([
    [["in/wrong.csv", "--out", "old.jsonl"], "Every source was left out"],
    [["in", "--form", "10-Q", "--out", "old.jsonl"], "Its form is not stated"],
    [["in", "--types", "XX", "--out", "old.jsonl"], 'no error type "XX"'],
    [["in", "--out", "old.jsonl", "--unlabelled", "./old.jsonl"], "named twice"],
    [["old.jsonl", "--out", "old.jsonl"], "files that this command reads"],
    [["--out", "old.jsonl"], "Give the paths of filings, or --companies"],
  ])("refuses %j and keeps the earlier corpus", async (args, message) => {
    const cwd = folderOfSheets();
    const earlier = '{"version":1,"id":"1","rendering":"complete","text":"Earlier"}\n';
    writeFileSync(join(cwd, "old.jsonl"), earlier);
    expect(await runCli(["build", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(join(cwd, "old.jsonl"), "utf8")).toBe(earlier);
  });

  it("fetches the listed companies from EDGAR", async () => {
    const cells = (row) => `<tr>${row.map((cell) => `<td>${cell.toLocaleString("en-US")}</td>`).join("")}</tr>`;
    const recent = { accessionNumber: ["0000000007-25-000001"], form: ["10-K"], filingDate: ["2025-02-03"] };
    const replies = {
      "/files/company_tickers.json": JSON.stringify({ 0: { cik_str: 7, ticker: "ALDR" } }),
      "/submissions/CIK0000000007.json": JSON.stringify({
        name: "Alder",
        filings: { recent: { ...recent, primaryDocument: ["report.htm"] } },
      }),
      "/Archives/edgar/data/7/000000000725000001/report.htm": `<html><body><table>${sheetRows(23_400).map(cells).join("")}</table></body></html>`,
    };
    const { url } = await serve(({ url }, response) =>
      response.writeHead(url in replies ? 200 : 404).end(replies[url]),
    );
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "tickers.txt"), "# two companies\r\naldr\r\nGONE\r\n");
    const env = { FVB_EDGAR_URL: url, FVB_CACHE_DIR: join(cwd, "cache"), FVB_USER_AGENT: "Test test@example.com" };
    const own = await runCli(["build", "--companies", "tickers.txt", "--out", "c.jsonl"], { cwd, env });
    expect(own).toMatchObject({ status: 0, stderr: expect.stringContaining("Left out GONE: EDGAR lists no ticker") });
    expect(linesOf(cwd, "c.jsonl").find(({ label }) => label.status === "clean").text).toContain("23,400");
    const papers = await runCli(["build", "--companies", "finverbench", "--out", "c.jsonl"], { cwd, env });
    expect(papers.stderr.match(/EDGAR lists no ticker/g)).toHaveLength(43);
  });
});

describe("fvb import", () => {
  it("says what a folder lacks", async () => {
    const out = join(scratchFolder(), "out");
    const { status, stderr } = await runCli(["import", "finverbench", examplePath(), "--out", out]);
    expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringContaining("has no data folder"), false]);
  });
});

describe("fvb demo", () => {
  it("builds, evaluates, scores and reports, also a second time", async () => {
    const cwd = scratchFolder();
    await runCli(["demo"], { cwd });
    const { status, stdout } = await runCli(["demo"], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^rules +\d+ +0 +[\d.]+ +100\.0 +(9\d|100)\.\d +[\d.]+ +0\.0$/m);
    expect(readdirSync(join(cwd, "fvb-demo"))).toContain("demo-report.html");
    const subtypes = linesOf(cwd, "fvb-demo/demo-corpus.jsonl").flatMap(({ label }) => label.errors[0]?.subtype ?? []);
    expect(new Set(subtypes).size).toBe(12);
    const page = readFileSync(join(cwd, "fvb-demo/demo-report.html"), "utf8");
    expect(page.match(/"cells":/g)).toHaveLength(2 * linesOf(cwd, "fvb-demo/demo-corpus.jsonl").length);
  }, 60_000);
});

describeWith("data", "a corpus built from real filings", () => {
  it("has rules find nearly every error, with no false alarm, ahead of the paper's baseline", async () => {
    const cwd = scratchFolder();
    await runCli(["build", dataPath("filings"), "--out", "corpus.jsonl"], { cwd });
    for (const system of ["rules", "paper-rules"]) {
      await runCli(["eval", "corpus.jsonl", "--system", system, "--out", `${system}.jsonl`], { cwd });
    }
    const { stdout } = await runCli(["score", "rules.jsonl", "paper-rules.jsonl", "--format", "jsonl"], { cwd });
    const [rules, baseline] = parseLines(stdout);
    expect(rules.all).toMatchObject({ fp: 0, tn: readdirSync(dataPath("filings")).length, unscored: 0 });
    expect(rules.observable.recall).toBeGreaterThanOrEqual(0.97);
    expect(rules.all.recall).toBeGreaterThanOrEqual(0.85);
    expect(rules.all.accuracy).toBeGreaterThan(baseline.all.accuracy);
  }, 180_000);
});
