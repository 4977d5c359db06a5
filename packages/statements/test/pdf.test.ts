import { describe, expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import {
  linesOf,
  pdf,
  periodsOf,
  printed,
  readAll,
  readOne,
  rowNamed,
  SHEET,
  SHEET_PERIODS,
  typed,
} from "./support.js";

const row = (label, ...cells) => label.padEnd(44) + cells.map((cell) => String(cell).padStart(12)).join("");
const body = (print = printed, lines = SHEET) =>
  lines.map(([label, ...values]) =>
    row(label.replace("’", ""), ...values.map((value) => (value ? print(value) : "-"))),
  );
const HEAD = ["Balance sheet*", "As of December 31", row("", 2023, 2022)];
const valuesOf = (statement) => linesOf(statement).map(([, ...values]) => values);
const VALUES = SHEET.map(([, ...values]) => values);
const read = (...lines) => readOne(pdf([lines]));

describe("what shows on a page", () => {
  const mixed = (value) => printed(value, ".");
  it.each([
    ["a slanted watermark", [{ raw: "BT /F 60 Tf .7 .7 -.7 .7 250 600 Tm (DRAFT 2024) Tj ET" }, ...body()]],
    ["bold made by printing twice", [{ raw: typed("16,204", 50.05, 6) }, ...body()]],
    ["text that is clipped away", [{ raw: `q 0 0 9 9 re W n ${typed("999", 47, 3)} Q` }, ...body()]],
    ["white text", [{ raw: `q 1 1 1 rg ${typed("000", 48, 3)} Q` }, ...body()]],
    ["a raised footnote mark", [{ raw: typed("1,2", 68.3, 2.6, { size: 6 }) }, ...body()]],
    ["a dash set apart for minus", body((value) => (value < 0 ? `- ${-value}` : printed(value)))],
    ["points for thousands", body(mixed)],
  ])("is read through %s", async (_, lines) => {
    const statement = await read(...HEAD, ...lines);
    expect(valuesOf(statement)).toEqual(VALUES);
    expect(periodsOf(statement)).toEqual(SHEET_PERIODS);
  });

  it("keeps a lone point among commas as the decimal that it is printed as", async () => {
    const statement = await read(...HEAD, ...body((value) => (value === 15310 ? "15.310" : printed(value))));
    expect(rowNamed(statement, "Receivables").cells[0].value).toBe(15.31);
  });

  it("gives each figure its page and box", async () => {
    const { at } = (await read(...HEAD, ...body())).rows[0].cells[0];
    expect(at).toEqual({ page: 1, box: [346, 716, 376, 726] });
  });

  it("joins the letters of a title that is spaced out", async () => {
    const raw = [..."BALANCE SHEET"].map((letter, index) => typed(letter, index * 1.4 - Number(index > 7), 0));
    const statement = await read({ raw: raw.join("\n") }, "", ...HEAD.slice(1), ...body());
    expect(statement).toMatchObject({ title: "BALANCE SHEET", kind: "balance-sheet" });
  });
});

describe("a page's layout", () => {
  const LEFT = [
    "The company makes lamps and sells",
    "them in four countries, where its",
    "shops took more money this year",
    "than in any year before it, as the",
    "table beside this text shows.",
  ];

  it("parts two columns of text", async () => {
    const right = [
      "Costs rose as well, because glass",
      "and brass were dearer than they had",
      "been, and because the wages of the",
      "shop staff were raised in March.",
    ];
    const lines = LEFT.map((line, index) => line.padEnd(42) + (right[index] ?? ""));
    const { prose } = await readStatements(pdf([lines]));
    expect(prose.map(({ text }) => text)).toEqual([LEFT.join(" "), right.join(" ")]);
    expect(prose[0].lines).toHaveLength(4);
  });

  it("parts a table from the text beside it", async () => {
    const table = [
      "                 2023    2022",
      "Norway          1,200   1,100",
      "Sweden          2,300   2,150",
      "Denmark           500     450",
      "Total           4,000   3,700",
    ];
    const statement = await read(...LEFT.map((line, index) => line.padEnd(42) + table[index]));
    expect(linesOf(statement).map(([label]) => label)).toEqual(["Norway", "Sweden", "Denmark", "Total"]);
  });

  it("reads the two sides of a balance sheet from side by side", async () => {
    const statement = await read(
      "Balance sheet*",
      "                       2023                                        2023",
      "Cash                  1,200       Trade creditors                 2,000",
      "Receivables           2,300       Bank loans                        500",
      "Inventory               500       Shareholders equity             1,500",
      "Total assets          4,000       Total equity and liabilities    4,000",
    );
    expect(valuesOf(statement).flat()).toEqual([1200, 2300, 500, 4000, 2000, 500, 1500, 4000]);
  });

  it("makes whole the rows of a table that goes across facing pages", async () => {
    const right = ["", "", "        2021", ...SHEET.map(([, value]) => printed(value + 1).padStart(12))];
    const statement = await readOne(pdf([[...HEAD, ...body()], right]));
    expect(valuesOf(statement)).toEqual(SHEET.map(([, now, before]) => [now, before, now + 1]));
  });

  it("leaves out a chart beside a table", async () => {
    const axis = [400, 300, 200, 100, 0].map((mark, index) => typed(`$${mark}`.padStart(4), 72, 3 + index * 1.3));
    const years = ["2022", "2023"].map((year, index) => typed(year, 79 + index * 7, 9.2));
    const statement = await read({ raw: [...axis, ...years].join("\n") }, ...HEAD, ...body());
    expect(valuesOf(statement)).toEqual(VALUES);
  });

  it("keeps a column of figures that happen to fall by even steps", async () => {
    const statement = await read(
      row("", 2023),
      ...[400, 300, 200, 100].map((due) => row(`Loan ${"ABCD"[due / 100 - 1]}`, due)),
    );
    expect(valuesOf(statement).flat()).toEqual([400, 300, 200, 100]);
  });

  it("joins a statement across pages, whatever their running headers say", async () => {
    const page = (...lines) => [row("", "", "Annual report 2023"), ...lines];
    const pages = [
      page("Our year in brief"),
      page("What we make"),
      page(...HEAD, ...body().slice(0, 4)),
      page(HEAD[2], ...body().slice(4)),
    ];
    const statement = await readOne(pdf(pages));
    expect(valuesOf(statement)).toEqual(VALUES);
    expect(statement.columns.map(({ label }) => label)).toEqual(["2023", "2022"]);
  });

  it("joins a note's table that a page cuts off before its total", async () => {
    const leases = (term) => [row("", 2023, 2022), term, row("  Shops", "1,200", "1,100"), row("  Vans", 300, 250)];
    const statement = await readOne(
      pdf([leases("Current"), [...leases("Non-current"), row("Total", "3,000", "2,700")]]),
    );
    expect(statement.rows).toHaveLength(7);
  });
});

describe("labels and headings in print", () => {
  it("joins labels that wrap, also below a table's last figures", async () => {
    const statement = await read(
      row("", 2023, 2022),
      "Profit that belongs to the owners of the",
      row("  company", "1,200", "1,100"),
      "Dividends accrued on the Convertible",
      row("  Preference Shares", "(200)", "(100)"),
      row("Profit that was kept in the business", "1,000", "1,000"),
      "this year",
    );
    expect(statement.rows.map(({ label }) => label)).toEqual([
      "Profit that belongs to the owners of the company",
      "Dividends accrued on the Convertible Preference Shares",
      "Profit that was kept in the business this year",
    ]);
  });

  it.each([
    ["1,204,", "310", 1204310],
    ["(1,204", ")", -1204],
    ["10,771.", "9", 10771.9],
  ])("joins %s and %s, which a narrow column breaks over two lines", async (head, tail, value) => {
    const statement = await read(
      ...HEAD,
      row("Cash", "1,250", "1,100"),
      row("Reserves", head, "2,300"),
      row("", tail),
      row("Stocks", "3,420", "3,050"),
    );
    expect(valuesOf(statement)).toEqual([
      [1250, 1100],
      [value, 2300],
      [3420, 3050],
    ]);
  });

  it("takes note references out of the labels and the figures", async () => {
    const statement = await read(
      row("", "Note", 2023),
      row("Cash", "8, 35", "1,200"),
      row("Debtors", "17/21", "2,300"),
      row("Stock", "Note 4", 500),
      row("Total", "", "4,000"),
    );
    expect(statement.rows.map(({ label, notes, cells }) => [label, notes, cells.length])).toEqual([
      ["Cash", ["8", "35"], 1],
      ["Debtors", ["17", "21"], 1],
      ["Stock", ["4"], 1],
      ["Total", undefined, 1],
    ]);
  });

  it("reads the periods of headings that wrap", async () => {
    const statement = await read(
      "Income statement*",
      `${"".padEnd(29)}Three months ended June`,
      `${"".padEnd(39)}30${"".padEnd(14)}Six months ended June 30`,
      ...[
        ["", 2023, 2022, 2023, 2022],
        ["Revenue", "1,500", 400, 900, 800],
        ["Cost of sales", "1,300", 250, 500, 450],
        ["Net income", 200, 150, 400, 350],
      ].map(([label, ...cells]) => label.padEnd(26) + cells.map((cell) => String(cell).padStart(13)).join("")),
    );
    expect(periodsOf(statement).map(({ end, months }) => `${end}/${months}`)).toEqual([
      "2023-06-30/3",
      "2022-06-30/3",
      "2023-06-30/6",
      "2022-06-30/6",
    ]);
  });

  it("gives a government's funds the date under their title", async () => {
    const statement = await read("Balance sheet*", "June 30, 2023", row("", "General", "Total"), ...body());
    expect(periodsOf(statement)).toEqual([{ end: "2023-06-30" }, { end: "2023-06-30" }]);
  });

  it("titles a note's table by the sentence that leads to it, or else by its heading", async () => {
    const table = [
      row("", 2023, 2022),
      row("Shops", "1,200", "1,100"),
      row("Vans", 300, 250),
      row("Total", "1,500", "1,350"),
      "",
    ];
    const statements = await readAll(
      pdf([
        [
          "Note 4 Leases*",
          "The company rents its shops. No lease is longer than ten years.",
          "",
          ...table,
          "Rent is paid each quarter. The amounts that fall due within one year of the",
          "balance sheet date are as follows:",
          "",
          ...table,
          "Note 5 Deposits*",
          ...table.slice(1),
        ],
      ]),
    );
    expect(statements.map(({ title }) => title)).toEqual([
      "Note 4 Leases",
      "The amounts that fall due within one year of the balance sheet date are as follows",
      "Note 5 Deposits",
    ]);
    expect(periodsOf(statements[2])).toEqual([{ end: "2023" }, { end: "2022" }]);
  });

  it("leaves a number that ends a sentence in its paragraph", async () => {
    const lines = ["The lease of the main warehouse was renewed and will now run until December", "31, 2031."];
    expect(await readStatements(pdf([lines]))).toMatchObject({ statements: [], prose: [{ text: lines.join(" ") }] });
  });

  it("puts a line's rows for each year side by side", async () => {
    const statement = await read(
      row("", "Year", "Fees", "Pension"),
      ...[
        ["A Ek", 100, 10],
        ["B Ost", 200, 20],
        ["Total", 300, 30],
      ].flatMap(([name, fees, pension]) => [row(name, 2023, fees, pension), row("", 2022, fees / 2, pension / 2)]),
    );
    expect(linesOf(statement).at(-1)).toEqual(["Total", 300, 30, 150, 15]);
    expect(periodsOf(statement).map(({ end }) => end)).toEqual(["2023", "2023", "2022", "2022"]);
  });

  it("nests a chart of accounts by its codes", async () => {
    const codes = ["1100 Cash", "1105 Till", "1110 Bank", "1300 Debtors", "1319 Trade", "1384 Other", "Total"];
    const statement = await read(row("", 2023), ...codes.map((label, index) => row(label, 500 + index * 7)));
    expect(statement.rows.map(({ depth }) => depth)).toEqual([1, 2, 2, 1, 2, 2, 0]);
  });
});

describe("statutory layouts", () => {
  it("reads a minus written as -/- among points for thousands", async () => {
    const statement = await read(
      row("", 2023),
      row("Omzet", "900.000"),
      row("Kosten", "-/- 400.250"),
      row("Rente", 250),
    );
    expect(valuesOf(statement).flat()).toEqual([900_000, -400_250, 250]);
  });

  it("gives a row of its own to a sum that stands beside its last part", async () => {
    const statement = await read(
      "Gewinn- und Verlustrechnung*",
      "zum 31. Dezember 2023",
      row("", "", "Berichtsjahr", "Vorjahr"),
      row("Umsatz", "", "2.400,00", "2.200,00"),
      row("Lohn", "700,00", "", "660,00"),
      row("Abgaben", "140,00", "840,00", "130,00"),
      row("Ergebnis", "", "1.560,00", "1.410,00"),
    );
    expect(linesOf(statement).slice(2, 4)).toEqual([
      ["Abgaben", 140, 130],
      ["", 840, null],
    ]);
    expect(periodsOf(statement)).toEqual(SHEET_PERIODS);
  });

  it("leaves an unlabelled total apart from the memo above it", async () => {
    const statement = await read(
      row("", 2023),
      row("Banken", 600),
      row("Sonstige", 40),
      "- davon aus Steuern",
      row("", 640),
    );
    expect(linesOf(statement).at(-1)).toEqual(["", 640]);
  });

  it("joins the liabilities to assets that have columns for cost and depreciation", async () => {
    const statement = await readOne(
      pdf([
        [
          "Bilan actif*",
          row("", "Brut", "Amort.", 2023),
          row("Constructions", 900, 200, 700),
          row("Clients", 320, 20, 300),
          row("Total actif", 1220, 220, 1000),
        ],
        ["Bilan passif*", row("", 2023), row("Capitaux propres", 600), row("Emprunts", 400), row("Total passif", 1000)],
      ]),
    );
    expect(linesOf(statement).at(-1)).toEqual(["Total passif", null, null, 1000]);
  });

  it("takes years that head the second side again for no figures", async () => {
    const lines = body((value) => printed(value * 10));
    const statement = await read(
      ...HEAD,
      ...lines.slice(0, 4),
      row("Liabilities and equity", 2023, 2022),
      ...lines.slice(4),
    );
    expect(valuesOf(statement).flat()).not.toContain(2023);
  });
});

describe("units in print", () => {
  const unitsOf = ({ rows }) => rows.flatMap(({ cells }) => cells.map(({ unit, scale }) => unit ?? scale));

  it("takes share capital and treasury shares for money", async () => {
    const statement = await read(
      row("", "Share", "Treasury", ""),
      row("", "capital", "shares", "Total"),
      row("", "$000", "$000", "$000"),
      row("Ordinary shares", "1,200", "(200)", "1,000"),
      row("Paid in shares", 300, "(50)", 250),
    );
    expect(unitsOf(statement)).toEqual(Array(6).fill(3));
  });

  it("takes for money whatever the table adds to money", async () => {
    const lines = [
      ["Staff", 1200, 300],
      ["Shares outstanding", 450, 150],
      ["Directors", 70, 50],
      ["Total", 1720, 500],
    ];
    const statement = await read(
      row("", "Fees", "Shares", "Bonus", "Total"),
      ...lines.map(([label, fees, shares]) => row(label, fees, shares, fees / 10, fees + shares + fees / 10)),
    );
    expect(statement.rows.flatMap(({ cells }) => cells.map(({ unit }) => unit))).toEqual(Array(16).fill(undefined));
  });
});
