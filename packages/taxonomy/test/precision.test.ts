import { expect, it } from "vitest";
import { inferPrecision } from "../src/index.js";

function decimalsOf(values, unit) {
  const rows = values.map((value) => ({ label: "", cells: [{ value, decimals: 0, unit }] }));
  inferPrecision(rows);
  return rows.map((row) => row.cells[0].decimals);
}

const MILLIONS = [1204, 331, 87, 5120, 19, 742, 3003, 58].map((value) => value * 1e6);

it("takes millions written in full as rounded to the million", () => {
  expect(decimalsOf(MILLIONS.slice(0, 3))).toEqual([-6, -6, -6]);
});

it("allows for a vendor's own unrounded line, and leaves that line precise", () => {
  expect(decimalsOf([...MILLIONS, 34_540_812])).toEqual([...MILLIONS.map(() => -6), 0]);
});

it("finds millions that were printed to one place", () => {
  expect(new Set(decimalsOf(MILLIONS.map((value) => value + 300_000)))).toEqual(new Set([-5]));
});

it("leaves round budgets and share counts alone", () => {
  expect(decimalsOf([10_000, 25_000, 35_000])).toEqual([0, 0, 0]);
  expect(decimalsOf(MILLIONS.slice(0, 3), "shares")).toEqual([0, 0, 0]);
});
