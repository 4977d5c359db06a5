import fc from "fast-check";
import { expect, it } from "vitest";
import { moved } from "../src/formats/workbook/formula.js";
import { parseNumberFormat } from "../src/formats/workbook/number-format.js";
import { readStatements } from "../src/index.js";
import { readOne, workbook } from "./support.js";

const LINES = [
  [null, "Plan"],
  ["Sales", 10],
  ["Fees", 20],
  ["Rent", -4],
];
const withTotal = (total, edit) => workbook({ Plan: [...LINES, ["Total", total]], "Other's": [["Rate", 0.5]] }, edit);
const totalOf = async (total, edit) => (await readStatements(withTotal(total, edit))).statements[0].rows.at(-1);
const hideFees = (xml) => xml.replace('<row r="3"', '$& hidden="1"');

it.each([
  ["SUM(B2:B4)", 26],
  ["+$B$2-(B3+B4)*2", -22],
  ["SUBTOTAL(9,B1:B4)/4", 6.5],
  ["ROUND(B2/3,1)+ABS(B4)+MAX(B2:B4)", 27.3],
  ["IF(B2&gt;B3,1,B3*'Other''s'!B1)", 10],
  ["-B2^2+50%", 100.5],
])("calculates %s where a writer stored 0 or nothing", async (formula, value) => {
  for (const stored of [0, undefined]) expect((await totalOf({ formula, value: stored })).cells[0].value).toBe(value);
});

it.each(["SUMIF(A2:A4,A2,B2:B4)", "Sales*2", "B5+1", "[1]Other!B2", "B2/0", "SUM(B2:B4"])(
  "leaves %s unread, and never takes it as zero",
  async (formula) => {
    const { statements, notices } = await readStatements(withTotal({ formula, value: 0 }));
    expect(statements[0].rows.at(-1)).toMatchObject({ label: "Total", cells: [null], unread: [{ place: "Plan!B5" }] });
    expect(notices).toEqual([expect.stringMatching(/"Plan", formulas have no saved values/)]);
  },
);

it("keeps saved results, right or wrong, and a zero among them", async () => {
  const { rows } = await readOne(
    workbook({
      Plan: [...LINES, ["Total", { formula: "SUM(B2:B4)", value: 99 }], ["Check", { formula: "X(B5)", value: 0 }]],
    }),
  );
  expect(rows.slice(-2).map(({ cells }) => cells[0].value)).toEqual([99, 0]);
});

it("gives the terms of an addition, what is typed into it and what is hidden", async () => {
  const { cells, total } = await totalOf({ formula: "SUM(B1:B3)-B4+7", value: 41 }, hideFees);
  expect(total).toBe(true);
  expect(cells[0].formula).toEqual({
    text: "SUM(B1:B3)-B4+7",
    terms: [
      { cell: "B2", weight: 1 },
      { cell: "B3", weight: 1, hidden: 20 },
      { cell: "B4", weight: -1 },
    ],
    typed: 7,
  });
  expect((await totalOf({ formula: "SUBTOTAL(109,B2:B3)", value: 10 }, hideFees)).cells[0].formula.terms).toHaveLength(
    1,
  );
  for (const text of ["B2*2", "B2+'Other''s'!B1"])
    expect((await totalOf({ formula: text, value: 1 })).cells[0].formula).toEqual({ text });
});

it("spells out shared formulas", async () => {
  const file = workbook(
    {
      A: [
        ["Sales", 1, 2],
        ["Fees", 3, 4],
        ["Total", { formula: "1", value: 4 }, { formula: "2", value: 6 }],
      ],
    },
    (xml) =>
      xml
        .replace("<f>1</f>", '<f t="shared" ref="B3:C3" si="0">SUM(B1:B$2)</f>')
        .replace("<f>2</f>", '<f t="shared" si="0"/>'),
  );
  expect((await readOne(file)).rows[2].cells[1].formula.text).toBe("SUM(C1:C$2)");
  expect(moved(`LOG10(Z9)&"A1"+'Q1'!$A1+SUM(B:$C)`, 1, 1)).toBe(`LOG10(AA10)&"A1"+'Q1'!$A2+SUM(C:$C)`);
});

it("calculates any addition as the sum of its terms", async () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("B2", "$B3", "SUM(B2:B4)", "5"),
      fc.tuple(tie("sum"), fc.constantFrom("+", "-", "+-"), tie("sum")).map(([a, sign, b]) => `${a}${sign}(${b})`),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(sum, async (formula) => {
      const [
        {
          value,
          formula: { terms, typed = 0 },
        },
      ] = (await totalOf({ formula })).cells;
      expect(terms.reduce((all, { cell, weight }) => all + weight * LINES[cell[1] - 1][1], typed)).toBe(value);
    }),
    { numRuns: 40 },
  );
});

it.each([
  ['_(* #,##0.0,,_);_(* \\(#,##0.0,,\\);_(* "-"??_)', { shows: "number", places: 1, shift: -6, negates: false }],
  ['#,##0,"k"', { shift: -3, suffixed: true }],
  ["0.0%", { shows: "percent", shift: 2 }],
  ['0.0"%"', { shows: "percent", shift: 0 }],
  ["(#,##0);#,##0", { negates: true }],
  ['[$€-407] #,##0.00 "days"', { shows: "number", places: 2, shift: 0, negates: false }],
  ["[$-409]mmm\\-yy;@", { shows: "month" }],
  [";;;", { shows: "nothing" }],
])("reads the format %s", (code, expected) => expect(parseNumberFormat(code)).toMatchObject(expected));
