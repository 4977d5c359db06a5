import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findMentions } from "../src/index.js";

describe("findMentions", () => {
  it.each([
    ["$1.2 billion", [1.2e9]],
    ["US$450mn and $3M and 2.5bn", [4.5e8, 3e6, 2.5e9]],
    ["$(1,274) million", [1.274e9]],
    ["$5 to $7 million", [5e6, 7e6]],
    ["3-4%", [3, 4]],
    ["25 basis points and 46 cents", [0.25, 0.46]],
    ["CAD1,000,000", [1e6]],
    ["£4.2m, Rs.5 crore and $.25", [4.2e6, 5e7, 0.25]],
    ["$2023, or 2,023 units", [2023, 2023]],
    ["Item\u00a07 of the 10\u2011K gives 7\u202f%", [7]],
    ["in May 25% of stores", [25]],
    ["1. 3M's 10-K (10-Q) for Q3 FY2023, Item 7A, page 12, on June 25, 2022 [3]", []],
    ["the 2nd of 4 quarters to 2023-09-30, per DEF-14A", []],
  ])("reads %s", (text, sizes) => {
    expect(findMentions(text).map(({ size }) => size)).toEqual(sizes);
  });

  it("gives offsets that hold each figure's text, whatever the input", () => {
    const piece = fc.constantFrom(..."0159,.()$%- \n[]", "million", "May ", "10-K");
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
        for (const figure of findMentions(text)) expect(text.slice(figure.start, figure.end)).toBe(figure.text);
      }),
    );
  });
});
