import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, suspectsOf, threeStatements } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("net-income"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong net income, with no other rule", () => {
  expect(suspectsOf("net-income", { "cash-flow:Net income": [4_969, 3_791] })).toContain(4_969);
});
