import fc from "fast-check";
import { expect, it } from "vitest";
import { decimalsOf, exactSum, formatFigure, parseFigure, roundTo, shiftPoint } from "../src/index.js";

const cents = fc.integer({ min: -1e12, max: 1e12 });

it("adds decimals without binary rounding", () => {
  expect(exactSum([0.1, 0.2])).toBe(0.3);
  expect(exactSum([1e16, 1, -1e16])).toBe(1);
  fc.assert(
    fc.property(fc.array(cents, { maxLength: 40 }), (amounts) => {
      const total = amounts.reduce((sum, amount) => sum + amount, 0);
      expect(exactSum(amounts.map((amount) => amount / 100))).toBe(total / 100);
    }),
  );
});

it("moves the decimal point there and back", () => {
  expect(shiftPoint(1.1, 2)).toBe(110);
  fc.assert(
    fc.property(cents, fc.integer({ min: -9, max: 9 }), (amount, places) => {
      expect(shiftPoint(shiftPoint(amount / 100, places), -places)).toBe(amount / 100);
    }),
  );
});

it.each([
  [1.005, 2, 1.01],
  [-2.5, 0, -3],
  [1499, -3, 1000],
  [-0.2, 0, 0],
])("rounds %d to %d places as %d", (value, decimals, rounded) => {
  expect(roundTo(value, decimals)).toBe(rounded);
});

it("prints figures as accountants do, and reads them back", () => {
  expect([formatFigure(-1234.5, 2), formatFigure(0.05), formatFigure(6331000, -3)]).toEqual([
    "(1,234.50)",
    "0.05",
    "6,331,000",
  ]);
  expect(decimalsOf(1e-7)).toBe(7);
  fc.assert(
    fc.property(cents, (amount) => {
      expect(parseFigure(formatFigure(amount / 100, 2))).toMatchObject({ value: amount / 100, decimals: 2 });
    }),
  );
});

it("shifts a figure of any number of places as its text would be", () => {
  const figures = fc.tuple(fc.integer({ min: -(10 ** 14), max: 10 ** 14 }), fc.integer({ min: 0, max: 8 }));
  fc.assert(
    fc.property(figures, fc.integer({ min: -25, max: 25 }), ([digits, places], shift) => {
      expect(shiftPoint(Number(`${digits}e${-places}`), shift)).toBe(Number(`${digits}e${shift - places}`));
    }),
  );
});
