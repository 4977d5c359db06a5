import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, suspectsOf, threeStatements, titled } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("balance"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong total assets, with no other rule", () => {
  expect(suspectsOf("balance", { "balance-sheet:Total assets": [51_878, 48_339] })).toContain(51_878);
});

it("catches a wrong total liabilities, with no other rule", () => {
  expect(suspectsOf("balance", { "balance-sheet:Total liabilities": [23_434, 23_579] })).toContain(23_434);
});

const sheet = (rows, rest) => verify({ title: "Balance sheet", rows, ...rest }).verdict;
const short = { "Total assets": 9_140, "Total liabilities": 5_210, "Total stockholders' equity": 3_405 };

it("counts non-controlling interests and temporary equity", () => {
  expect(sheet(short)).toBe("inconsistent");
  expect(sheet({ ...short, "Redeemable preferred stock": 400, "Noncontrolling interests": 125 })).toBe("consistent");
});

it("does not fault an abridged statement", () => {
  expect(sheet(short, { complete: false })).toBe("insufficient");
});

it("faults parts that exceed their total although lines are missing", () => {
  const sheet = (equity) => ({
    ...titled(
      "Balance sheet",
      { "Total assets": [9_140, 8_720], "Total liabilities": [5_610, 5_402], "Total equity": [equity, 3_318] },
      ["2025", "2024"],
    ),
    complete: false,
  });
  expect(verify(sheet(3_830)).verdict).toBe("inconsistent");
  expect(verify(sheet(3_230))).toMatchObject({ verdict: "consistent", findings: [{ severity: "warning" }] });
});

it("says so if a balance sheet's sides could not be compared", () => {
  const [sheet] = threeStatements();
  const { findings } = verify({ ...sheet, rows: sheet.rows.slice(0, 6) });
  expect(findings).toMatchObject([{ rule: "balance", message: expect.stringContaining("could not be compared") }]);
});
