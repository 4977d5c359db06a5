import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decimalMarkOf, formatFigure, parseFigure } from "../src/index.js";

describe("parseFigure", () => {
  it.each([
    ["1,234", 1234, 0],
    ["$ (1,234.50)", -1234.5, 2],
    ["($1,234)", -1234, 0],
    ["-$400", -400, 0],
    ["−12.5", -12.5, 1],
    ["1,234-", -1234, 0],
    ["+7", 7, 0],
    [".74", 0.74, 2],
    ["1.234,50 €", 1234.5, 2],
    ["1\u202f234\u202f567", 1234567, 0],
    ["CHF 1’234.5", 1234.5, 1],
    ["12,34,567", 1234567, 0],
    ["1.23E+11", 123e9, -9],
    ["1,234 (a)", 1234, 0],
    ["(5)(1)", -5, 0],
    ["88*", 88, 0],
    ["—", 0, 0],
    ["$ -", 0, 0],
    ["nil", 0, 0],
    ["0.30000000000000004", 0.3, 1],
    ["333.33333333333331", 333.33333333, 2],
    ["(0)", 0, 0],
  ])("reads %s", (text, value, decimals) => expect(parseFigure(text)).toEqual({ value, decimals }));

  it("reads units and scales", () => {
    expect(parseFigure("(3.5)%")).toEqual({ value: -3.5, decimals: 1, unit: "percent" });
    expect(parseFigure("$3.4 million")).toEqual({ value: 3.4, decimals: 1, scale: 6 });
    expect(parseFigure("2.5x")).toEqual({ value: 2.5, decimals: 1, unit: "pure" });
  });

  it.each(["", "$", ".", "()", "(12", "n/a", "Note 4", "2023-12-31", "31.12.2023", "1,2,3", "3 - 5", "1e999", "12 34"])(
    "refuses %j",
    (text) => expect(parseFigure(text)).toBeUndefined(),
  );

  it("takes the decimal mark where a figure can be read two ways", () => {
    expect([parseFigure("1,234", ",")?.value, parseFigure("1.234", ",")?.value]).toEqual([1.234, 1234]);
  });

  it("reads back what formatFigure prints, with either mark", () => {
    fc.assert(
      fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.nat(3), (digits, decimals) => {
        const value = digits / 10 ** decimals;
        const text = formatFigure(value, decimals);
        const swapped = text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
        expect(parseFigure(text)).toEqual({ value, decimals });
        expect(parseFigure(swapped, ",")).toEqual({ value, decimals });
      }),
    );
  });
});

describe("decimalMarkOf", () => {
  it.each([
    [["1,234", "567"], "."],
    [["1.234", "567"], ","],
    [["1.234", "12.5"], "."],
    [["1.234", "5.678"], "."],
    [["1,234", "12,5"], ","],
    [["1.234.567", "1.234"], ","],
    [["31.12.2023", "1,234"], "."],
  ])("takes %j to use %s", (texts, mark) => expect(decimalMarkOf(texts)).toBe(mark));
});
