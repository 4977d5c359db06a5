import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { threeStatements, titled } from "../statements.js";

const earlier = (cash) => ({
  title: "Balance sheet",
  scale: 3,
  columns: ["2024-12-31"],
  rows: { "Cash and cash equivalents": cash },
});

it("warns of a comparative that differs from the earlier filing", () => {
  expect(verify(threeStatements(), { prior: earlier(10_915) }).findings).toEqual([]);
  const { verdict, findings } = verify(threeStatements(), { prior: earlier(10_195) });
  expect(verdict).toBe("consistent");
  expect(findings).toMatchObject([
    { rule: "prior", severity: "warning", message: expect.stringContaining("restatement") },
  ]);
  expect(findings[0].suspects[0].value).toBe(10_915);
});

it("says so when the two have nothing in common", () => {
  const prior = { ...earlier(1), columns: ["2019"] };
  expect(verify(threeStatements(), { prior }).findings[0].message).toContain("no line and period in common");
});

it("gives one warning for a table's differences from the earlier filing", () => {
  const prior = {
    ...titled("Balance sheet", { "Accounts receivable": 7_604, Inventories: 6_348 }, ["2024-12-31"]),
    scale: 3,
  };
  const { findings } = verify(threeStatements(), { prior });
  expect(findings).toMatchObject([{ suspects: [{ suggested: 7_604 }, { suggested: 6_348 }] }]);
  expect(findings[0].message).toContain("Inventories at 2024-12-31 is 6,048 but was 6,348");
});
