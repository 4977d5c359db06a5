import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, titled } from "../statements.js";

/** Four lines in B1 to B4, and a total whose formula adds these cells. */
function sheet(cells, total, rest = {}) {
  const lines = Object.entries({ Rent: 4_317, Wages: 2_954, Fuel: 1_876, Repairs: 412 });
  const formula = { text: cells.join("+"), terms: cells.map((cell) => ({ cell, weight: 1 })), ...rest };
  return titled("Costs", [
    ...lines.map(([label, value], row) => ({ label, cells: [{ value, at: { cell: `B${row + 1}` } }] })),
    { label: "Total costs", cells: [{ value: total, formula, at: { cell: "B5" } }] },
  ]);
}
const messages = (statement) => verify(statement, only("formula")).findings.map(({ message }) => message);

it("says nothing of a formula that takes in its block", () => {
  expect(messages(sheet(["B1", "B2", "B3", "B4"], 9_559))).toEqual([]);
});

it("names the line that a range leaves out", () => {
  expect(messages(sheet(["B1", "B2", "B3"], 9_147))).toEqual([expect.stringContaining("leaves out Repairs")]);
});

it("warns of a number typed into a sum", () => {
  const plugged = sheet(["B1", "B2", "B3", "B4"], 9_809, { typed: 250 });
  expect(messages(plugged)).toEqual([expect.stringContaining("250 typed into its formula")]);
});
