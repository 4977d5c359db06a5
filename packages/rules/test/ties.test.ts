import { describe, expect, it } from "vitest";
import { selectRules, verify } from "../src/index.js";
import { findingsOf, tagged, threeStatements } from "./statements.js";

const only = (name) => ({
  drop: selectRules()
    .map((rule) => rule.name)
    .filter((other) => other !== name),
});

it.each([
  ["balance", "balance-sheet:Total assets", [51_878, 48_339]],
  ["balance", "balance-sheet:Total liabilities", [23_434, 23_579]],
  ["subtotal", "income-statement:Gross profit", [22_533, 19_818]],
  ["subtotal", "cash-flow:Net increase in cash", [1_656, 645]],
  ["net-income", "cash-flow:Net income", [4_969, 3_791]],
  ["depreciation", "cash-flow:Depreciation", [2_410, 1_985]],
  ["cash", "balance-sheet:Cash and cash equivalents", [12_840, 10_915]],
  ["cash", "cash-flow:Cash at beginning of year", [10_195, 10_270]],
  ["earnings-per-share", "income-statement:Basic earnings per share", [2.18, 1.53]],
])("%s alone catches a change of %s", (rule, line, figures) => {
  expect(verify(threeStatements(), only(rule))).toMatchObject({ verdict: "consistent", findings: [] });
  const [finding] = findingsOf(threeStatements({ [line]: figures }), "error", only(rule));
  expect(finding.suspects.map((suspect) => suspect.value)).toContain(figures[0]);
});

it("rolls retained earnings forward by net income less dividends", () => {
  expect(verify(threeStatements(), only("retained-earnings")).checks).toMatchObject([
    { holds: true, computed: 21_134 },
  ]);
});

describe("balance", () => {
  const sheet = (rows, rest) => verify({ title: "Balance sheet", rows, ...rest }).verdict;
  const short = { "Total assets": 9_140, "Total liabilities": 5_210, "Total stockholders' equity": 3_405 };

  it("counts non-controlling interests and temporary equity", () => {
    expect(sheet(short)).toBe("inconsistent");
    expect(sheet({ ...short, "Redeemable preferred stock": 400, "Noncontrolling interests": 125 })).toBe("consistent");
  });

  it("does not fault an abridged statement", () => {
    expect(sheet(short, { complete: false })).toBe("insufficient");
  });
});

it("bridges closing cash through restricted cash", () => {
  const columns = ["2025"];
  const report = verify([
    { title: "Balance sheet", columns, rows: { Cash: 8_120, "Restricted cash": 415 } },
    { title: "Cash flows", columns, rows: { "Cash and restricted cash at end of year": 8_535 } },
  ]);
  expect(report).toMatchObject({ verdict: "consistent", coverage: { checked: 3 } });
});

describe("same-fact", () => {
  const twice = (values) => [tagged([["Debt", [16_177, 15_020]]]), tagged([["Debt", values]])];

  it("finds a fact printed two ways", () => {
    expect(findingsOf(twice([16_717, 15_020]), "error")).toMatchObject([{ rule: "same-fact" }]);
  });

  it("takes a reversed sign for a tagging fault", () => {
    expect(verify(twice([-16_177, 15_020])).findings).toMatchObject([{ severity: "warning" }]);
  });

  it("lets a rounder figure agree", () => {
    const statements = twice([16_200, 15_020]);
    statements[1].rows[0].cells[0].decimals = -2;
    expect(verify(statements)).toMatchObject({ verdict: "consistent", findings: [] });
  });
});

describe("members", () => {
  const segments = (east) =>
    tagged(
      [
        ["Sales", east, { members: { Segment: "East" } }],
        ["Sales", [3_118, 2_905], { members: { Segment: "West" } }],
        ["Sales", [7_530, 6_981]],
      ],
      { complete: true },
    );

  it("must add up where they do in another period", () => {
    expect(verify(segments([4_412, 4_076]), only("members")).verdict).toBe("consistent");
    expect(verify(segments([4_142, 4_076]), only("members")).verdict).toBe("inconsistent");
  });

  it("need not cover the whole", () => {
    expect(verify(segments([2_412, 2_076]), only("members")).verdict).toBe("insufficient");
  });
});

it("finds the one figure on which a summary differs from its statement", () => {
  const [sheet] = threeStatements();
  const summary = {
    ...sheet,
    title: "Highlights",
    kind: "other",
    rows: [sheet.rows[0], sheet.rows[5], sheet.rows[7], ["Inventories", 6_713, 6_048]],
  };
  const [finding] = findingsOf([sheet, summary], "error");
  expect(finding).toMatchObject({ rule: "repeated", suspects: [{ statement: "Highlights", suggested: 6_173 }] });
});

describe("prior", () => {
  const earlier = (cash) => ({
    title: "Balance sheet",
    scale: 3,
    columns: ["2024-12-31"],
    rows: { "Cash and cash equivalents": cash },
  });

  it("warns of a comparative that differs from the earlier filing", () => {
    expect(verify(threeStatements(), { prior: earlier(10_915) }).findings).toEqual([]);
    const { verdict, findings } = verify(threeStatements(), { prior: earlier(10_195) });
    expect(verdict).toBe("consistent");
    expect(findings).toMatchObject([
      { rule: "prior", severity: "warning", message: expect.stringContaining("restatement") },
    ]);
    expect(findings[0].suspects[0].value).toBe(10_915);
  });

  it("says so when the two have nothing in common", () => {
    const prior = { ...earlier(1), columns: ["2019"] };
    expect(verify(threeStatements(), { prior }).findings[0].message).toContain("no line and period in common");
  });
});
