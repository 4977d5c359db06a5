import { expect, it } from "vitest";
import { findingsOf, only, threeStatements } from "../statements.js";

const NOTES = ["Note 1. Nature of business", "Note 2. Inventories", "Note 3. Debt", "Note 4. Income taxes"];

function warningsOn(sentence) {
  const prose = [...NOTES, sentence].map((text) => ({ text, after: 3 }));
  return findingsOf({ statements: threeStatements(), prose }, "warning", only("references"));
}

it.each([
  ["See Note 2, Inventories.", []],
  ["See Note 9.", [/note 9, and there is none/]],
  ["See Note 3, Inventories.", [/which is note 2/]],
  ["See Note 7, Note 8, Note 9 and Note 10.", []],
  ["See Note 1, Inventories. See Note 2, Debt. See Note 3, Income taxes. See Note 1, Debt.", [/3 more .* renumbered/]],
])("checks %j", (sentence, patterns) => {
  expect(warningsOn(sentence)).toMatchObject(patterns.map((pattern) => ({ message: expect.stringMatching(pattern) })));
});
