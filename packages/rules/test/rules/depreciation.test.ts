import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, suspectsOf, threeStatements } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("depreciation"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong depreciation, with no other rule", () => {
  expect(suspectsOf("depreciation", { "cash-flow:Depreciation": [2_410, 1_985] })).toContain(2_410);
});
