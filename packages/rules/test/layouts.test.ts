import { UNUSUAL } from "@fvb/dev/samples";
import { describe, expect, it } from "vitest";
import { verify } from "../src/index.js";
import { findingsOf, tagged, threeStatements } from "./statements.js";

const table = (title, rows, columns = ["2025"]) => ({ title, columns, rows });

it.each(UNUSUAL)("finds no error in %s", (_, statements) => {
  expect(findingsOf(statements, "error")).toEqual([]);
});

describe("a total that may lack a line", () => {
  const rows = { pretax_income: 37_557, income_tax: 7_120, net_income: 30_425 };

  it("gives a warning, and no pass", () => {
    expect(verify({ rows })).toMatchObject({ verdict: "insufficient", findings: [{ severity: "warning" }] });
  });

  it("is an error if every line is said to be there", () => {
    expect(verify({ rows, complete: true }).verdict).toBe("inconsistent");
  });

  it("is an error if a wrong scale explains it", () => {
    const [finding] = findingsOf({ rows: { ...rows, net_income: 30_437_000 } }, "error");
    expect(finding.suspects[0]).toMatchObject({ label: "net_income", suggested: 30_437 });
  });
});

it("faults parts that exceed their total although lines are missing", () => {
  const sheet = (equity) => ({
    ...table(
      "Balance sheet",
      { "Total assets": [9_140, 8_720], "Total liabilities": [5_610, 5_402], "Total equity": [equity, 3_318] },
      ["2025", "2024"],
    ),
    complete: false,
  });
  expect(verify(sheet(3_830)).verdict).toBe("inconsistent");
  expect(verify(sheet(3_230))).toMatchObject({ verdict: "consistent", findings: [{ severity: "warning" }] });
});

it("ties an interim report's opening cash to the year-end balance sheet", () => {
  const [finding] = findingsOf(
    [
      table("Balance sheet", { Cash: [11_652, 10_195] }, ["June 30, 2025", "December 31, 2024"]),
      table("Cash flows", { "Cash at beginning of period": 10_915, "Cash at end of period": 11_652 }, [
        "Six months ended June 30, 2025",
      ]),
    ],
    "error",
  );
  expect(finding).toMatchObject({ rule: "cash", message: expect.stringContaining("10,195") });
});

it("takes prose that differs from a table that foots for a tagging fault, unless its digits slipped", () => {
  const sums = [{ total: "Total", parts: ["Debt", "Other"] }];
  const note = tagged(
    [
      ["Debt", [16_177]],
      ["Other", [2_140]],
      ["Total", [18_317]],
    ],
    { sums },
  );
  const verdictWith = (debt) => {
    const prose = tagged([["Debt", [debt]]], { kind: "narrative" });
    prose.rows[0].label = "At the end of the year we owed";
    return verify([note, prose]).verdict;
  };
  expect(verdictWith(15_020)).toBe("consistent");
  expect(verdictWith(16_717)).toBe("inconsistent");
});

it("finds no error where an adjusted table differs from the statement in one figure", () => {
  const statements = threeStatements();
  const [sheet] = statements;
  const rows = [sheet.rows[0], sheet.rows[5], sheet.rows[7], ["Inventories", 6_420, 6_048]];
  const report = verify([...statements, { ...sheet, title: "As adjusted", kind: "other", rows }]);
  expect(report.verdict).toBe("consistent");
});

describe("a statement of equity that may lack lines", () => {
  const rolled = (profit) => ({
    title: "Statement of changes in equity",
    complete: false,
    columns: ["Common stock", "Retained earnings", "Other reserves", "Total"],
    rows: [
      ["Balance at December 31, 2024", 7_125, 17_635, 1_412, 26_172],
      ["Net income", null, ...profit],
      ["Stock issued", 1_850, null, 264, 2_114],
      ["Dividends", null, -1_200, null, -1_200],
      ["Balance at December 31, 2025", 8_975, 21_134, 1_676, 31_785],
    ],
  });

  it("is faulted for a figure that breaks its row and its column", () => {
    const [finding] = findingsOf(rolled([4_969, null, 4_699]), "error");
    expect(finding.suspects[0]).toMatchObject({ value: 4_969, suggested: 4_699 });
  });

  it("is not faulted for a row that is missing", () => {
    expect(findingsOf(rolled([null, null, null]), "error")).toEqual([]);
  });
});

it("faults a total that has lost a line in every column", () => {
  const [sheet] = threeStatements();
  const { findings } = verify({ ...sheet, rows: sheet.rows.filter(([label]) => label !== "Inventories") });
  expect(findings).toMatchObject([{ severity: "error", message: expect.stringContaining("6,173 more than") }]);
});

it("does not blame the linkbase for a wrong figure in two lines that cancel out", () => {
  const lines = [
    ["Drawn", [252_000, 125_000]],
    ["Repaid", [-280_000, -125_000]],
    ["Dividends", [-15_813, -14_207]],
    ["Net", [-15_813, -14_207]],
  ];
  const sums = [{ total: "Net", parts: ["Drawn", "Repaid", "Dividends"] }];
  expect(verify(tagged(lines, { sums, kind: "cash-flow", complete: true })).verdict).toBe("inconsistent");
});

it("suspects a fact that is wrong in all its duplicates", () => {
  const sums = [{ total: "Total", parts: ["Debt", "Other"] }];
  const lines = [
    ["Debt", [16_717, 15_020]],
    ["Other", [2_140, 1_985]],
    ["Total", [18_317, 17_005]],
  ];
  const sheet = tagged(lines, { sums, kind: "balance-sheet", complete: true });
  const [finding] = findingsOf([sheet, tagged(lines.slice(0, 1))], "error");
  expect(finding.suspects.map((suspect) => suspect.value)).toContain(16_717);
});

it("gives one warning for a table's differences from the earlier filing", () => {
  const prior = {
    ...table("Balance sheet", { "Accounts receivable": 7_604, Inventories: 6_348 }, ["2024-12-31"]),
    scale: 3,
  };
  const { findings } = verify(threeStatements(), { prior });
  expect(findings).toMatchObject([{ suspects: [{ suggested: 7_604 }, { suggested: 6_348 }] }]);
  expect(findings[0].message).toContain("Inventories at 2024-12-31 is 6,048 but was 6,348");
});
