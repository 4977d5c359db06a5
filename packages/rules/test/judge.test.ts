import { WRONG } from "@fvb/dev/samples";
import { describe, expect, it } from "vitest";
import { verify } from "../src/index.js";
import { findingsOf, threeStatements } from "./statements.js";

const withRows = (at, change) =>
  threeStatements().map((each, index) => (index === at ? { ...each, rows: change(each.rows) } : each));
const without = (at, label) => withRows(at, (rows) => rows.filter(([each]) => each !== label));

describe("a mistake across columns is one error", () => {
  it("a line that is wrong in both, listed in each", () => {
    const findings = findingsOf(threeStatements({ "balance-sheet:Inventories": [6_482, 5_791] }), "error");
    expect(findings).toHaveLength(1);
    expect(findings[0].suspects.filter(({ label }) => label === "Inventories")).toMatchObject([
      { suggested: 6_173 },
      { suggested: 6_048 },
    ]);
  });

  it("a line whose years have changed places, named", () => {
    const findings = findingsOf(threeStatements({ "balance-sheet:Accounts receivable": [7_904, 8_352] }), "error");
    expect(findings).toMatchObject([
      { message: expect.stringContaining("Most likely Accounts receivable should be 8,352 and 7,904") },
    ]);
  });

  it.each([
    [0, "Inventories", "Total current assets"],
    [1, "Income tax expense", "Net income"],
    [1, "Selling, general and administrative", "Income before income taxes"],
    [2, "Sale of equipment", "Net cash used in investing activities"],
  ])("a line that is gone from statement %i, %s, whose suspect is its total", (at, label, total) => {
    const findings = findingsOf(without(at, label), "error");
    expect(findings).toHaveLength(1);
    expect(findings[0].suspects.map((suspect) => suspect.label)).toContain(total);
  });

  it("a line that was added without its total", () => {
    const findings = findingsOf(
      withRows(0, (rows) => rows.toSpliced(2, 0, ["Prepaid expenses", 941, 873])),
      "error",
    );
    expect(findings).toMatchObject([{ message: expect.stringContaining('It leaves out "Prepaid expenses"') }]);
  });
});

it.each(Object.entries(WRONG))("finds %s", (_, statements) => {
  expect(findingsOf(statements, "error")).toHaveLength(1);
});

it("says which evidence decided a finding, the weightiest first", () => {
  const [{ evidence }] = findingsOf(threeStatements({ "balance-sheet:Inventories": [6_713, 6_048] }), "error");
  const sizes = evidence.map(({ bits }) => Math.abs(bits));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(evidence).toContainEqual(expect.objectContaining({ name: "swappedDigits" }));
});

describe("a summary whose totals fall short", () => {
  const summary = {
    title: "Balance sheet",
    columns: ["2025", "2024"],
    rows: {
      Cash: [1_248, 1_091],
      Receivables: [835, 790],
      "Total current assets": [3_310, 3_077],
      Equipment: [2_477, 2_347],
      "Total assets": [8_172, 7_883],
      "Total liabilities": [5_040, 4_912],
      "Total equity": [3_132, 2_971],
    },
  };

  it("is no error and no pass, and says why", () => {
    const report = verify(summary);
    expect(report).toMatchObject({ verdict: "insufficient", findings: [{ rule: "unresolved", severity: "warning" }] });
    expect(report.unresolved.map(({ totals }) => totals[0].label)).toContain("Total current assets");
  });

  it("passes if it is known to lack lines, and still lists them", () => {
    const report = verify({ ...summary, complete: false });
    expect(report.verdict).toBe("consistent");
    expect(report.unresolved).not.toEqual([]);
  });

  it("is an error if it is said to be whole", () => {
    expect(verify({ ...summary, complete: true }).verdict).toBe("inconsistent");
  });
});

it("foots a total from subtotals that have their details under them", () => {
  const rows = [
    ["Land", 54_164, 51_203],
    ["Site A", 54_164, 51_203],
    ["Software", 122_385, 98_417],
    ["Licences", 122_385, 98_417],
    ["Vehicles", 68_921, 71_334],
    ["Vans", 68_921, 71_334],
    ["Tools", 4_450, 3_918],
    ["Hand tools", 4_450, 3_918],
    ["Total fixed assets", 249_920, 224_872],
  ];
  expect(verify({ title: "Balance sheet", columns: ["2025", "2024"], rows })).toMatchObject({
    unresolved: [],
    checks: expect.arrayContaining([expect.objectContaining({ holds: true, computed: 249_920 })]),
  });
});

describe("rounding", () => {
  const list = (gap) => {
    const rows = Array.from({ length: 200 }, (_, at) => [`Account ${at}`, 1_000 + ((at * 7_919) % 8_999)]);
    return { title: "Receivables", rows: [...rows, ["Total", rows.reduce((sum, [, value]) => sum + value, gap)]] };
  };

  it("is allowed for as far as it is plausible, and no further", () => {
    expect(verify(list(9))).toMatchObject({ verdict: "consistent", rounded: 1 });
    expect(verify(list(60)).verdict).toBe("inconsistent");
  });

  it("is an error with `exact`", () => {
    expect(verify(list(9), { exact: true }).findings).toMatchObject([{ rule: "rounding", severity: "error" }]);
  });

  it("gives a warning where everything else foots exactly", () => {
    const { findings } = verify(threeStatements({ "balance-sheet:Inventories": [6_174, 6_048] }));
    expect(findings).toMatchObject([{ rule: "rounding", severity: "warning" }]);
  });

  it("does not set a balance sheet's sides apart", () => {
    expect(verify({ rows: { "Total assets": 9_140, "Total liabilities and equity": 9_141 } }).verdict).toBe(
      "inconsistent",
    );
  });
});
