import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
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

it("refuses a workbook that is cut off", async () => {
  await expect(readStatements(workbook({ A: SHEET }).slice(0, -30))).rejects.toThrow(/damaged or cut off/);
});

it("keeps a vendor's statement whole over many lines without figures", async () => {
  const empty = Array.from({ length: 12 }, (_, line) => [`Unreported line ${line}`]);
  const { rows } = await readOne(workbook({ Annual: [DATES, SHEET[0], ...empty, ...SHEET.slice(1)] }));
  expect(rows).toHaveLength(SHEET.length + empty.length);
});

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

it("finds parts by their links, whatever they are called", async () => {
  expect((await readOne(fixture("renamed-parts.xlsx"))).rows[0].label).toBe("Cash and cash equivalents");
});

it("reads cells whatever the prefixes and the order of attributes", async () => {
  const file = workbook({ A: [DATES, ...SHEET] }, (xml) =>
    xml.replace(/<c (r="\w+") (s="\d")/g, "<c $2\n$1").replace(/<(\/?)(?=(?:c|v|row|is|t)\b)/g, "<$1x:"),
  );
  expect(linesOf(await readOne(file))).toEqual(SHEET);
});

it.each([
  ["(in thousands)", 3],
  ["(in millions)", 6],
  ["Unaudited", 3],
])("reads a scaling format as it is displayed, under the note %s", async (note, scale) => {
  const scaled = SHEET.map(([label, value]) => [label, { value: value * 1000 + 250, style: STYLE.thousands }]);
  const { rows } = await readOne(workbook({ A: [[note], DATES.slice(0, 2), ...scaled] }));
  expect(rows[0].cells[0]).toMatchObject({
    value: 1204.25,
    decimals: 2,
    shown: 0,
    scale,
    place: "A!B3",
    at: { sheet: "A" },
  });
});

it("leaves out hidden sheets, rows and columns unless it is asked for them", async () => {
  const file = workbook({ Sheet: [DATES, ...SHEET], Payroll: [DATES, ["Ann", 90, 80]] }, (xml) =>
    xml
      .replace('name="Payroll"', '$& state="veryHidden"')
      .replace('<row r="4"', '$& hidden="1"')
      .replace("<sheetData>", '<cols><col min="3" max="3" hidden="1"/></cols>$&'),
  );
  const set = await readStatements(file);
  expect(set.statements.map(linesOf)).toEqual([SHEET.toSpliced(2, 1).map((line) => line.slice(0, 2))]);
  expect(set.notices).toEqual(['Hidden sheets were not read: "Payroll". Use --hidden to read them.']);
  expect(JSON.stringify(set)).not.toContain("Ann");
  const whole = await readStatements(file, { hidden: true });
  expect([whole.statements.map(linesOf), whole.notices]).toEqual([[SHEET, [["Ann", 90, 80]]], undefined]);
});

it.each(["ods", "xls"])("reads .%s as it reads the same workbook in .xlsx", async (extension) => {
  const outline = ({ statements, notices }) => [
    statements.map((each) => [each.kind, periodsOf(each), linesOf(each)]),
    notices,
  ];
  const [other, xlsx] = await Promise.all(
    [extension, "xlsx"].map((each) => readStatements(fixture(`larkspur.${each}`))),
  );
  expect(outline(other)).toEqual(outline(xlsx));
  expect(other.notices).toHaveLength(1);
});

it.each(["xl/sharedStrings.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"])(
  "refuses %s cut after a tag",
  async (path) => {
    const parts = unzipSync(fixture("larkspur.xlsx"));
    const cut = parts[path].subarray(0, parts[path].indexOf(62, parts[path].length / 2) + 1);
    await expect(readStatements(zipSync({ ...parts, [path]: cut }))).rejects.toThrow(/damaged or cut off/);
  },
);

it("refuses a workbook in which a digit changed after it was saved", async () => {
  const file = Buffer.from(zipSync(unzipSync(workbook({ Sheet: [DATES, ...SHEET] })), { level: 0 }));
  file.write("7", file.indexOf("1204"));
  await expect(readStatements(file)).rejects.toThrow(/damaged or cut off/);
});

it("gives the formats and formulas of .ods", async () => {
  const [ods, xlsx] = await Promise.all(["ods", "xlsx"].map((each) => readOne(fixture(`larkspur.${each}`))));
  expect(ods).toEqual(xlsx);
  expect(ods.rows[2].cells[0]).toMatchObject({ value: 23643, scale: 3, formula: { text: "SUM(B4:B6)" } });
});
