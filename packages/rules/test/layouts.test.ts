import { UNUSUAL } from "@fvb/dev/samples";
import { describe, expect, it } from "vitest";
import { verify } from "../src/index.js";
import { findingsOf, threeStatements } from "./statements.js";

it.each(UNUSUAL)("finds no error in %s", (_, statements) => {
  expect(findingsOf(statements, "error")).toEqual([]);
});

it.each(["(in millions, except per share data)", "as per books"])("foots a column that is headed %s", (note) => {
  const rows = [
    ["Production", 226, 413],
    ["Selling", 248, 266],
    ["Administration", 130, 232],
    ["Total", 604, 941],
  ];
  const columns = [`2024 ${note}`, `2025 ${note}`];
  expect(findingsOf({ title: "Staff costs", columns, rows }, "error")).toHaveLength(1);
});

it("foots the net assets of an acquisition, which have only one column", () => {
  const verdict = (goodwill) =>
    verify({
      title: "Purchase price allocation",
      rows: { Cash: 3_205, Intangibles: 26_800, Goodwill: goodwill, Payables: -4_193, "Net assets acquired": 73_278 },
    }).verdict;
  expect([47_466, 47_966].map(verdict)).toEqual(["consistent", "inconsistent"]);
});

it("foots a reconciliation of rates that adds up for the other year", () => {
  const errors = (state) =>
    findingsOf(
      {
        title: "Income tax rate reconciliation",
        columns: ["2025", "2024"],
        rows: [
          ["Statutory rate", "21.0%", "21.0%"],
          ["State taxes", state, "3.1%"],
          ["Foreign earnings", "(4.2)%", "(2.6)%"],
          ["Research credits", "(1.3)%", "(1.7)%"],
          ["Share awards", "0.6%", "0.9%"],
          ["Other", "0.4%", "(0.3)%"],
          ["Effective tax rate", "19.3%", "20.4%"],
        ],
      },
      "error",
    );
  expect(["2.8%", "3.8%"].map((state) => errors(state).length)).toEqual([0, 1]);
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

it("does not fault that in a statement of selected lines", () => {
  const [sheet] = threeStatements({ "balance-sheet:Inventories": [] });
  expect(findingsOf({ ...sheet, title: "Balance sheet (selected lines)" }, "error")).toEqual([]);
});

it.each(["Change in receivables", "Purchases of equipment", "Dividends paid"])(
  "faults a lost minus in one column of cash flows: %s",
  (label) => {
    const rows = [
      ["Net income", 4699],
      ["Depreciation", 2140],
      ["Change in receivables", -448],
      ["Change in inventories", -125],
      ["Net cash provided by operating activities", 6266],
      ["Purchases of equipment", -3441],
      ["Purchases of investments", -612],
      ["Net cash used in investing activities", -4053],
      ["Repayment of debt", -850],
      ["Dividends paid", -403],
      ["Net cash used in financing activities", -1253],
      ["Net increase in cash", 960],
    ].map(([name, value]) => [name, name === label ? -value : value]);
    const [finding] = findingsOf({ title: "Cash flows", columns: ["2025"], rows }, "error");
    expect(finding.suspects[0].label).toBe(label);
  },
);
