import { expect, it } from "vitest";
import { uncheckedCells, verify } from "../src/index.js";
import { findingsOf, tagged, threeStatements } from "./statements.js";

it("passes statements that foot and tie, having checked every figure", () => {
  expect(verify(threeStatements())).toMatchObject({
    verdict: "consistent",
    findings: [],
    coverage: { cells: 74, checked: 74 },
  });
});

it("gives one finding for any one wrong amount, and lists it with its right value", () => {
  for (const { kind, rows } of threeStatements()) {
    for (const [label, value, before] of rows.filter(([name]) => !/share/.test(name))) {
      const findings = findingsOf(threeStatements({ [`${kind}:${label}`]: [value + 137, before] }), "error");
      expect(findings, label).toHaveLength(1);
      expect(findings[0].suspects, label).toContainEqual(
        expect.objectContaining({ label, value: value + 137, suggested: value }),
      );
    }
  }
});

it("names a subtotal alone, since only it breaks both of its sums", () => {
  const [finding] = findingsOf(threeStatements({ "balance-sheet:Total current assets": [27_105, 24_867] }), "error");
  expect(finding.suspects).toMatchObject([{ label: "Total current assets", period: "2025-12-31", suggested: 27_005 }]);
  expect(finding.checks).toHaveLength(2);
});

it("ranks swapped digits first, in a sentence that can be checked", () => {
  const [finding] = findingsOf(threeStatements({ "balance-sheet:Inventories": [6_713, 6_048] }), "error");
  expect(finding.suspects[0]).toMatchObject({ label: "Inventories", evidence: "two of its digits look swapped" });
  expect(finding.message).toContain("is 27,005, which is 540 less than 12,480 + 8,352 + 6,713 = 27,545");
});

it("keeps two wrong numbers apart", () => {
  const changes = {
    "balance-sheet:Total liabilities": [23_934, 23_579],
    "income-statement:Gross profit": [22_353, 19_118],
  };
  const labels = findingsOf(threeStatements(changes), "error").map((finding) => finding.suspects[0].label);
  expect(labels).toEqual(["Total liabilities", "Gross profit"]);
});

it("does not pass what it could not check, and says which figures those are", () => {
  const statement = { rows: { Revenue: 5_210, Headcount: 48 } };
  const report = verify(statement);
  expect(report.verdict).toBe("insufficient");
  expect(uncheckedCells(statement, report).map(({ label }) => label)).toEqual(["Revenue", "Headcount"]);
});

it("does not pass a document whose only check is of tags that no table or sentence shows", () => {
  const hidden = () => tagged([["Equipment", [4_133]]], { kind: "narrative" });
  const report = verify([hidden(), hidden()]);
  expect(report).toMatchObject({ verdict: "insufficient", coverage: { checked: 0 }, checks: [{ holds: true }] });
});

it("runs a user's rule, and refuses to drop one that does not exist", () => {
  const firstIsLast = {
    name: "first-is-last",
    description: "The first figure equals the last.",
    relations: ({ figures }) => [
      { kind: "tie", basis: "declared", total: figures[0], terms: [{ figure: figures.at(-1), weight: 1 }] },
    ],
  };
  expect(verify({ rows: { A: 10, B: 20 } }, { add: [firstIsLast] }).findings).toMatchObject([
    { rule: "first-is-last" },
  ]);
  expect(() => verify([], { drop: ["sums"] })).toThrow(/No rule is named "sums"/);
});
