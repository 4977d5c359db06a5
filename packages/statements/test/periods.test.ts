import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";

const table = (title, columns, labels) =>
  [[title, ...columns], ...labels.map((label, row) => [label, ...columns.map((_, column) => 110 + 7 * row + column)])]
    .map((cells) => cells.join(";"))
    .join("\n");
const sheet = (...columns) => table("Balance sheet", columns, ["Cash", "Inventories", "Total assets"]);
const income = (...columns) => table("Income statement", columns, ["Revenue", "Cost of sales", "Net income"]);
const read = (...parts) => readStatements(parts.join("\n\n"), { name: "draft.csv" });
const lastEnds = ({ statements }) => statements.at(-1).columns.map(({ period }) => period?.end);

it.each([
  ["a year to June", ["2023-12-30", "2023-06-30"], ["Q2 FY2024", "Q2 FY2023"], ["2023-12-30", "2022-12"]],
  ["a year named for its start", ["2024-08-03", "2024-02-03"], ["Q2 2024", "Q1 2024"], ["2024-08-03", "2024-04"]],
  ["a half", ["2023-09-30", "2022-09-30"], ["H1 FY24", "H1 FY23"], ["2023-09-30", "2022-09-30"]],
  ["the calendar", ["2024-06-30", "2023-12-31"], ["Q2 2024", "Q2 2023"], ["2024-06", "2023-06"]],
  ["a forecast", ["2024-06-30", "2024-03-31"], ["Q3 2024", "Q4 2024"], ["2024-09", "2024-12"]],
  ["said to be the calendar's", ["2023-12-30", "2023-06-30"], ["Q2 CY2024", "Q2 CY2023"], ["2024-06", "2023-06"]],
])("dates quarters by the balance sheet: %s", async (_, dates, quarters, ends) => {
  expect(lastEnds(await read(sheet(...dates), income(...quarters)))).toEqual(ends);
});

const AMBIGUOUS = ["05/04/2024", "05/04/2023"];

it.each([
  ["a date in figures", ["Approved on 28/06/2024.", sheet(...AMBIGUOUS)], "2024-04-05"],
  ["a date in words", ["Approved on 28 June 2024.", sheet(...AMBIGUOUS)], "2024-04-05"],
  ["an American date", ["Approved on June 28, 2024, in €.", sheet(...AMBIGUOUS)], "2024-05-04"],
  ["another table", [income("31/03/2022", "31/03/2021"), sheet(...AMBIGUOUS)], "2024-04-05"],
  ["its language", [table("Bilan", AMBIGUOUS, ["Stocks et en-cours", "Disponibilités", "Total actif"])], "2024-04-05"],
  ["pounds", ["In £", sheet(...AMBIGUOUS)], "2024-04-05"],
  ["dollars", ["In $", sheet(...AMBIGUOUS)], "2024-05-04"],
])("tells the day from the month by %s", async (_, parts, end) => {
  const set = await read(...parts);
  expect([lastEnds(set)[0], set.notices]).toEqual([end, undefined]);
});

it("says when nothing tells the day from the month", async () => {
  expect((await read(sheet(...AMBIGUOUS))).notices).toEqual([expect.stringContaining("whether 05/04/2024 has")]);
});

it("dates the movements from an opening balance by the closing one's order", async () => {
  const labels = ["Balance at 01/04/2023", "Profit for the year", "Balance at 31/03/2024"];
  const { statements } = await read(table("Statement of changes in equity", ["Reserves", "Total"], labels));
  expect(statements[0].rows[0].period).toEqual({ end: "2023-04-01" });
});
