import fc from "fast-check";
import { stem } from "porter2";
import { expect, it } from "vitest";
import { isoDate } from "../src/text/dates.js";
import { passagesOf } from "../src/text/passages.js";
import { termsOf } from "../src/text/terms.js";

it.each(["4/5/2024", "05.04.2024", "2024-04-05", "2024.04.05", "5 April 2024"])("reads the date %s", (text) => {
  expect(isoDate(text)).toBe("2024-04-05");
});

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
  const part = fc.constantFrom(
    "word",
    " ",
    "\n",
    "\n\n",
    "## Title\n\n",
    "| a | 1 |\n".repeat(300),
    "A sentence. ".repeat(99),
    "x".repeat(3000),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 40, size: "max" }), (parts) => {
      const whole = parts.join("");
      const passages = passagesOf(whole).map(({ start, end }) => whole.slice(start, end));
      expect(passages.join("")).toBe(whole);
      expect(Math.max(...passages.map(({ length }) => length))).toBeLessThanOrEqual(8100);
    }),
  );
});
