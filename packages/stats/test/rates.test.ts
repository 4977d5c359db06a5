import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  clusteredDetectionRates,
  clusteredWilson,
  confusion,
  detectionRates,
  detectionThreshold,
  wilson,
} from "../src/index.js";

describe("wilson", () => {
  // statsmodels 0.15: proportion_confint(count, total, 1 - confidence, "wilson")
  it.each([
    [0, 43, 0.95, 0, 0.08200980322579121],
    [43, 43, 0.95, 0.9179901967742088, 1],
    [1026, 1942, 0.95, 0.5060850800161599, 0.5504457331707823],
    [1, 3, 0.99, 0.04042662929608465, 0.855783984952333],
    [7, 20, 0.8, 0.22949725724670733, 0.493268836486522],
    [150000, 200000, 0.999999, 0.7452339737087648, 0.7547062131298774],
  ])("gives statsmodels' interval for %i of %i at %f", (count, total, confidence, low, high) => {
    const rate = wilson(count, total, confidence);
    expect(rate.low).toBeCloseTo(low, 11);
    expect(rate.high).toBeCloseTo(high, 11);
  });

  it("holds the rate, inside 0 to 1", () => {
    fc.assert(
      fc.property(fc.nat(1e6), fc.nat(1e6), (hits, misses) => {
        fc.pre(hits + misses > 0);
        const { low, value, high } = wilson(hits, hits + misses);
        return low >= 0 && low <= value && value <= high && high <= 1;
      }),
    );
  });

  it("has no value without trials", () => {
    expect(wilson(0, 0)).toEqual({ value: Number.NaN, low: Number.NaN, high: Number.NaN, count: 0, total: 0 });
  });

  it.each([
    [5, 4, 0.95],
    [-1, 4, 0.95],
    [Number.NaN, 4, 0.95],
    [1, 4, 95],
  ])("refuses %f of %f at %f", (count, total, confidence) => {
    expect(() => wilson(count, total, confidence)).toThrow(RangeError);
  });
});

describe("detection", () => {
  it("counts the four outcomes", () => {
    const counts = confusion([true, true, true, false, false, false], [true, false, false, true, true, true]);
    expect(counts).toEqual({ tp: 1, fn: 2, fp: 3, tn: 0 });
    expect(() => confusion([true], [])).toThrow("one length");
  });

  it("gives each rate its own denominator", () => {
    const rates = detectionRates({ tp: 31, fp: 9, tn: 34, fn: 31 });
    expect(rates).toMatchObject({
      accuracy: { value: 65 / 105 },
      precision: { value: 31 / 40 },
      recall: { value: 0.5 },
      f1: { value: 62 / 102 },
      fpr: { value: 9 / 43 },
      specificity: { value: 34 / 43 },
    });
  });

  it("carries the interval of tp / (tp + fp + fn) over to F1", () => {
    const { f1 } = detectionRates({ tp: 49, fp: 0, tn: 43, fn: 13 });
    expect(f1.low).toBeCloseTo((2 * 0.6736078510298068) / (1 + 0.6736078510298068), 11);
    expect(f1.high).toBeCloseTo((2 * 0.8731601071048801) / (1 + 0.8731601071048801), 11);
  });

  it("has no precision, and an F1 of 0, for a system that never flags", () => {
    const { precision, f1 } = detectionRates({ tp: 0, fp: 0, tn: 5, fn: 5 });
    expect([precision.value, f1.value]).toEqual([Number.NaN, 0]);
  });
});

describe("balanced accuracy and MCC", () => {
  // scikit-learn's balanced_accuracy_score and matthews_corrcoef
  it.each([
    [{ tp: 31, fp: 9, tn: 34, fn: 31 }, 0.6453488372093024, 0.29436417638074586],
    [{ tp: 1942, fp: 43, tn: 0, fn: 0 }, 0.5, 0],
    [{ tp: 0, fp: 3, tn: 0, fn: 7 }, 0, -1],
  ])("of %j", (counts, balanced, correlation) => {
    const { balancedAccuracy, mcc } = detectionRates(counts);
    expect([balancedAccuracy.value, mcc.value]).toEqual([
      expect.closeTo(balanced, 12),
      expect.closeTo(correlation, 12),
    ]);
  });

  it("are undefined without both classes", () => {
    const { balancedAccuracy, mcc } = detectionRates({ tp: 3, fp: 0, tn: 0, fn: 1 });
    expect([balancedAccuracy.value, mcc.value]).toEqual([Number.NaN, Number.NaN]);
  });

  it("has Newcombe's interval", () => {
    // statsmodels: (1 + confint_proportions_2indep(31, 62, 9, 43, method="newcomb")) / 2
    const { low, high } = detectionRates({ tp: 31, fp: 9, tn: 34, fn: 31 }).balancedAccuracy;
    expect([low, high]).toEqual([expect.closeTo(0.5518545171574539, 11), expect.closeTo(0.7222010986260229, 11)]);
  });
});

describe("clusters", () => {
  it("never narrow an interval, which always holds its figure", () => {
    const counts = fc.record({ tp: fc.nat(9), fp: fc.nat(2), tn: fc.nat(2), fn: fc.nat(9) });
    fc.assert(
      fc.property(fc.array(counts, { minLength: 1, maxLength: 6 }), (clusters) => {
        const total = clusters.reduce((a, b) => ({
          tp: a.tp + b.tp,
          fp: a.fp + b.fp,
          tn: a.tn + b.tn,
          fn: a.fn + b.fn,
        }));
        fc.pre(total.tp + total.fn > 0 && total.fp + total.tn > 0 && total.tp + total.fp > 0);
        const plain = detectionRates(total);
        for (const [name, { low, value, high }] of Object.entries(
          clusteredDetectionRates(clusters, { resamples: 50 }),
        )) {
          expect(low).toBeLessThanOrEqual(Math.min(plain[name].low, value + 1e-9));
          expect(high).toBeGreaterThanOrEqual(Math.max(plain[name].high, value - 1e-9));
        }
      }),
    );
  });

  it("that are each of one mind count as one trial, less the degree of freedom that the mean takes", () => {
    const clusters = Array.from({ length: 11 }, (_, at) => ({ count: at < 4 ? 50 : 0, total: 50 }));
    const { low, high } = wilson(40 / 11, 10);
    expect(clusteredWilson(clusters)).toMatchObject({ low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) });
    expect(clusteredWilson([{ count: 3, total: 9 }])).toEqual(wilson(3, 9));
  });
});

describe("detectionThreshold", () => {
  const curve = (...rates) => rates.map((rate, index) => ({ magnitude: 4 ** index, rate }));

  it.each([
    ["interpolates on a logarithmic scale", curve(0.25, 0.75), { magnitude: 2, bound: "at" }],
    ["passes over a rise that does not last", curve(0.6, 0.4, 0.5), { magnitude: 16, bound: "at" }],
    ["is bounded by the smallest magnitude", curve(0.5, 0.9), { magnitude: 1, bound: "at-most" }],
    ["is bounded by the largest magnitude", curve(0.1, 0.4), { magnitude: 4, bound: "above" }],
    ["has none without a rate", curve(Number.NaN), undefined],
  ])("%s", (_, points, expected) => {
    expect(detectionThreshold(points.toReversed())).toEqual(expected);
  });
});
