import { expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, printed, readAll, readOne, SHEET, SHEET_PERIODS, workbook } from "./support.js";

const [NOW, BEFORE] = ["2023-12-31", "2022-12-31"];
const csv = (rows) => rows.map((cells) => cells.map((cell) => `"${cell}"`).join()).join("\n");
const pipes = (rows) => rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const withFigures = (write) => [["", NOW, BEFORE], ...SHEET.map(([label, ...values]) => [label, ...values.map(write)])];
const plain = withFigures((value) => printed(value));
const remarked = (remark) => plain.with(2, ["Receivables", "15,310", ...remark]);

it.each(
  Object.entries({
    "spans repeated in each column": pipes([
      ["", "", "As of", "As of", "As of", "As of"],
      ...plain.map(([label, a, b], row) => [label, label, row === 1 ? "$" : a, a, row === 1 ? "$" : b, b]),
    ]),
    "a frame with other columns": csv([
      ["", "concept", "label", NOW, BEFORE, "level", "abstract", "balance", "weight"],
      ...SHEET.map(([label, a, b], row) => [
        row,
        `us-gaap_Line${row}`,
        label,
        `${a}.0`,
        `${b}.0`,
        3,
        "False",
        "debit",
        "1.0",
      ]),
    ]),
    "a frame with the page and the confidence of each line": csv([
      ["row_id", "item", NOW, BEFORE, "source_page", "confidence"],
      ...SHEET.map(([label, a, b], row) => [101 + row, label, a, b, 41, 0.98]),
    ]),
    "several lines in each cell": pipes([
      plain[0],
      ...[plain.slice(1, 4), plain.slice(4, 5), plain.slice(5)].map((rows) =>
        [0, 1, 2].map((column) => rows.map((cells) => cells[column]).join("<br>")),
      ),
    ]),
    "a tick and an abbreviation beside figures": pipes(plain.with(2, ["Receivables", "15,310 ✓", "14,002 est."])),
    "a frame that numbers its rows and columns": csv([
      ["", 0, 1, 2, 3],
      ...plain.map(([label, a, b], row) => [row, label || "nan", a, "nan", b]),
    ]),
    "a frame that numbers repeated headings": csv([
      ["Unnamed: 0", NOW, `${NOW}.1`, BEFORE, `${BEFORE}.1`],
      ...plain.slice(1).map(([label, a, b]) => [label, a, a, b, b]),
    ]),
    "concepts' names before the labels": csv(
      plain.map((cells, row) => [row ? `acfr:Line${row}` : "Element", ...cells]),
    ),
    "a space after the first digit": csv(withFigures((value) => printed(value).replace(/\d(?=[\d,])/, "$& "))),
    "primes for apostrophes": csv(withFigures((value) => printed(value, "′"))),
    "a scale in the corner": csv(plain.with(0, ["£000", NOW, BEFORE])),
    "provisional figures": csv(withFigures((value) => `[${printed(value)}]`)),
    "a remark in a figure's cell": csv(remarked(["14,002 (per the ledger)"])),
    "a remark in a cell of its own": csv(remarked(["14,002", "agreed to note 4"])),
    "a remark beside aligned text": remarked(["14,002", "see bank rec"])
      .map(([label, a, b, remark = ""]) => `${label.padEnd(30)}${a.padStart(12)}${b.padStart(12)}  ${remark}`)
      .join("\n"),
    "figures pasted below their labels": workbook({
      A: [["Item", NOW, BEFORE], ...SHEET.flat().map((cell) => [cell])],
    }),
    "text cells with points for thousands": workbook({
      A: withFigures((value) => (value > 999 ? printed(value, ".") : value)),
    }),
    "CSV in a code fence": `Here you are:\n\n\`\`\`csv\n${csv(plain)}\n\`\`\`\n\nAnything else?`,
    "JSON in a code fence": `Here:\n\`\`\`json\n${JSON.stringify({ columns: [NOW, BEFORE], rows: SHEET })}\n\`\`\``,
    "JSON after a line of chat": `Sure, here it is:\n\n${JSON.stringify({ columns: [NOW, BEFORE], rows: SHEET })}\nDone.`,
  }),
)("reads %s", async (_, content) => {
  const sheet = await readOne(content);
  expect([periodsOf(sheet), linesOf(sheet)]).toEqual([SHEET_PERIODS, SHEET]);
});

it("keeps equal figures of two periods apart", async () => {
  const rows = [
    ["", "As of", "As of"],
    ["", NOW, BEFORE],
    ["Land", 5, 5],
    ["Total", 5, 5],
  ];
  expect(linesOf(await readOne(csv(rows)))).toEqual(rows.slice(2));
});

it("parts field names that have lost their capitals", async () => {
  const names = ["totalcurrentassets", "cashandcashequivalentsatcarryingvalue", "goodwill", "zzzunknownzzz"];
  const { rows } = await readOne(
    csv([
      ["fiscaldateending", ...names],
      [NOW, 1, 2, 3, 4],
      [BEFORE, 5, 6, 7, 8],
    ]),
  );
  expect(rows.map(({ label }) => label)).toEqual([
    "total current assets",
    "cash and cash equivalents at carrying value",
    ...names.slice(2),
  ]);
});

it.each(["[●]", "[•]", "TBD", "XX", "$[ ]"])("names %s as a placeholder in a row or a column of them", async (mark) => {
  const open = (statement) => statement.rows.map(({ unread = [] }) => unread.filter((each) => each.placeholder).length);
  const rows = await readOne(csv(plain.map((cells, row) => (row % 3 === 1 ? [cells[0], mark, mark] : cells))));
  expect(open(rows)).toEqual([2, 0, 0, 2, 0, 0, 2]);
  const column = await readOne(csv(plain.map((cells, row) => (row > 0 ? cells.with(1, mark) : cells))));
  expect([open(column), linesOf(column)]).toEqual([SHEET.map(() => 1), SHEET.map((line) => line.with(1, null))]);
});

it.each([
  ["a.csv", csv(plain).replace('"Cash"', '"Cash ""1,204""\nin hand"').replaceAll("\n", "\r\n")],
  ["a.md", `# Title\r\n\r\n${pipes(plain).replaceAll("16,204", "**16,204**")}`],
  ["b.md", `Text\n\n\`\`\`\n${csv(plain)}\n\`\`\``],
  ["c.md", `Text\n\n<table>${plain.map((cells) => `<tr><td>${cells.join("<td>")}`).join("\n")}</table>`],
])("gives the offset of each figure in %s", async (name, text) => {
  const cells = (await readOne(text, name)).rows.flatMap((row) => row.cells);
  expect(cells.map(({ at, value }) => text.substr(at.offset, printed(value).length))).toEqual(
    cells.map(({ value }) => printed(value)),
  );
  expect(new Set(cells.map(({ at }) => at.offset)).size).toBe(cells.length);
  expect(cells[0].at.offset).toBe(text.lastIndexOf("1,204"));
});

it("gives Markdown's prose and ranks its headings", async () => {
  const first = "Cash rose in the year, because customers paid their invoices";
  const text = `Report\n======\n\n## Position\n\n${first}\n*early*.\n- One\n- Two\n\n${pipes(plain)}\n\n**Outlook**\n\nGood.`;
  const { prose } = await readStatements(text, { name: "a.md" });
  expect(prose.map(({ text, heading, after }) => [text, heading, after])).toEqual([
    ["Report", 1, 0],
    ["Position", 2, 0],
    [`${first} early.`, undefined, 0],
    ["One", undefined, 0],
    ["Two", undefined, 0],
    ["Outlook", 3, 1],
    ["Good.", undefined, 1],
  ]);
  expect(prose[1].at.offset).toBe(text.indexOf("Position"));
});

it("says when fenced JSON is cut off", async () => {
  const { notices } = await readStatements('Here:\n```json\n{"cash": 1, "tot');
  expect(notices).toEqual([expect.stringMatching(/JSON at line 3 was not read.*cut off/)]);
});

it("puts a line that EDGAR gives only by member back under its heading", async () => {
  const equity = (member, value) => [[member], ["Equity:"], ["Common stock", value, "[1]"]];
  const [sheet, ...rest] = await readAll(
    workbook({
      Sheet: [
        ["Balance Sheets - USD ($)", "Dec. 31, 2023"],
        ["Total assets", 9],
        ["Equity:"],
        ["Retained earnings", 6],
        ["Total liabilities and equity", 9],
        ...equity("Class A", 1),
        ...equity("Class B", 2),
        ["[1] Par value of one cent."],
      ],
      Detail: [
        ["Debt (Details) - USD ($)", "Dec. 31, 2023"],
        ["Loans | $", 5],
        ["Total", 9],
      ],
    }),
  );
  expect(linesOf(sheet).slice(2, 4).sort()).toEqual([
    ["Common stock: Class A", 1],
    ["Common stock: Class B", 2],
  ]);
  expect([sheet.complete, ...rest.map(({ complete, rows }) => [complete, rows[0].label])]).toEqual([
    undefined,
    [false, "Loans"],
  ]);
});

it("names words in square brackets as a placeholder", async () => {
  const { rows } = await readOne(pipes(remarked(["[TO COME]"])));
  expect(rows[1].unread).toMatchObject([{ column: 1, text: "[TO COME]", placeholder: true }]);
});

it("reads a list of amounts with their scales in words", async () => {
  const { rows } = await readOne("Cash: $1.2 million\nDebtors: $300 thousand\nTotal assets: $1.5 million\n");
  expect(rows.map(({ cells: [{ value, scale }] }) => value * 10 ** scale)).toEqual([1.2e6, 3e5, 1.5e6]);
});

it("keeps whole a table that names a statement over each of its parts", async () => {
  const rows = [
    ["Statement of net position"],
    ["Cash", "1,200"],
    ["Statement of fiduciary net position"],
    ["Cash", "300"],
    ["Total", "1,500"],
  ];
  const html = rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("");
  expect(linesOf(await readOne(`<table>${html}</table>`)).flatMap(([, value]) => value ?? [])).toEqual([
    1200, 300, 1500,
  ]);
});

it("marks EDGAR's statement of equity as lacking the totals of lines that only its components have", async () => {
  const sheet = [
    ["STATEMENTS OF SHAREHOLDERS' EQUITY - USD ($) $ in Millions", "Total", "Common stock", "Retained earnings"],
    ["Beginning balance at Dec. 31, 2022", 900, 500, 400],
    ["Dividends", "", "", -50],
    ["Ending balance at Dec. 31, 2023", 850, 500, 350],
  ];
  expect(await readOne(workbook({ EQUITY: sheet }))).toMatchObject({ kind: "equity", complete: false });
});
