import { describe, expect, it } from "vitest";
import { readPdfPages, readStatements, readText } from "../src/index.js";
import { linesOf, pdf, periodsOf, printed, readOne, SHEET, SHEET_PERIODS } from "./support.js";

const aligned = ([label, ...values]) =>
  label.padEnd(40) + values.map((value) => (typeof value === "string" ? value : printed(value)).padStart(14)).join("");
const HEADER = [`${" ".repeat(50)}December 31,`, aligned(["", "2023", "2022"])];
const each = (line) =>
  SHEET.map(([label, ...values]) => line(label, ...values.map((value) => printed(value)))).join("\n");

describe("the same balance sheet", () => {
  it.each([
    [
      "aligned",
      ["BALANCE SHEET", ...HEADER, ...SHEET.map(aligned), "", "See accompanying notes.", "", "    12"].join("\n"),
    ],
    [
      "with rows of dots",
      [...HEADER, each((label, a, b) => `${label.padEnd(42, ".")}  $${a.padStart(9)}    $${b.padStart(9)}`)].join("\n"),
    ],
    [
      "with its spacing collapsed",
      `Balance Sheet\nDecember 31, 2023  December 31, 2022\n${each((label, a, b) => `${label}  $  ${a}  $  ${b}`)}`,
    ],
    ["with single spaces", `Balance Sheet\n2023-12-31  2022-12-31\n${each((label, a, b) => `${label} ${a} $${b}`)}`],
    [
      "in Markdown",
      `Here it is:\n\n## Balance Sheet\n\n| | Dec 31, 2023 | Dec 31, 2022 |\n|---|--:|--:|\n${each((label, a, b) => `| **${label}** | \\$${a} | *${b}* |`)}\n\nIt balances.`,
    ],
    [
      "in Markdown without outer bars",
      `Item | 2023-12-31 | 2022-12-31\n--- | --- | ---\n${each((...cells) => cells.join(" | "))}`,
    ],
    [
      "in Markdown with shifted rows",
      `| | 2023-12-31 | 2022-12-31 |\n|-|-|-|\n${each((label, a, b) => (label.startsWith("Total") ? `| ${label} | $ | ${a} | | $ | ${b} |` : `| ${label} | ${a} | ${b} |`))}`,
    ],
    ["in a code fence", ["# Balance Sheet", "```", ...HEADER, ...SHEET.map(aligned), "```"].join("\n")],
    [
      "in a box",
      `+---+---+---+\n| | 2023-12-31 | 2022-12-31 |\n+===+===+===+\n${each((...cells) => `| ${cells.join(" | ")} |`)}\n+---+---+---+`,
    ],
    ["preformatted in HTML", `<html><pre>\n${[...HEADER, ...SHEET.map(aligned)].join("\n")}</pre></html>`],
  ])("is read %s", async (_, text) => {
    const statement = await readOne(text);
    expect([statement.kind, periodsOf(statement), linesOf(statement)]).toEqual(["balance-sheet", SHEET_PERIODS, SHEET]);
  });
});

it("keeps blanks in their columns and joins wrapped labels", () => {
  const lines = [
    aligned(["", "Current", "Prior"]),
    aligned(["  Accounts payable", "1,263.60"]),
    aligned(["  Loans", "", 3159]),
    "  Common stock, $0.01 par value; 500,000 shares authorized; 120,000 shares issued at the end of each year and",
    aligned(["    none in treasury", 1, 1]),
    aligned(["", "-----", "-----"]),
    aligned(["", "1,264.60", 3160]),
  ];
  const [statement] = readText(lines.join("\n")).statements;
  expect(linesOf(statement)).toEqual([
    ["Accounts payable", 1263.6, null],
    ["Loans", null, 3159],
    [expect.stringMatching(/^Common stock.* and none in treasury$/), 1, 1],
    ["", 1264.6, 3160],
  ]);
  expect(statement.rows.map((row) => row.total)).toEqual([undefined, undefined, undefined, true]);
});

it("reads a list of labels and amounts", () => {
  const [statement] = readText("Revenue: $1,200\nCost of sales: $700\nGross profit: $500").statements;
  expect(linesOf(statement)).toEqual([
    ["Revenue", 1200],
    ["Cost of sales", 700],
    ["Gross profit", 500],
  ]);
});

it("does not vouch for collapsed text whose blanks cannot be placed", () => {
  expect(readText("2023  2022\nCash  5  6\nLoans  7\nTotal  5  13").statements[0].complete).toBe(false);
});

it("finds no table in prose", () => {
  expect(
    readText("Sales rose 12% in 2023 to $4.5 million.\n\nThe board met 4 times in 2022\n\n7\n").statements,
  ).toEqual([]);
});

describe("a PDF", () => {
  const lines = SHEET.map((row) => aligned(row).replace("—", "-").replace("’", " "));

  it("has its table joined over pages", async () => {
    const statement = await readOne(
      pdf([
        ["Balance Sheets", ...HEADER, ...lines.slice(0, 3), "", `${" ".repeat(35)}4`],
        ["Table of Contents", ...lines.slice(3)],
      ]),
    );
    expect(linesOf(statement).map((line) => line.slice(1))).toEqual(SHEET.map((line) => line.slice(1)));
    expect([periodsOf(statement), statement.rows.at(-1).cells[0].place]).toEqual([SHEET_PERIODS, "page 2"]);
  });

  it("gives its text by page", async () => {
    expect(await readPdfPages(pdf([["Cash      12", "Loans     30"], []]))).toEqual(["Cash  12\nLoans  30", ""]);
  });

  it("is refused if it is a scan or is damaged", async () => {
    await expect(readStatements(pdf([[], []]))).rejects.toThrow(/OCR/);
    await expect(readStatements(pdf([lines]).slice(0, 200))).rejects.toThrow(/damaged or cut off/);
  });
});

it("reads parts in an inner column and totals in an outer one as one column", () => {
  const [statement] = readText(
    [
      "                        2024             2023",
      "           Notes      £       £        £       £",
      "Stocks               320              290",
      "Debtors      5       810              740",
      "Net assets                1,130            1,030",
    ].join("\n"),
  ).statements;
  expect(linesOf(statement)).toEqual([
    ["Stocks", 320, 290],
    ["Debtors", 810, 740],
    ["Net assets", 1130, 1030],
  ]);
});

it("keeps two columns apart whose headings end in the same word, although no line fills both", () => {
  const [statement] = readText(
    [
      "                 Shares      Bought under       Left under",
      "                 bought         the plans        the plans",
      "October             320               320",
      "November            810               810",
      "Total             1,130                              7,450",
    ].join("\n"),
  ).statements;
  expect(statement.columns).toHaveLength(3);
});

it("joins a statement whose sections are Markdown tables of their own", async () => {
  const section = (heading, ...lines) =>
    `### ${heading}\n| Item | 2023 |\n|---|---|\n${lines.map((line) => `| ${line} |`).join("\n")}\n`;
  const statement = await readOne(
    `## Balance Sheet\n${section("Assets", "Cash | 3", "Total assets | 3")}\n${section("Liabilities", "Loans | 1")}`,
  );
  expect(linesOf(statement)).toEqual([
    ["Cash", 3],
    ["Total assets", 3],
    ["Liabilities", null],
    ["Loans", 1],
  ]);
});

it("names the company and form, and the statements that a report lacks", () => {
  const cover = ["FORM 10-K", "Acme Corp", "(Exact name of registrant as specified in its charter)", ""];
  expect(readText([...cover, "Balance Sheets", ...HEADER, ...SHEET.map(aligned)].join("\n"))).toMatchObject({
    company: { name: "Acme Corp" },
    form: "10-K",
    periodEnd: "2023-12-31",
    notices: [expect.stringMatching(/^No income statement or cash flow statement .* cut off/)],
  });
});

it("dates every statement by a period that is stated once", () => {
  const lines = (...labels) => labels.map((label) => aligned([label, 5]));
  const text = [
    ...["Period: FY2023", "", "INCOME STATEMENT", ...lines("Revenue", "Gross profit", "Net income")],
    ...["", "BALANCE SHEET", aligned(["", "Current", "Prior"]), ...SHEET.map(aligned)],
    ...["", "CASH FLOW STATEMENT", ...lines("Net income", "Cash from operations", "Ending cash")],
  ];
  const year = { end: "2023", months: 12 };
  expect(readText(text.join("\n")).statements.map(periodsOf)).toEqual([
    [year],
    [{ end: "2023" }, { end: "2022" }],
    [year],
  ]);
});

it("joins a label that wraps below its figures", () => {
  const lines = [
    aligned(["", "Stock", "Total"]),
    aligned(["Balance at December", 5, 5]),
    "31, 2022",
    "Shares",
    aligned(["issued", 1, 1]),
  ];
  expect(readText(lines.join("\n")).statements[0].rows.map((row) => row.label)).toEqual([
    "Balance at December 31, 2022",
    "Shares issued",
  ]);
});

it("keeps labels that are set under the columns which their lines leave empty", async () => {
  const text = [
    "                        Expenses       Grants          Net",
    "Instruction                9,400        2,100      (7,300)",
    "Transport                  1,250          300        (950)",
    "                        Property taxes               8,900",
    "                        Net change                     650",
  ].join("\n");
  expect(linesOf(await readOne(text, "activities.txt")).slice(2)).toEqual([
    ["Property taxes", null, null, 8900],
    ["Net change", null, null, 650],
  ]);
});

it("parts a run of lines that is longer than any paragraph", async () => {
  const line = "and the mill went on grinding the corn that the farms brought\n";
  const { prose } = await readStatements(line.repeat(1000), { name: "a.txt" });
  expect(prose).toHaveLength(4);
  expect(prose.map(({ text }) => text).join(" ")).toBe(line.repeat(1000).replaceAll("\n", " ").trim());
});

it.each([
  ["Contracts designated as cash flow hedges and recognized in the cost of net revenues  4  —", [4, 0]],
  ["Gains on contracts that were settled before the end of the year  $  18  $  —  Other income", [18, 0]],
  [
    "Common stock (1,200,000 shares authorized; 818,717 issued at  8  8\nDecember 31, 2023 and 818,398 issued at December 31, 2022)",
    [8, 8],
  ],
])("finds the small figures after a long label: %s", (line, values) => {
  const [{ rows }] = readText(`Results\n2023  2022\nSales  1,248  1,091\n${line}\nTotal  1,260  1,099`).statements;
  expect(rows[1].cells.map((cell) => cell?.value)).toEqual(values);
});

const valuesOf = (lines) =>
  readText(lines.join("\n")).statements[0].rows.map(({ cells }) => cells.map((cell) => cell?.value));

it("reads a dash close before a figure as a nil, where its line has no entry to spare", () => {
  const values = valuesOf([
    "                        Land        Buildings        Plant        Total",
    "Opening             1,408.4          2,700.2        1,353.3      5,461.9",
    "Additions            699.7              99.2          226.7      1,025.6",
    "Acquisitions                   -        13.9            0.5         14.4",
    "Transfers             12.1              20.4           31.3         63.8",
  ]);
  expect(values[2]).toEqual([0, 13.9, 0.5, 14.4]);
});

it("keeps digits that spaces group together, although other figures end among them", () => {
  const values = valuesOf([
    "                            2025               2024",
    "Avgifter               3 542 271           3 080 383",
    "Lokaler                        0           0",
    "Förråd                         0           0",
  ]);
  expect(values[0].filter(Boolean)).toEqual([3_542_271, 3_080_383]);
});

it("marks the ends of a roll-forward that are dated without a year", () => {
  const lines = [
    ["", "2025", "2024"],
    ["At 1 January", 4_727, 4_417],
    ["Additions", 756, 310],
    ["At 31 December", 5_483, 4_727],
  ];
  const [{ rows }] = readText(lines.map(aligned).join("\n")).statements;
  expect(rows.map(({ balance }) => balance)).toEqual(["opening", undefined, "closing"]);
});

it("counts the lines between basic and diluted shares in shares", () => {
  const lines = [
    ["", "2025", "2024"],
    ["Net income", "$6,799", "$6,714"],
    ["Weighted average shares, basic", 10_425, 10_013],
    ["Restricted stock awards", 247, 215],
    ["Weighted average shares, diluted", 10_672, 10_228],
  ];
  const [{ rows }] = readText(lines.map(aligned).join("\n")).statements;
  expect(rows.map(({ cells }) => cells[0].unit)).toEqual([undefined, "shares", "shares", "shares"]);
});

it("takes a column of large whole numbers for amounts, although its heading ends in a per cent sign", () => {
  const lines = [
    ["", "Amount %", "%"],
    ["Homes", 17_459, "56.4"],
    ["Shops", 12_576, "40.6"],
    ["Other", 1_931, "3.0"],
    ["Total", 31_966, "100.0"],
  ];
  const [{ rows }] = readText(lines.map(aligned).join("\n")).statements;
  expect(rows[0].cells.map(({ unit }) => unit)).toEqual([undefined, "percent"]);
});
