import { verifySet } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { describe, expect, it } from "vitest";
import { DRAFT, edited, LAST_YEAR } from "./draft.js";

const read = (html) => readStatements(html, { name: "draft.html" });
const findingsIn = async (html, prior) => verifySet(await read(html), { prior: prior && (await read(prior)) }).findings;

it("ties out a clean draft, with last year's too", async () => {
  const report = verifySet(await read(DRAFT), { prior: await read(LAST_YEAR) });
  expect(report).toMatchObject({ verdict: "consistent", findings: [] });
  expect(report.coverage.checked).toBe(report.coverage.cells);
});

describe("a table that foots, and differs from another", () => {
  // biome-ignore format: a case to a line
  it.each([
    ["a note's total", edited("Note 3. ", ["2,862", "3,112"], ["6,173", "6,423"]), 6_423, 6_173],
    ["a bare total under the note's title", edited("Note 5. ", ["614", "699"], ["2,946", "3,031"]), 3_031, 2_946],
    ["a schedule of maturities", edited("Future maturities", ["2,185", "2,585"], ["9,625", "10,025"]), 10_025, 9_625],
    ["the balance sheet, after an amount has moved", edited("Balance Sheets", ["8,352", "8,437"], ["941", "856"]), 8_437, 8_352],
  ])("is an error that shows both places: %s", async (_, html, value, other) => {
    const [finding, ...more] = await findingsIn(html);
    expect(finding).toMatchObject({ rule: "repeated", severity: "error" });
    expect(finding.suspects.map((suspect) => suspect.value)).toEqual(expect.arrayContaining([value, other]));
    expect(more).toEqual([]);
  });

  it("is no error if it is pro forma", async () => {
    const table = `<h2>Note 8. Acquisition</h2><p>Pro forma results were as follows (in thousands):</p><table>
      <tr><td></td><td>2025</td><td>2024</td></tr><tr><td>Net sales</td><td>64,219</td><td>61,954</td></tr>
      <tr><td>Net income</td><td>5,213</td><td>4,381</td></tr></table></body>`;
    expect((await findingsIn(DRAFT.replace("</body>", table))).filter(({ severity }) => severity === "error")).toEqual(
      [],
    );
  });
});

// biome-ignore format: a case to a line
it.each([
  ["stock compensation that the equity statement has otherwise", edited("Cash Flows", ["1,352", "1,202"], ["228", "378"]), /Stock-based compensation .* 1,352/],
  ["a note that does not exist", edited("Balance Sheets", ["(Note 3)", "(Note 9)"]), /note 9, and there is none. Its figure is in note 3/],
  ["a note about something else", edited("Balance Sheets", ["(Note 3)", "(Note 5)"]), /note 5, "Accrued liabilities", which is about something else/],
  ["a sentence that names the wrong note", edited("Note 1. ", ["hand tools.", "hand tools. See Note 4, Income taxes."]), /note 4 as "Income taxes", which is note 7/],
  ["last year's headings", edited("Note 2. ", ["<td>2025</td><td>2024</td>", "<td>2024</td><td>2023</td>"]), /headed 2024 and 2023/],
  ["a copy that is off by 1", edited("Note 5. ", ["614", "615"], ["2,946", "2,947"]), /rounded alike/],
])("warns of %s, and of nothing else", async (_, html, message) => {
  expect(await findingsIn(html)).toMatchObject([{ severity: "warning", message: expect.stringMatching(message) }]);
});

describe("against last year's report", () => {
  const revised = async (html) => (await findingsIn(html, LAST_YEAR)).filter(({ rule }) => rule === "prior");

  it("lists a note's comparatives that have changed", async () => {
    const [{ suspects }] = await revised(edited("Note 3. ", ["2,063", "2,263"], ["2,734", "2,534"]));
    expect(suspects).toMatchObject([
      { value: 2_263, suggested: 2_063 },
      { value: 2_534, suggested: 2_734 },
    ]);
  });

  it("sees a difference of 1", async () => {
    expect(await revised(edited("Statements of Income", ["10,927", "10,928"], ["2,864", "2,863"]))).toHaveLength(1);
  });

  it("follows a line that was relabelled", async () => {
    const report = verifySet(await read(edited("Note 3. ", ["Raw materials", "Steel and parts"])), {
      prior: await read(LAST_YEAR),
    });
    expect(report.findings).toEqual([]);
    expect(report.checks).toContainEqual(expect.objectContaining({ rule: "prior", computed: 2_063 }));
  });

  it("says so if they share nothing", async () => {
    const older = LAST_YEAR.replace(/\b20(2\d)\b/g, (_, year) => `20${year - 10}`);
    expect(await findingsIn(DRAFT, older)).toMatchObject([
      { message: expect.stringContaining("no line and period in common") },
    ]);
  });
});
