import { describe, expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, suspectsOf, threeStatements, titled } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("subtotal"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong gross profit, with no other rule", () => {
  expect(suspectsOf("subtotal", { "income-statement:Gross profit": [22_533, 19_818] })).toContain(22_533);
});

it("catches a wrong net increase in cash, with no other rule", () => {
  expect(suspectsOf("subtotal", { "cash-flow:Net increase in cash": [1_656, 645] })).toContain(1_656);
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

describe("a UK balance sheet", () => {
  const rows = [
    ["Fixed assets", 1_264, 1_810],
    ["Current assets", 18_352, 12_947],
    ["Creditors: amounts falling due within one year", -16_118, -11_203],
    ["Net current assets", 2_234, 1_744],
    ["Total assets less current liabilities", 3_498, 3_554],
    ["Accruals and deferred income", -420, -395],
    ["Net assets", 3_078, 3_159],
    ["Capital and reserves", 3_078, 3_159],
  ];
  const sheet = (lines) => titled("Balance sheet", lines, ["2025", "2024"]);

  it("passes", () => {
    expect(verify(sheet(rows))).toMatchObject({ verdict: "consistent", findings: [] });
  });

  it.each([0, 1, 2, 3, 4, 5])("is wrong with line %i changed in both years", (at) => {
    const [label, now, before] = rows[at];
    const [finding] = findingsOf(sheet(rows.with(at, [label, now + 137, before + 92])), "error");
    expect(finding.suspects.map((suspect) => suspect.label)).toContain(label);
  });
});
