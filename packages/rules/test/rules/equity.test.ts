import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, threeStatements } from "../statements.js";

const withEquity = (retained) => [
  ...threeStatements(),
  {
    title: "Statement of changes in equity",
    scale: 3,
    columns: ["Common stock", "Retained earnings", "Total"],
    rows: [
      {
        label: "Balance at December 31, 2024",
        balance: "opening",
        period: { end: "2024-12-31" },
        cells: [7_125, 17_635, 24_760],
      },
      {
        label: "Balance at December 31, 2025",
        balance: "closing",
        period: { end: "2025-12-31" },
        cells: [7_310, retained, 28_444],
      },
    ],
  },
];

it("ties the balances to the balance sheet", () => {
  expect(verify(withEquity(21_134), only("equity")).verdict).toBe("consistent");
  const [finding] = findingsOf(withEquity(21_314), "error", only("equity"));
  expect(finding.suspects).toContainEqual(expect.objectContaining({ value: 21_314, suggested: 21_134 }));
});
