// Each kind of mistake in each kind of file, through the command. It needs no test data.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runCli, scratchFolder } from "@fvb/dev";
import { expect, it } from "vitest";
import { zipped } from "../../../packages/statements/test/support.js";
import { exampleFiles, instanceFiles } from "../../../packages/xbrl-fetch/test/support.js";
import { DRAFT, edited } from "./draft.js";
import { FORMATS } from "./draft-formats.js";

const row = (...cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>\n`;

/** The draft with one mistake, and a figure that its finding must suspect. */
// biome-ignore format: a case to a line
const MISTAKES = {
  "swapped digits": [edited("Balance Sheets", ["6,173", "6,713"]), 6_713],
  "a wrong total": [edited("Statements of Income", ["14,855", "14,955"]), 14_955],
  "a lost sign": [edited("Cash Flows", ["(738)", "738"]), 738],
  "a wrong scale": [edited("Balance Sheets", ["1,163", "1,163,000"]), 1_163_000],
  "a line wrong in both years": [edited("Balance Sheets", ["5,127", "5,427"], ["4,683", "4,923"]), 5_427],
  "a line's years swapped": [edited("Balance Sheets", ["941</td><td>873", "873</td><td>941"]), 941],
  "a deleted line": [edited("Balance Sheets", [row("Prepaid expenses", "941", "873"), ""]), 27_946],
  "a line left out of its total": [edited("Balance Sheets", [row("Goodwill", "3,118", "3,118"), `$&${row("Patents", "764", "802")}`]), 49_501],
  "an amount moved between lines": [edited("Balance Sheets", ["8,352", "8,437"], ["941", "856"]), 8_437],
  "a roll-forward that breaks": [edited("Statements of Stockholders", ["(1,100)</td><td>(1,100)", "(1,700)</td><td>(1,100)"]), -1_700],
  "a stale note": [edited("Note 3. ", ["2,862", "3,112"], ["6,173", "6,423"]), 6_423],
  "a wrong percentage": [edited("% Change", ["7.6%", "9.6%"]), 9.6],
  "a wrong amount in a sentence": [edited("Depreciation expense", ["2,314", "2,134"]), 2_134],
  "a wrong rate in a sentence": [edited("Net sales increased", ["9.3%", "11.3%"]), 11.3],
  "a wrong direction": [edited("Net sales increased", ["increased", "decreased"]), 5.5],
};

/** The reports on some files, by the name of each document. */
async function verified(files) {
  const folder = scratchFolder();
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const { stdout } = await runCli(["verify", folder, "--format", "jsonl", "--jobs", "1"]);
  const reports = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(reports.map((report) => [basename(report.source).split(".")[0], report]));
}

/** The values that each error suspects. */
const errorsOf = ({ findings }) =>
  findings.filter(({ severity }) => severity === "error").map(({ suspects }) => suspects.map(({ value }) => value));

it.each(Object.entries(FORMATS))("passes a draft in %s, and finds each mistake once", async (ending, write) => {
  const drafts = [["clean", [DRAFT]], ...Object.entries(MISTAKES)];
  const reports = await verified(drafts.map(([name, [html]]) => [`${name}.${ending}`, write(html)]));
  expect.soft(reports.clean).toMatchObject({ verdict: "consistent", findings: [] });
  expect.soft(reports.clean.coverage.checked).toBeGreaterThan(0.95 * reports.clean.coverage.cells);
  for (const [name, [, value]] of Object.entries(MISTAKES))
    expect.soft(errorsOf(reports[name]), name).toEqual([expect.arrayContaining([value])]);
});

const textsOf = (files) => files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()]);
const inFolder = (folder, files) => files.map(([name, text]) => [`${folder}/${name}`, text]);

it.each([
  ["inline XBRL", exampleFiles(), inFolder],
  [
    "inline XBRL alone",
    exampleFiles().filter(({ name }) => name.endsWith(".htm")),
    (name, [[, text]]) => [[`${name}.htm`, text]],
  ],
  ["a zip", exampleFiles(), (name, files) => [[`${name}.zip`, zipped(Object.fromEntries(files))]]],
  ["an instance", instanceFiles(), inFolder],
])("passes a filing as %s, and names its wrong total", async (_, files, pack) => {
  const wrong = textsOf(files).map(([name, text]) => [
    name,
    text.replace(/(us-gaap:AssetsCurrent"? context[^>]*>)/, "$19"),
  ]);
  const reports = await verified([...pack("clean", textsOf(files)), ...pack("wrong", wrong)]);
  expect(reports.clean).toMatchObject({ verdict: "consistent", findings: [] });
  expect(reports.wrong.findings).toMatchObject([{ severity: "error", suspects: [{ label: "Total current assets" }] }]);
});

function companyFacts(assets) {
  const filed = { accn: "0000000042-25-000001", form: "10-K", filed: "2025-02-14", end: "2024-12-31" };
  const values = {
    Assets: assets,
    Liabilities: 18_861,
    StockholdersEquity: 30_640,
    LiabilitiesAndStockholdersEquity: 49_501,
  };
  const facts = Object.entries(values).map(([concept, val]) => [concept, { units: { USD: [{ ...filed, val }] } }]);
  return JSON.stringify({ cik: 42, facts: { "us-gaap": Object.fromEntries(facts) } });
}

const answer = (total) =>
  `\`\`\`json\n${JSON.stringify({ balance_sheet: { total_assets: total, total_liabilities: 18_861, total_equity: 30_640 } })}\n\`\`\``;

it.each([
  ["Company Facts", "json", companyFacts],
  ["a model's answer", "md", answer],
])("passes %s, unless the sides differ", async (_, ending, write) => {
  const reports = await verified([
    [`clean.${ending}`, write(49_501)],
    [`wrong.${ending}`, write(45_901)],
  ]);
  expect(reports.clean.verdict).toBe("consistent");
  expect(errorsOf(reports.wrong)).toEqual([expect.arrayContaining([45_901])]);
});

it("checks every figure of a workbook in the old format", async () => {
  const bytes = readFileSync(new URL("../../../packages/statements/test/fixtures/larkspur.xls", import.meta.url));
  const { clean } = await verified([["clean.xls", bytes]]);
  expect(clean).toMatchObject({ verdict: "consistent", coverage: { cells: 12, checked: 12 } });
});
