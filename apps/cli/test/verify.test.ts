import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { examplePath, runCli, scratchFolder } from "@fvb/dev";
import { expect, it } from "vitest";
import { workbook } from "../../../packages/statements/test/support.js";

const wrong = examplePath("balance-sheet.csv");
const wrongText = readFileSync(wrong, "utf8");
const rightText = wrongText.replace("6,713", "6,173");

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

async function jsonl(args, options) {
  const { status, stdout, stderr } = await runCli(["verify", "--format", "jsonl", ...args], options);
  return {
    status,
    stderr,
    reports: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

it("names the wrong number and lays out its sum", async () => {
  const { status, stdout } = await runCli(["verify", wrong]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/\+ Inventories +6,713 +◀/);
  expect(stdout).toContain("6,713 → 6,173");
  expect(stdout).not.toContain("\x1b");
});

it("prints the contract's JSON, from standard input too", async () => {
  const { reports } = await jsonl(["-"], { input: gzipSync(wrongText) });
  expect(reports).toMatchObject([{ source: "-", verdict: "inconsistent", coverage: { cells: 34, checked: 34 } }]);
  expect(reports[0].findings[0].suspects[0]).toMatchObject({
    label: "Inventories",
    period: "2025-12-31",
    value: 6713,
    suggested: 6173,
  });
});

it.each([
  [["right.csv"], 0],
  [["right.csv", "bare.csv"], 3],
  [["bare.csv", "wrong.csv"], 1],
  [["wrong.csv", "empty.csv", "right.csv"], 2],
  [["missing.csv"], 2],
])("exits on %j with %d, having reported each", async (names, expected) => {
  const bare = "Line,2025,2024\nRevenue,5210,4870\nBacklog,1830,1555\n";
  const cwd = folderWith({ "right.csv": rightText, "wrong.csv": wrongText, "bare.csv": bare, "empty.csv": "" });
  const { status, stderr, reports } = await jsonl(names, { cwd });
  expect({ status, stderr }).toEqual({ status: expected, stderr: "" });
  expect(reports.map((report) => report.source)).toEqual(names);
});

it.each([[[]], [[wrong, "--format", "pdf"]], [[wrong, "--drop", "nothing"]], [[wrong, "--out", wrong]]])(
  "refuses the call %j",
  async (args) => {
    expect(await runCli(["verify", ...args])).toMatchObject({ status: 2, stdout: "" });
  },
);

it("gives a folder's documents in order, in one process or two", async () => {
  const cwd = folderWith(
    Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n + 10}.csv`, n % 3 ? rightText : wrongText])),
  );
  const [one, two] = await Promise.all(["1", "2"].map((jobs) => jsonl([".", "--jobs", jobs], { cwd })));
  expect(one.reports.filter((report) => report.verdict === "inconsistent")).toHaveLength(10);
  expect(two).toEqual(one);
});

it("calls a document that cannot be held unreadable, and finishes the others", async () => {
  const huge = `Line,${Array.from({ length: 20 }, (_, n) => 2000 + n)}\n${`Item${",12".repeat(20)}\n`.repeat(45_000)}`;
  const cwd = folderWith({ "a.csv": rightText, "b.csv": huge, "c.csv": wrongText });
  const options = { cwd, env: { NODE_OPTIONS: "--max-old-space-size=48" } };
  const { status, stderr, reports } = await jsonl(["."], options);
  expect([status, stderr, reports.map(({ verdict }) => verdict)]).toEqual([
    2,
    "",
    ["consistent", "unreadable", "inconsistent"],
  ]);
  expect(reports[1].findings[0].message).toContain("too large to hold in memory");
  const alone = await runCli(["verify", "b.csv", "--format", "html"], options);
  expect(alone).toMatchObject({ status: 2, stdout: expect.stringContaining("too large to hold in memory") });
});

it("reads standard input among other documents", async () => {
  const { reports } = await jsonl([wrong, "-"], { input: rightText });
  expect(reports.map(({ verdict }) => verdict)).toEqual(["inconsistent", "consistent"]);
});

it("ties statements that were saved apart", async () => {
  const flows = `Statement of Cash Flows
(in thousands)
,2025,2024
Net cash from operating activities,6871,5359
Net cash from investing activities,-3441,-2876
Net cash from financing activities,-1505,-1838
Net increase in cash,1925,645
Cash at beginning of year,10915,10270
Cash at end of year,12840,10915`;
  const cwd = folderWith({ "sheet.csv": rightText, "flows.csv": flows });
  const { reports } = await jsonl(["sheet.csv", "flows.csv", "--together"], { cwd });
  expect(reports).toMatchObject([
    { findings: [{ rule: "cash", message: expect.stringContaining("360 more than the 12,480") }] },
  ]);
  for (const { file } of reports[0].findings[0].suspects) expect(file).toMatch(/^(?:sheet|flows)\.csv$/);
});

it("warns of a comparative that differs from the earlier filing", async () => {
  const cwd = folderWith({ "now.csv": rightText, "before.csv": rightText.replace("7,904", "7,940") });
  const { status, reports } = await jsonl(["now.csv", "--prior", "before.csv"], { cwd });
  expect(status).toBe(0);
  expect(reports[0].findings).toMatchObject([{ rule: "prior", severity: "warning" }]);
});

it("keeps a label as text in every format", async () => {
  const cwd = folderWith({ "odd.csv": wrongText.replace("Inventories", "<script>x</script> & \x1b[31m") });
  for (const format of ["text", "junit", "html"]) {
    const { stdout } = await runCli(["verify", "odd.csv", "--format", format], { cwd });
    if (format !== "html") expect(stdout).not.toContain("\x1b");
    expect(stdout.includes("<script>x")).toBe(format === "text");
  }
});

it("writes JUnit where the file's ending asks for it", async () => {
  const cwd = folderWith({ "right.csv": rightText, "wrong.csv": wrongText });
  await runCli(["verify", "right.csv", "wrong.csv", "--out", "results.xml"], { cwd });
  const suites = readFileSync(join(cwd, "results.xml"), "utf8").match(/<testsuite .*>/g);
  expect(suites).toEqual([expect.stringContaining('failures="0"'), expect.stringContaining('failures="1"')]);
});

it("keeps a hidden sheet off the evidence page, unless it is asked for", async () => {
  const sheet = (label) => [
    ["", 2024],
    [label, 1200],
    ["Other", 300],
    ["Total", 1500],
  ];
  const file = workbook({ Costs: sheet("Rent"), Payroll: sheet("Quillfeather") }, (xml) =>
    xml.replace('name="Payroll"', '$& state="hidden"'),
  );
  const cwd = folderWith({ "a.xlsx": file });
  const page = async (...flags) => (await runCli(["verify", "a.xlsx", "--format", "html", ...flags], { cwd })).stdout;
  const [shown, whole] = [await page(), await page("--hidden")];
  expect(shown).toContain("Hidden sheets were not read");
  expect(shown).not.toContain("Quillfeather");
  expect(whole).toContain("Quillfeather");
});
