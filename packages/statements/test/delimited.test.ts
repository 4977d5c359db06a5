import { describe, expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, printed, readAll, readOne, rowNamed, SHEET, SHEET_PERIODS } from "./support.js";

const csv = (header, figure, delimiter = ",") =>
  `${[header, ...SHEET.map(([label, ...values]) => [label, ...values.map(figure)].join(delimiter))].join("\n")}\n`;
const CLEAN = csv("Item,2023-12-31,2022-12-31", String);
const QUOTED = csv(',"Dec. 31, 2023","Dec. 31, 2022"', (value) => `"${printed(value)}"`);

describe("the same balance sheet", () => {
  it.each([
    ["as an export", CLEAN],
    ["as printed", QUOTED],
    ["with a title and empty rows", `Acme, Inc.\nBalance sheet\n\n${QUOTED.replaceAll("\n", "\r\n,,\r\n")}`],
    ["from a German spreadsheet", csv(";31.12.2023;31.12.2022", (value) => printed(value, "."), ";")],
    ["from a French one", csv("\t31/12/2023\t31/12/2022", (value) => `${printed(value, "\u00a0")} €`, "\t")],
    ["with a separator line", `sep=|\n${csv("|12/31/23|12/31/22", String, "|")}`],
    ["with serial dates", csv("Item,45291,44926", String)],
    ["with a header of two rows", csv(',"December 31,"\n,2023,2022', String)],
    [
      "with signs in cells of their own",
      csv(",2023-12-31,,,2022-12-31", (value) => (value < 0 ? `$,(${-value},)` : `$,${value},`)),
    ],
    ["with account codes", CLEAN.replace(/^(?!Item|$)/gm, (_, at) => `${1000 + at},`).replace("Item", "Code,Item")],
    [
      "with a column of notes",
      CLEAN.replace(/^([^,]+),/gm, (_, label) => `${label},${{ Item: "Note", Cash: 4, Payables: 11 }[label] ?? ""},`),
    ],
    ["with its labels last", CLEAN.replace(/^([^,\n]+),(.*)$/gm, "$2,$1")],
    [
      "with periods as rows",
      `${["date", "2023-12-31", "2022-12-31"].map((date, at) => [date, ...SHEET.map((row) => row[at])]).join("\n")}\n`,
    ],
    [
      "with a figure on each row",
      `item,date,value\n${SHEET.flatMap(([label, a, b]) => [`${label},2023-12-31,${a}`, `${label},2022-12-31,${b}`]).join("\n")}`,
    ],
    ["in UTF-16", Buffer.from(`\ufeff${QUOTED}`, "utf16le")],
    ["in UTF-8 with a mark", Buffer.from(`\ufeff${QUOTED}`)],
    ["in Windows-1252", Buffer.from(QUOTED.replace("—", "\x97").replace("’", "\x92"), "latin1")],
  ])("is read %s", async (_, content) => {
    for (const name of ["a.csv", undefined]) {
      const statement = await readOne(content, name);
      expect([statement.kind, periodsOf(statement), linesOf(statement)]).toEqual([
        "balance-sheet",
        SHEET_PERIODS,
        SHEET,
      ]);
    }
  });
});

it("finds several statements in one file, each with its own columns and one scale", async () => {
  const [income, sheet] = await readAll(
    `Income statement\n(in millions),Three Months Ended,,Six Months Ended\n,"June 30, 2023","June 30, 2022","June 30, 2023","June 30, 2022"
Revenue,10,9,21,17\nCost of sales,4,3,9,7\nGross profit,6,6,12,10\n\nBalance sheet\n${CLEAN}`,
    "a.csv",
  );
  expect(periodsOf(income).map((period) => period.months)).toEqual([3, 3, 6, 6]);
  expect([income.kind, sheet.kind, sheet.rows[0].cells[0].scale]).toEqual(["income-statement", "balance-sheet", 6]);
});

it("finds the encoding of a file that is plain ASCII until its end", async () => {
  const { rows } = await readOne(
    Buffer.from(`Item,2023\n${"Another account,12\n".repeat(15_000)}Refund,−7\n`),
    "a.csv",
  );
  expect(rows.at(-1).cells[0].value).toBe(-7);
});

it("parts tables that stand side by side", async () => {
  const text =
    "Assets,2023,,Liabilities,2023\nCash,40,,Loans,30\nStock,60,,Capital,70\nTotal assets,100,,Total claims,100\n";
  expect((await readAll(text, "a.csv")).map((each) => linesOf(each)[0])).toEqual([
    ["Assets", null],
    ["Liabilities", null],
  ]);
});

it("tells amounts that look like years from years", async () => {
  const text = "Item,2023,2022\nCash,2000,1999\nDue after one year,2019,2021\n2025,7,8\n,4026,4028\n";
  expect(linesOf(await readOne(text, "a.csv"))).toEqual([
    ["Cash", 2000, 1999],
    ["Due after one year", 2019, 2021],
    ["2025", 7, 8],
    ["", 4026, 4028],
  ]);
});

it("dates the rows of a statement of equity", async () => {
  const statement = await readOne(
    'Line,Retained earnings,Total\n"Balance, Dec. 31, 2022",5,15\nNet income,2,2\n"Balance, Dec. 31, 2023",7,17\n',
    "equity-of-acme.csv",
  );
  expect([statement.title, statement.kind]).toEqual(["Statement of equity", "equity"]);
  expect(statement.rows.map(({ balance, period }) => [balance, period])).toEqual([
    ["opening", { end: "2022-12-31" }],
    [undefined, { start: "2023-01-01", end: "2023-12-31" }],
    ["closing", { end: "2023-12-31" }],
  ]);
});

it("takes a vendor's figures as rounded, and says where each is", async () => {
  const statement = await readOne(
    csv("line,2023-12-31,2022-12-31", (value) => `${value * 1e6}.0`),
    "a.csv",
  );
  expect(rowNamed(statement, "Receivables").cells[0]).toMatchObject({ value: 15_310e6, decimals: -6, place: "line 3" });
});

it("refuses figures whose commas are not quoted", async () => {
  await expect(
    readAll(
      csv("Item,2023,2022", (value) => printed(value)),
      "a.csv",
    ),
  ).rejects.toThrow(/line 2 .* quotation marks/);
});

it.each([
  [CLEAN.slice(0, -9), /cut off/],
  [QUOTED.slice(0, -4), /line 8 is never closed/],
])("says what it could not read (%#)", async (text, notice) => {
  expect((await readStatements(text, { name: "a.csv" })).notices).toEqual([expect.stringMatching(notice)]);
});

it("gives statements that stand under one row of periods those periods", async () => {
  const text = `,2023-12-31,2022-12-31\nIncome statement:\nRevenue,9,8\nCosts,4,4\nNet income,5,4\nBalance sheet:\n${SHEET.join("\n")}\n`;
  const [income, sheet] = await readAll(text, "a.csv");
  expect([income.title, sheet.title, periodsOf(sheet)]).toEqual(["Income statement", "Balance sheet", SHEET_PERIODS]);
});

it("tells small rising amounts from page numbers", async () => {
  expect(await readAll("Cash,10\nStock,20\nPlant,30\nTotal,60\n", "a.csv")).toHaveLength(1);
  expect(
    await readAll("Item 1 Business,3\nItem 2 Properties,9\nItem 3 Proceedings,12\nSignatures,24\n", "a.csv"),
  ).toEqual([]);
});

it("reads years that carry their currency, beside a title", async () => {
  const statement = await readOne(csv("Balance sheet as at 31 March 2025,2025 £,2024 £", String), "a.csv");
  expect([statement.kind, linesOf(statement)]).toEqual(["balance-sheet", SHEET]);
  expect(periodsOf(statement)).toEqual([{ end: "2025-03-31" }, { end: "2024-03-31" }]);
});

it.each(["153l0", "#REF!"])("keeps %s as a cell that could not be read", async (text) => {
  const { rows } = await readOne(CLEAN.replace("15310", text), "a.csv");
  expect(rows[1].unread).toEqual([{ column: 0, text, place: "line 3", at: { offset: CLEAN.indexOf("15310") } }]);
});

it("refuses a table of 8 million cells before it is laid out", async () => {
  const huge = `Item${",12".repeat(399)}\n`.repeat(20_000);
  await expect(readStatements(huge, { name: "ledger.csv" })).rejects.toThrow(/limit of 2,000,000 cells/);
});
