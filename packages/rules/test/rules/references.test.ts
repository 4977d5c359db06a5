import { expect, it } from "vitest";
import { findingsOf, only, threeStatements } from "../statements.js";

const NOTES = ["Note 1. Nature of business", "Note 2. Inventories", "Note 3. Debt", "Note 4. Income taxes"];

function warningsOn(text) {
  const prose = [...NOTES.map((heading) => ({ text: heading, heading: true })), { text }].map((each) => ({
    ...each,
    after: 3,
  }));
  return findingsOf({ statements: threeStatements(), prose }, "warning", only("references")).map(
    ({ message }) => message,
  );
}

it.each([
  ["See Note 2, Inventories.", []],
  ["See Note 9.", [/note 9, and there is none/]],
  ["See Note 1, Inventories.", [/which is note 2/]],
])("checks %j", (text, expected) => {
  expect(warningsOn(text)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
