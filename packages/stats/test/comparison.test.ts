import { describe, expect, it } from "vitest";
import { agreement, bonferroni, cohenKappa, fleissKappa, mcnemar, pairedCounts, weightedKappa } from "../src/index.js";

describe("mcnemar", () => {
  // statsmodels 0.15: mcnemar(table, exact=False) and mcnemar(table)
  it.each([
    [41, 0, 39.02439024390244, 4.1854369440036287e-10, 9.094947017729282e-13],
    [3, 9, 2.0833333333333335, 0.14891467317876161, 0.14599609375],
    [1, 0, 0, 1, 1],
    [25, 15, 2.025, 0.15472892348537437, 0.1538599441628321],
    [400, 90, 194.85918367346937, 2.76531524950249e-44, 1.1585727850620173e-47],
    [50000, 49000, 10.080818181818183, 0.0014982079294957374, 0.0014980826229750034],
  ])("gives statsmodels' values for %i against %i", (onlyFirst, onlySecond, chiSquare, p, exactP) => {
    const test = mcnemar({ onlyFirst, onlySecond });
    expect(test.chiSquare).toBeCloseTo(chiSquare, 10);
    expect(test.p / p).toBeCloseTo(1, 10);
    expect(test.exactP / exactP).toBeCloseTo(1, 7);
  });

  it("finds no difference between systems that never disagree", () => {
    expect(mcnemar(pairedCounts([true, false], [true, false]))).toEqual({ chiSquare: 0, p: 1, exactP: 1 });
  });

  it("counts who was right", () => {
    const counts = pairedCounts([true, true, true, false], [true, false, false, true]);
    expect(counts).toEqual({ both: 1, onlyFirst: 2, onlySecond: 1, neither: 0 });
  });

  it("is corrected for the number of tests", () => {
    expect(bonferroni([0.01, 0.6])).toEqual([0.02, 1]);
  });
});

describe("agreement", () => {
  const first = [0, 1, 3, 5, 5, 3, 0, 1, 5, 3, 3, 0, 5, 1];
  const second = [0, 3, 3, 5, 3, 3, 1, 1, 5, 0, 5, 0, 5, 0];
  const third = [1, 1, 3, 5, 5, 0, 0, 1, 3, 3, 3, 0, 5, 5];

  // statsmodels 0.15: cohens_kappa on a table of the scores 0 to 5, and fleiss_kappa
  it("gives statsmodels' kappas", () => {
    expect(cohenKappa(first, second)).toBeCloseTo(0.4246575342465753, 12);
    expect(weightedKappa(first, second, "linear")).toBeCloseTo(0.6384976525821595, 12);
    expect(weightedKappa(first, second)).toBeCloseTo(0.7850467289719626, 12);
    const items = first.map((score, index) => [score, second[index], third[index]]);
    expect(fleissKappa(items)).toBeCloseTo(0.39176829268292673, 12);
  });

  it("counts equal labels", () => {
    expect(agreement(first, second)).toMatchObject({ count: 8, total: 14 });
  });

  it("has no kappa where chance explains everything", () => {
    expect(cohenKappa(["a", "a"], ["a", "a"])).toBeNaN();
    expect(fleissKappa([["a", "a"]])).toBeNaN();
    expect(fleissKappa([])).toBeNaN();
  });

  it("refuses uneven ratings", () => {
    expect(() => fleissKappa([[1, 2], [1]])).toThrow(RangeError);
    expect(() => cohenKappa([1, 2], [1])).toThrow(RangeError);
  });
});
