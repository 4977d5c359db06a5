import { describe, expect, it } from "vitest";
import { readCompanyFacts } from "../src/index.js";
import { cellsOf, ofKind, valuesOf } from "./support.js";

const FILINGS = {
  old: { accn: "old", form: "10-K", filed: "2024-02-01", fy: 2023 },
  new: { accn: "new", form: "10-K", filed: "2025-02-01", fy: 2024 },
  quarter: { accn: "quarter", form: "10-Q", filed: "2025-08-01", fy: 2025 },
  proxy: { accn: "proxy", form: "DEF 14A", filed: "2025-04-01", fy: null },
};

/** Each value is its concept, its filing, its period as `start/end` or `end`, its amount and its unit. */
function read(values) {
  const concepts = {};
  for (const [concept, filing, period, val, unit = "USD"] of values) {
    const [end, start] = period.split("/").reverse();
    concepts[concept] ??= { units: {} };
    concepts[concept].units[unit] ??= [];
    concepts[concept].units[unit].push({ ...FILINGS[filing], start, end, val });
  }
  return readCompanyFacts({ cik: 42, entityName: "Harbor Light", facts: { "us-gaap": concepts } });
}

describe("Company Facts", () => {
  it("keeps each filing's figures apart, and takes periods from their dates", () => {
    const { company, statements } = read([
      ["Assets", "old", "2023-12-31", 501],
      ["Assets", "new", "2023-12-31", 499],
      ["Assets", "new", "2024-12-31", 611],
      ["Assets", "proxy", "2024-12-31", 6],
    ]);
    expect(company).toEqual({ name: "Harbor Light", cik: "0000000042" });
    expect(statements.map((each) => [each.filing, each.complete, valuesOf(each, "Total assets")])).toEqual([
      ["new", false, [611, 499]],
      ["old", false, [501]],
    ]);
  });

  it("tells a quarter from the year to date", () => {
    const set = read([
      ["Revenues", "quarter", "2025-01-01/2025-06-30", 21],
      ["Revenues", "quarter", "2025-04-01/2025-06-30", 11],
    ]);
    expect(ofKind(set, "income-statement").columns.map((column) => column.label)).toEqual([
      "3 months ended June 30, 2025",
      "6 months ended June 30, 2025",
    ]);
  });

  it("takes precision from trailing zeros, and derives nothing", () => {
    const set = read([
      ["Assets", "new", "2024-12-31", 611_000_000],
      ["Liabilities", "new", "2024-12-31", 200_000_000],
    ]);
    expect(set.statements.flatMap(cellsOf)).toMatchObject([
      { value: 611, decimals: 0, scale: 6 },
      { value: 200, decimals: 0, scale: 6 },
    ]);
  });

  it("rolls forward the cash that the change is in", () => {
    const withRestricted = "CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents";
    const set = read([
      [`${withRestricted}PeriodIncreaseDecreaseIncludingExchangeRateEffect`, "new", "2024-01-01/2024-12-31", 7],
      [withRestricted, "new", "2023-12-31", 52],
      [withRestricted, "new", "2024-12-31", 59],
      ["CashAndCashEquivalentsAtCarryingValue", "new", "2024-12-31", 51],
    ]);
    expect(cellsOf(ofKind(set, "cash-flow")).map((cell) => cell.value)).toEqual([7, 52, 59]);
  });

  it("leaves out a translation into another currency", () => {
    const set = read([
      ["Assets", "new", "2024-12-31", 87],
      ["Assets", "new", "2024-12-31", 611, "CNY"],
      ["Assets", "new", "2023-12-31", 499, "CNY"],
    ]);
    expect(valuesOf(set.statements[0], "Total assets")).toEqual([611, 499]);
  });

  it("says so when there is nothing to read, or when it is something else", () => {
    expect(read([]).notices).toEqual([expect.stringMatching(/no figures/)]);
    expect(() => readCompanyFacts({ cik: 42 })).toThrow(/not valid at facts/);
  });
});
