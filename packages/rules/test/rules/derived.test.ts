import fc from "fast-check";
import { expect, test } from "vitest";
import { verify } from "../../src/index.js";
import { threeStatements } from "../statements.js";

const percent = (value, decimals = 1) => ({ value, decimals, unit: "percent" });
const YEARS = ["2025", "2024"].map((end) => ({ label: end, period: { end } }));
const table = (headings, rows) => ({
  title: "Results",
  columns: [...YEARS, ...headings.map((label) => ({ label }))],
  rows,
});
const faultsIn = (...statements) =>
  verify(statements).findings.map(({ severity, suspects: [{ value, suggested }] }) => [severity, value, suggested]);

const changes = (rate, change = 5489) =>
  table(
    ["$ Change", "% Change"],
    [
      ["Tools", 64_219, 58_730, change, percent(rate)],
      ["Parts", 41_866, 38_912, 2954, percent(7.6)],
      ["Service", 9_118, 10_207, -1089, percent(-10.7)],
      ["Disposals", 310, -120, 430, percent(358.3)],
    ],
  );

test("a rate on another basis, or under a heading that was misread, is no fault", () => {
  const rows = [["Tools", 64_219, 58_730, percent(14.2)]];
  expect(faultsIn(table(["% Change"], rows))).toEqual([["error", 14.2, 9.3]]);
  expect(faultsIn(table(["% Change Constant"], rows))).toEqual([]);
  const columns = [{ label: "Fiscal" }, ...YEARS, { label: "% Change" }];
  expect(faultsIn({ title: "Results", columns, rows: [["Tools", 73_338, ...rows[0].slice(1)]] })).toEqual([]);
});

test("a change and its rate follow from their line", () => {
  expect(verify([changes(9.3)])).toMatchObject({ verdict: "consistent", findings: [] });
  expect(faultsIn(changes(13.9))).toEqual([["error", 13.9, 9.3]]);
  expect(faultsIn(changes(9.3, 5849))).toEqual([["error", 5849, 5489]]);
});

test("a heading is enough to check a table of one line, unless it names another basis", () => {
  const single = (heading) => table([heading], [["Research", 3171, 2864, percent(15, 0)]]);
  expect(faultsIn(single("% Change"))).toEqual([["error", 15, 11]]);
  expect(faultsIn(single("% Change at constant currency"))).toEqual([]);
});

test("a margin follows from its lines, and a tax rate from the income statement", () => {
  const margins = (margin) =>
    table(
      [],
      [
        ["Net sales", 64_219, 58_730],
        ["Gross profit", 22_353, 19_818],
        ["Gross margin", percent(margin), percent(33.7)],
      ],
    );
  expect(faultsIn(margins(34.8))).toEqual([]);
  expect(faultsIn(margins(38.4))).toEqual([["error", 38.4, 34.8]]);
  const rates = (rate) => table([], [["Effective tax rate", percent(rate), percent(24.0)]]);
  expect(faultsIn(...threeStatements(), rates(24.5))).toEqual([]);
  expect(faultsIn(...threeStatements(), rates(28.5)).map(([, ...figures]) => figures)).toEqual([[28.5, 24.5]]);
});

test("a share follows from its total", () => {
  const shares = (share) => ({
    title: "Sales by region",
    columns: [YEARS[0], { label: "% of total" }],
    rows: [
      ["North", 3120, percent(share)],
      ["South", 2210, percent(29.5)],
      ["West", 2170, percent(28.9)],
      ["Total", 7500, percent(100)],
    ],
  });
  expect(faultsIn(shares(41.6))).toEqual([]);
  expect(faultsIn(shares(46.1))).toEqual([["error", 46.1, 41.6]]);
});

test("rates that were worked out before their amounts were rounded are never faulted", () => {
  const line = fc.tuple(fc.integer({ min: 300, max: 40_000 }), fc.integer({ min: 500, max: 1500 }));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 4 }), (lines) => {
    const rows = lines.map(([before, share], index) => [
      ["Tools", "Parts", "Service", "Rentals"][index],
      Math.round((before * share) / 100_000),
      Math.round(before / 100),
      percent((share - 1000) / 10),
    ]);
    expect(verify([table(["% Change"], rows)]).findings.filter(({ rule }) => rule === "derived")).toEqual([]);
  });
  fc.assert(property, { seed: 14 });
});

test("a percentage with the label of an amount is that amount's growth", () => {
  const columns = ["2025", "2024", "2023"].map((end) => ({ label: end, period: { end } }));
  const growth = (rate) => ({
    columns,
    rows: [
      ["Tools", 64_219, 58_730, 51_204],
      ["Parts", 41_866, 38_912, 40_377],
      ["Growth:"],
      ["Tools", percent(9.3), percent(14.7)],
      ["Parts", percent(rate), percent(-3.6)],
    ],
  });
  expect(verify(growth(7.6)).checks.filter(({ rule, holds }) => rule === "derived" && holds)).toHaveLength(4);
});
