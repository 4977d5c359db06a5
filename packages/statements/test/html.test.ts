import { describe, expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, printed, readAll, readOne, rowNamed, SHEET, SHEET_PERIODS } from "./support.js";

const row = (...cells) =>
  `<tr>${cells.map((cell) => (String(cell).startsWith("<td") ? cell : `<td>${cell}</td>`)).join("")}</tr>`;
const table = (...rows) => `<table>${rows.join("")}</table>`;
const page = (...parts) =>
  `<html><body>${parts.map((part) => (part.startsWith("<") ? part : `<p>${part}</p>`)).join("")}</body></html>`;
const HEADER = row("", "<td colspan=2>December 31,</td>") + row("", 2023, 2022);
const body = (lines) =>
  lines.map(([label, ...values]) => row(label, ...values.map((value) => printed(value)))).join("");

it("reads spans, stray signs, footnote marks, indents and rules", async () => {
  const rule = '<td colspan="2" style="border-top:1pt solid #000">';
  const statement = await readOne(
    page(
      "CONSOLIDATED STATEMENTS OF OPERATIONS",
      "(In millions, except shares, which are in thousands, and per-share amounts)",
      table(
        row("<td rowspan=2></td>", "<td colspan=6>Three Months Ended<br>June 30,</td>"),
        row("<td colspan=3>2023</td>", "<td colspan=3>2022</td>"),
        row(
          '<td style="padding:2px 1pt 2px 19pt">Sales<sup>(1)</sup></td>',
          "$",
          "1,200",
          "",
          "$",
          "900<sup>2</sup>",
          "",
        ),
        row("&nbsp;&nbsp;R&amp;D", "<td colspan=2>(200</td>", ")", "<td colspan=2>&#8212;</td>", ""),
        row("Net income", `${rule}1,000</td>`, "", `${rule}900</td>`, ""),
        row("Earnings per share:"),
        row("Basic", "$", "2.50", "", "$", "2.25", ""),
        row("Shares used in computing earnings per share:"),
        row("Basic", "", "400,000", "", "", "400,000", ""),
      ),
    ),
  );
  expect(statement.kind).toBe("income-statement");
  expect(periodsOf(statement)).toEqual([
    { end: "2023-06-30", months: 3 },
    { end: "2022-06-30", months: 3 },
  ]);
  expect(linesOf(statement).slice(0, 4)).toEqual([
    ["Sales", 1200, 900],
    ["R&D", -200, 0],
    ["Net income", 1000, 900],
    ["Earnings per share:", null, null],
  ]);
  expect(statement.rows.slice(0, 3).map(({ depth, total }) => [depth, total])).toEqual([
    [2, undefined],
    [1, undefined],
    [0, true],
  ]);
  expect([0, 4, 6].map((at) => statement.rows[at].cells[0]).map(({ unit, scale }) => [unit, scale])).toEqual([
    [undefined, 6],
    ["/shares", undefined],
    ["shares", 3],
  ]);
});

it("joins a statement over a page break, and ignores the page's footer", async () => {
  const statement = await readOne(
    page(
      "Balance Sheets",
      table(HEADER, body(SHEET.slice(0, 4))),
      table(row("Acme 2023 Form 10-K", 41)),
      "Balance Sheets (continued)",
      table(HEADER, body(SHEET.slice(4))),
    ),
  );
  expect([periodsOf(statement), linesOf(statement)]).toEqual([SHEET_PERIODS, SHEET]);
});

it("counts only the company's own statements as primary", async () => {
  const sheet = table(HEADER, body(SHEET));
  const note = ["Some prose.", table(row("", 2023), row("Land", 5), row("Plant", 6))];
  const statements = await readAll(
    page(
      "Selected Balance Sheet Data",
      sheet,
      ...note,
      ...note,
      ...note,
      "Item 8. Financial Statements and Supplementary Data",
      "Consolidated Balance Sheets",
      sheet,
      ...note,
      ...note,
      ...note,
      "Parent Company",
      "Balance Sheets",
      sheet,
    ),
  );
  expect(statements.flatMap(({ kind, title }) => (kind === "other" ? [] : [title]))).toEqual([
    "Consolidated Balance Sheets",
  ]);
});

it("gives fiscal years the balance sheet's dates", async () => {
  const [, income] = await readAll(
    page(
      "Balance Sheets",
      table(row("", "February 2, 2025", "January 28, 2024"), body(SHEET)),
      "Statements of Earnings",
      table(
        row("", "Fiscal 2024", "Fiscal 2023"),
        body([
          ["Sales", 9, 8],
          ["Costs", 4, 4],
          ["Net earnings", 5, 4],
        ]),
      ),
    ),
  );
  expect(periodsOf(income)).toEqual([{ end: "2025-02-02" }, { end: "2024-01-28" }]);
});

it("carries a percent sign through its column, and reads tables with no labels", async () => {
  const [change, maturities] = await readAll(
    page(
      table(row("", 2023, "Change"), row("Loans", "$1,500", 4), row("Total", "$1,500", "4%")),
      "Due:",
      table(row(2024, 2025, "Total"), row("$1,506", "$94", "$1,600")),
    ),
  );
  expect(rowNamed(change, "Loans").cells.map((cell) => cell.unit)).toEqual([undefined, "percent"]);
  expect([maturities.columns.map((column) => column.label), linesOf(maturities)]).toEqual([
    ["2024", "2025", "Total"],
    [["", 1506, 94, 1600]],
  ]);
});

it("starts a new table where the header names another period", async () => {
  const lines = row("Bonds", 1, 2) + row("Loans", 3, 4);
  const dated = (year) => row("", `<td colspan=2>June 30, ${year}</td>`);
  const statements = await readAll(page(table(dated(2023), row("", "Cost", "Value"), lines, dated(2022), lines)));
  expect(statements[1].columns.map((column) => column.label)).toEqual(["June 30, 2022 Cost", "June 30, 2022 Value"]);
});

it("keeps inline tags, with the printed sign, and lists those in the text", async () => {
  const tag = (name, text) =>
    `<ix:nonFraction name="us-gaap:${name}" contextRef="c" unitRef="u" scale="6" decimals="-6">${text}</ix:nonFraction>`;
  const set = await readStatements(
    page(
      '<ix:header><xbrli:context id="c"><xbrli:period><xbrli:instant>2023-12-31</xbrli:instant></xbrli:period></xbrli:context><xbrli:unit id="u"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit></ix:header>',
      '<p><ix:nonNumeric name="dei:EntityRegistrantName">Acme Corp</ix:nonNumeric></p>',
      table(row("", 2023), row("Treasury stock", `(${tag("TreasuryStockValue", "1,500")})`), row("Other", 12)),
      `Goodwill was $${tag("Goodwill", 40)} million.`,
    ),
  );
  const [{ rows }, narrative] = set.statements;
  expect(rows[0].cells[0]).toMatchObject({
    value: -1500,
    scale: 6,
    unit: "USD",
    fact: { concept: "us-gaap:TreasuryStockValue", negated: true },
  });
  expect(rows[1].cells[0]).toMatchObject({ value: 12, scale: 6, unit: "USD" });
  expect([narrative.kind, linesOf(narrative), set.company]).toEqual([
    "narrative",
    [["Goodwill", 40]],
    { name: "Acme Corp" },
  ]);
});

it("reads tables without closing tags, and leaves scripts and comments alone", async () => {
  const html =
    "<script>'<table><tr><td>a<td>1'</script><!-- <td>9 --><TABLE><TR><TH><TH>2023<TR><TD>&lt;b&gt;<TD>5<TR><TD>Total<TD>5</TABLE>";
  expect(linesOf(await readOne(html))).toEqual([
    ["<b>", 5],
    ["Total", 5],
  ]);
});

it("says so wherever a document is cut off", async () => {
  const html = page("Balance Sheets", table(HEADER, body(SHEET)));
  for (let length = 12; length < html.length - "</html>".length; length += 7) {
    expect((await readStatements(html.slice(0, length), { name: "a.htm" })).notices?.[0]).toMatch(/cut off/);
  }
});

it("refuses tables nested or spread past the limits", async () => {
  await expect(readStatements("<table><tr><td>".repeat(300))).rejects.toMatchObject({ kind: "limit" });
  await expect(readStatements(table(row(...Array(20).fill("<td colspan=1000>1</td>"))))).rejects.toMatchObject({
    kind: "limit",
  });
});

describe("the text around the tables", () => {
  const table = (rows) =>
    `<table>${rows.map((cells) => `<tr>${cells.map((text) => `<td>${text}</td>`).join("")}</tr>`).join("")}</table>`;
  const html = `<html><body><h1>Annual report</h1>
    <p>Revenue rose to <b>$1,200</b>, from $950 in the year before, as the second plant came into use.</p>
    ${table([["•", "Prices were flat."]])}<p>7</p><p style="font-weight:700">Results</p>
    ${table([
      ["", "Notes", "2023", "2022"],
      ["Revenue", "4, 12(a)", "1,200", "950"],
      ["Costs", "5", "7O0", "[●]"],
      ["Tax (Note 9)", "", "100", "90"],
    ])}<p>Signed.</p></body></html>`;

  it("is kept in order, with ranked headings and without page numbers", async () => {
    const { prose } = await readStatements(html);
    expect(prose.map(({ text, heading, after }) => [text.slice(0, 22), heading, after])).toEqual([
      ["Annual report", 1, 0],
      ["Revenue rose to $1,200", undefined, 0],
      ["• Prices were flat.", undefined, 0],
      ["Results", 2, 0],
      ["Signed.", undefined, 1],
    ]);
    for (const { text, at } of prose) expect(html[at.offset]).toBe(text[0]);
  });

  it("figures have offsets, and rows their notes and what could not be read", async () => {
    const { rows } = await readOne(html);
    expect(html.slice(rows[0].cells[1].at.offset)).toMatch(/^950</);
    expect(rows.map((row) => row.notes)).toEqual([["4", "12(a)"], ["5"], ["9"]]);
    expect(rows[1].unread).toMatchObject([
      { column: 0, text: "7O0" },
      { column: 1, text: "[●]", placeholder: true },
    ]);
  });
});
