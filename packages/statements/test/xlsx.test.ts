import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, readAll, readOne, SHEET, SHEET_PERIODS, STYLE, workbook } from "./support.js";

const DATES = [null, ...[45291, 44926].map((value) => ({ value, style: STYLE.date }))];

it("reads every sheet, with its name, dates and addresses", async () => {
  const [sheet, other] = await readAll(
    workbook({
      "Balance Sheet": [DATES, ...SHEET],
      Staff: [
        [null, 2023],
        ["Sales", 4],
        ["Shop", 5],
      ],
    }),
  );
  expect([sheet.kind, periodsOf(sheet), linesOf(sheet)]).toEqual(["balance-sheet", SHEET_PERIODS, SHEET]);
  expect([sheet.rows[1].cells[1].place, other.title, other.rows[0].cells[0].place]).toEqual([
    "'Balance Sheet'!C3",
    "Staff",
    "Staff!B2",
  ]);
});

it("takes precision from what was typed, or else from what is displayed", async () => {
  const { rows } = await readOne(
    workbook({
      Model: [
        [null, "Plan"],
        [{ value: "Typed", style: STYLE.indented }, 0.1],
        ["Noisy", { value: 0.1 + 0.2, formula: "B2*3" }],
        ["Unrounded", { value: 1000 / 3, formula: "1000/3", style: STYLE.whole }],
        ["Together", { value: 333.7333333333333, formula: "SUM(B2:B4)" }],
        ["Margin", { value: 0.1234, style: STYLE.percent }],
      ],
    }),
  );
  expect(rows.map(({ cells: [{ value, decimals, unit }] }) => [value, decimals, unit])).toEqual([
    [0.1, 1, undefined],
    [0.3, 1, undefined],
    [333.33333333, 0, undefined],
    [333.73333333, 2, undefined],
    [12.34, 2, "percent"],
  ]);
  expect(rows.map(({ total, depth }) => [!!total, depth])).toEqual([
    [false, 1],
    [false, 0],
    [false, 0],
    [true, 0],
    [false, 0],
  ]);
});

it("parts the members of a sheet that EDGAR made", async () => {
  const lines = (...values) => [["Debt [Line Items]"], ["Loans", values[0], 1], ["Total", values[1], 2]];
  const statements = await readAll(
    workbook({
      Debt: [
        ["Debt (Details) - USD ($) $ in Millions", "Dec. 31, 2023", "Dec. 31, 2022"],
        ...lines(5, 9),
        ["Secured"],
        ...lines(null, 3),
      ],
    }),
  );
  expect(statements.map(({ title, rows }) => [title, rows[1].cells[0].scale])).toEqual([
    ["Debt (Details)", 6],
    ["Debt (Details): Secured", 6],
  ]);
});

it("says when formulas were saved without values", async () => {
  const { notices } = await readStatements(
    workbook({
      Plan: [
        ["Sales", 1],
        ["Fees", 2],
        ["Total", { formula: "B1+B2" }],
      ],
    }),
  );
  expect(notices).toEqual([expect.stringMatching(/"Plan", formulas have no saved values/)]);
});

it("refuses a workbook that is cut off", async () => {
  await expect(readStatements(workbook({ A: SHEET }).slice(0, -30))).rejects.toThrow(/damaged or cut off/);
});

it("keeps a vendor's statement whole over many lines without figures", async () => {
  const empty = Array.from({ length: 12 }, (_, line) => [`Unreported line ${line}`]);
  const { rows } = await readOne(workbook({ Annual: [DATES, SHEET[0], ...empty, ...SHEET.slice(1)] }));
  expect(rows).toHaveLength(SHEET.length + empty.length);
});
