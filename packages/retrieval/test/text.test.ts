import fc from "fast-check";
import { stem } from "porter2";
import { expect, it } from "vitest";
import { passagesOf } from "../src/text/passages.js";
import { termsOf } from "../src/text/terms.js";

it("gives the terms that filings and questions share", () => {
  expect(termsOf("The Company’s FY2018 R&D expenses were $1,577.5, up 3%.").join(" ")).toBe(
    "compani fy 2018 r&d expens were 1577.5 up 3",
  );
});

it("splits any text as a regular expression would", () => {
  const word = /[bcdßé]+(?:&[bcdßé]+)*|\d+(?:[.,]\d+)*|語/g;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."bCdßÉ語01.,& ÷"), maxLength: 40, size: "max" }), (text) => {
      const words = text.toLowerCase().match(word) ?? [];
      expect(termsOf(text)).toEqual(words.map((each) => (/^\d/.test(each) ? each.replaceAll(",", "") : stem(each))));
    }),
    { numRuns: 1000 },
  );
});

it("cuts any text into passages that fit and leave nothing out", () => {
  const text = fc
    .array(fc.constantFrom("word", " ", "\n", "\n\n", "## Title\n\n"), { maxLength: 200, size: "max" })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 80 }), (whole, length) => {
      const parts = passagesOf(whole, length).map(({ start, end }) => whole.slice(start, end));
      expect(parts.join("")).toBe(whole);
      expect(Math.max(...parts.map((part) => part.length))).toBeLessThanOrEqual(length);
    }),
  );
});
