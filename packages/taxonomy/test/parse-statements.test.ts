import { expect, it } from "vitest";
import { FvbError, parseStatements } from "../src/index.js";

it("lets one column show whether the day comes first in the others", () => {
  const [statement] = parseStatements({ columns: ["01/04/2023", "26/03/2022"], rows: [["Cash", 5, 4]] }).statements;
  expect(statement.columns.map(({ period }) => period?.end)).toEqual(["2023-04-01", "2022-03-26"]);
});

it("fills in kind, periods, units and scale", () => {
  const [statement] = parseStatements({
    title: "Statement of operations",
    columns: [2025, "2024"],
    scale: 6,
    unit: "USD",
    rows: [["Net income", "(1,200)", 900], ["Per share:"], ["Basic", -1.2, 0.9]],
  }).statements;
  expect(statement.kind).toBe("income-statement");
  expect(statement.columns.map((column) => column.period)).toEqual([{ end: "2025" }, { end: "2024" }]);
  expect(statement.rows[0].cells[0]).toEqual({ value: -1200, decimals: 0, scale: 6, unit: "USD" });
  expect(statement.rows[1].cells).toEqual([null, null]);
  expect(statement.rows[2].cells[0]).toEqual({ value: -1.2, decimals: 1, unit: "/shares" });
});

it("reads its own output unchanged", () => {
  const set = parseStatements([
    { scale: 3, rows: { Cash: [1, 2.5], Total: [1, 2.5] }, sums: [{ total: "Total", parts: ["Cash"] }] },
  ]);
  expect(parseStatements(JSON.parse(JSON.stringify(set)))).toEqual(set);
});

it.each([
  [{ rows: { Cash: "about ten" } }, /"about ten" in the row "Cash" is not a figure/],
  [{ rows: [["Cash", Number.NaN]] }, /rows\.0\.1/],
  [{ columns: ["2025"], rows: [["Cash", 1, 2]] }, /"Cash" has 2 figures/],
  [{ rows: { Cash: 1 }, sum: [{ total: "Cash", parts: [] }] }, /"sum"/],
  [{ version: 2, statements: [] }, /newer fvb/],
  [null, /holds no statement/],
])("refuses %j", (input, message) => {
  expect(() => parseStatements(input)).toThrow(message);
  expect(() => parseStatements(input)).toThrow(FvbError);
});
