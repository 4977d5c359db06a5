import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, suspectsOf, threeStatements, titled } from "../statements.js";

it("holds on statements that tie", () => {
  expect(verify(threeStatements(), only("net-income"))).toMatchObject({ verdict: "consistent", findings: [] });
});

it("catches a wrong net income, with no other rule", () => {
  expect(suspectsOf("net-income", { "cash-flow:Net income": [4_969, 3_791] })).toContain(4_969);
});

it("ties net income to its repeat above comprehensive income", () => {
  const statement = (again) =>
    titled("Statement of operations and comprehensive income", [
      ["Income before income taxes", 6_224],
      ["Income tax expense", 1_525],
      ["Net income", 4_699],
      ["Other comprehensive income:"],
      ["Net income", again],
      ["Translation adjustments", -212],
      ["Comprehensive income", 4_487],
    ]);
  expect(verify(statement(4_699), only("net-income"))).toMatchObject({ verdict: "consistent" });
  expect(verify(statement(4_969), only("net-income")).findings[0].suspects).toContainEqual(
    expect.objectContaining({ value: 4_969, suggested: 4_699 }),
  );
});
