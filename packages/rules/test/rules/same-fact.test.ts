import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, tagged } from "../statements.js";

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
