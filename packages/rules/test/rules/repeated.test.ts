import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { findingsOf, threeStatements } from "../statements.js";

it("finds the one figure on which a summary differs from its statement", () => {
  const [sheet] = threeStatements();
  const summary = {
    ...sheet,
    title: "Highlights",
    kind: "other",
    rows: [sheet.rows[0], sheet.rows[5], sheet.rows[7], ["Inventories", 6_713, 6_048]],
  };
  const [finding] = findingsOf([sheet, summary], "error");
  expect(finding).toMatchObject({ rule: "repeated", suspects: [{ statement: "Highlights", suggested: 6_173 }] });
});

it("finds no error where an adjusted table differs from the statement in one figure", () => {
  const statements = threeStatements();
  const [sheet] = statements;
  const rows = [sheet.rows[0], sheet.rows[5], sheet.rows[7], ["Inventories", 6_420, 6_048]];
  const report = verify([...statements, { ...sheet, title: "As adjusted", kind: "other", rows }]);
  expect(report.verdict).toBe("consistent");
});
