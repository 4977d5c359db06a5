import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, only, threeStatements } from "../statements.js";

it("rolls retained earnings forward by net income less dividends", () => {
  expect(verify(threeStatements(), only("retained-earnings")).checks).toMatchObject([
    { holds: true, computed: 21_134 },
  ]);
});

it("does not fault a movement that it cannot see", () => {
  const statements = threeStatements({ "cash-flow:Dividends paid": [-900, -1_080] });
  expect(findingsOf(statements, "error", only("retained-earnings"))).toEqual([]);
});
