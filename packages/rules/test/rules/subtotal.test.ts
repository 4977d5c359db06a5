import { describe, expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, suspectsOf, threeStatements } from "../statements.js";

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
