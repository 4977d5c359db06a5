import fc from "fast-check";
import { expect, it } from "vitest";
import { fairShares, fitEvidence, showEvidence, windowTokens } from "../../src/qa/fit.js";

it("leaves short chunks whole and shares the rest equally", () => {
  expect(fairShares([500, 40, 900, 100], 600)).toEqual([230, 40, 230, 100]);
  expect(fairShares([5, 6], 600)).toEqual([5, 6]);
});

it("never overfills the window, drops a chunk or splits a number", () => {
  const word = fc.constantFrom("revenue", "1,234,567", "\n|", "é");
  const texts = fc.array(fc.array(word, { minLength: 1, maxLength: 400, size: "max" }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 300, max: 3000 }), (words, tokens) => {
      const fitted = fitEvidence(
        words.map((each, at) => ({ id: `c${at}`, text: each.join(" ") })),
        tokens,
      );
      expect(windowTokens(showEvidence(fitted))).toBeLessThanOrEqual(tokens);
      for (const { text } of fitted) expect(text.trim()).toMatch(/(?:revenue|567|\||é)$/);
    }),
  );
});

it("keeps the passage that the retriever matched", () => {
  const text = `${"before ".repeat(900)}the needle is here ${"after ".repeat(900)}`;
  const [fitted] = fitEvidence([{ id: "a", text, passage: "the needle is here" }], 100);
  expect(fitted.text).toMatch(/^the needle is here after/);
  expect(text.slice(...fitted.kept)).toBe(fitted.text);
});

it("says so when the window is too small", () => {
  expect(() => fitEvidence([{ id: "a", text: "text" }], 10)).toThrow("no room for 1 passages");
});
