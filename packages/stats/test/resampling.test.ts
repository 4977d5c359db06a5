import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bootstrapMean, createRandom, frequencies, pairedBootstrap, quantile } from "../src/index.js";

const sixty = (value) => Array.from({ length: 60 }, (_, index) => value(index));

describe("bootstrap", () => {
  const first = sixty((index) => ((index * index) % 17) / 16);
  const second = sixty((index) => ((index * 7) % 13) / 14);
  const clusters = sixty((index) => Math.floor((index * index) / 300));

  // SciPy 1.17: bootstrap(method="percentile", n_resamples=200000)
  it("gives SciPy's interval for a mean", () => {
    const { value, low, high } = bootstrapMean(first, { resamples: 20_000 });
    expect(value).toBeCloseTo(0.49583333333333335, 12);
    expect(low).toBeCloseTo(0.4073, 2);
    expect(high).toBeCloseTo(0.5854, 2);
  });

  it("gives SciPy's interval for a difference, drawing whole clusters", () => {
    const { value, low, high, p } = pairedBootstrap(first, second, { clusters, resamples: 20_000 });
    expect(value).toBeCloseTo(0.07678571428571429, 12);
    expect(low).toBeCloseTo(-0.027, 2);
    expect(high).toBeCloseTo(0.1757, 2);
    expect(p).toBeGreaterThan(0.05);
  });

  it("repeats with its seed", () => {
    expect(bootstrapMean(first, { seed: 1 })).toEqual(bootstrapMean(first, { seed: 1 }));
    expect(bootstrapMean(first, { seed: 1 })).not.toEqual(bootstrapMean(first, { seed: 2 }));
  });

  it("never gives a p of 0, and gives 1 for equal systems", () => {
    expect(pairedBootstrap([1, 1], [0, 0], { resamples: 199 }).p).toBe(0.01);
    expect(pairedBootstrap(first, first).p).toBe(1);
  });

  it("claims nothing from one cluster, or from no values", () => {
    const unknown = { low: Number.NaN, high: Number.NaN };
    expect(pairedBootstrap([1, 1], [0, 0], { clusters: ["a", "a"] })).toEqual({ value: 1, p: Number.NaN, ...unknown });
    expect(bootstrapMean([])).toEqual({ value: Number.NaN, ...unknown });
  });

  it("interpolates quantiles as NumPy does", () => {
    expect(quantile([9, 1, 4, 2], 0.4)).toBeCloseTo(2.4, 12);
  });
});

describe("createRandom", () => {
  it("gives each order of three items equally often, over neighbouring seeds", () => {
    const orders = Array.from({ length: 6000 }, (_, seed) => createRandom(seed).shuffle(["a", "b", "c"]).join(""));
    const counts = [...frequencies(orders).values()];
    expect(counts).toHaveLength(6);
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it("samples without replacement, and repeats with its seed", () => {
    fc.assert(
      fc.property(fc.string(), fc.uniqueArray(fc.integer()), fc.nat(20), (seed, items, count) => {
        const sample = createRandom(seed).sample(items, count);
        expect(new Set(sample).size).toBe(Math.min(count, items.length));
        expect(items).toEqual(expect.arrayContaining(sample));
        expect(createRandom(seed).sample(items, count)).toEqual(sample);
      }),
    );
  });

  it("cannot pick from nothing", () => {
    expect(() => createRandom().pick([])).toThrow(RangeError);
  });
});
