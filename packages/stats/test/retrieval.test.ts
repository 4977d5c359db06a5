import { describe, expect, it } from "vitest";
import { jaccard, retrievalErrorOf, retrievalMetrics } from "../src/index.js";

describe("retrievalMetrics", () => {
  const binary = ["c", "e", "z"];
  const graded = new Map(Object.entries({ a: 0, b: 1, d: 3, y: 2 }));

  // ir_measures 0.4.3: Success, R, P, RR and nDCG at k
  it.each([
    [1, binary, [0, 0, 0, 0, 0]],
    [3, binary, [1, 1 / 3, 1 / 3, 1 / 3, 0.23463936301137822]],
    [5, binary, [1, 2 / 3, 0.4, 1 / 3, 0.41618115554873086]],
    [10, new Set(binary), [1, 2 / 3, 0.2, 1 / 3, 0.41618115554873086]],
    [1, graded, [0, 0, 0, 0, 0]],
    [3, graded, [1, 1 / 3, 1 / 3, 0.5, 0.13249650743056282]],
    [10, graded, [1, 2 / 3, 0.2, 0.5, 0.4038253175901445]],
  ])("gives ir_measures' values at %i", (k, gold, expected) => {
    const { hit, recall, precision, reciprocalRank, ndcg } = retrievalMetrics([..."abcdef"], gold, k);
    expect([hit, recall, precision, reciprocalRank, ndcg]).toEqual(expected.map((value) => expect.closeTo(value, 12)));
  });

  it("counts a repeated id once", () => {
    expect(retrievalMetrics(["a", "a"], ["a", "b"], 2)).toMatchObject({ recall: 0.5, precision: 0.5 });
  });

  it("refuses a cut-off of 0", () => {
    expect(() => retrievalMetrics(["a"], ["a"], 0)).toThrow(RangeError);
  });
});

it("measures the overlap of two rankings", () => {
  expect(jaccard("abc", "bcde")).toBe(0.4);
});

it.each([
  ["abcde", "z", "ME"],
  ["abcde", "de", "SF"],
  ["abcdef", "cf", "DE"],
  ["abcde", "ce", undefined],
  ["a", "a", undefined],
])("sorts the ranking %s with gold %s as %s", (ranked, gold, error) => {
  expect(retrievalErrorOf([...ranked], [...gold])).toBe(error);
});
