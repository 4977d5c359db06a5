import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, suspectsOf, threeStatements } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("earnings-per-share"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong basic earnings per share, with no other rule", () => {
  expect(suspectsOf("earnings-per-share", { "income-statement:Basic earnings per share": [2.18, 1.53] })).toContain(
    2.18,
  );
});
