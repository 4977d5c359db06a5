import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FvbError, parseStatements } from "../src/index.js";

const LINES = [
  ["Revenue", 640, 587],
  ["Cost of sales", -418, -389],
  ["Gross profit", 222, 198],
];
const snake = (label) => label.toLowerCase().replaceAll(" ", "_");
const camel = (label) => label.toLowerCase().replace(/ (.)/g, (_, letter) => letter.toUpperCase());
const keyed = (key, value) => Object.fromEntries(LINES.map((line) => [key(line[0]), value(line)]));
const csv = ["Item,2025,2024", ...LINES.map((line) => line.join())].join("\n");

/** Each figure as `label period value`, line by line and the latest period first. */
function figures(input) {
  return parseStatements(input).statements.flatMap(({ rows, columns }) =>
    rows.flatMap(({ label, cells }) =>
      cells
        .flatMap((cell, column) => (cell ? [[columns[column].period?.end ?? columns[column].label, cell.value]] : []))
        .sort(([a], [b]) => b.localeCompare(a))
        .map(([period, value]) => `${label} ${period} ${value}`),
    ),
  );
}

const outline = (input) =>
  parseStatements(input).statements[0].rows.map(({ label, depth }) => `${" ".repeat(depth)}${label}`);

describe("the same figures, however they are arranged", () => {
  const expected = LINES.flatMap(([label, now, before]) => [`${label} 2025 ${now}`, `${label} 2024 ${before}`]);
  it.each(
    Object.entries({
      "JSON with comments and trailing commas": `{ // "From" page 4\n${LINES.map(([name, a, b]) => `"${name}": {"2025": ${a}, /* ok */ "2024": ${b},},`).join("")}}`,
      "a record on each line": LINES.map(([name, a, b]) => JSON.stringify({ name, 2025: a, 2024: b })).join("\n"),
      "a data frame split into its parts": { columns: ["item", "2025", "2024"], index: [0, 1, 2], data: LINES },
      "values keyed by year": keyed(snake, ([, a, b]) => ({ 2025: a, 2024: b })),
      "values keyed by fiscal year": keyed(camel, ([, a, b]) => ({ FY2025: `$${a}`, fy_2024: b })),
      "an object for each year": { 2025: keyed(snake, (line) => line[1]), 2024: keyed(snake, (line) => line[2]) },
      "a record for each year": [2025, 2024].map((year, index) => ({
        company: "Larkspur",
        fiscalYear: year,
        currency: "USD",
        cik: 12345,
        filing_date: "2026-02-01",
        ...keyed(camel, (line) => line[index + 1]),
      })),
      "a record for each line": { line_items: LINES.map(([name, a, b]) => ({ name, note: 4, 2025: a, 2024: b })) },
      "records with values": {
        statement: "Income statement",
        rows: LINES.map(([label, a, b]) => ({ label, page: 3, confidence: 0.9, values: { 2025: a, 2024: b } })),
      },
      "records with lists": { periods: [2025, 2024], items: LINES.map(([item, ...values]) => ({ item, values })) },
      "records with dated values": LINES.map(([label, a, b]) => ({
        label,
        values: [
          { year: 2025, amount: a },
          { year: 2024, amount: b },
        ],
      })),
      "a record for each figure": LINES.flatMap(([account, a, b]) => [
        { account, period: "2025", value: a },
        { account, period: "2024", value: b },
      ]),
      "years in the keys": {
        ...keyed(
          (l) => `${snake(l)}_2025`,
          (l) => l[1],
        ),
        ...keyed(
          (l) => `${snake(l)}_2024`,
          (l) => l[2],
        ),
      },
      "years in the fields": LINES.map(([label, a, b]) => ({ label, value_2025: a, value_2024: b })),
      "lists with a header": [["Item", 2025, 2024], ...LINES],
      "a heading over the labels": { columns: ["Item", "2025", "2024"], rows: LINES },
      "headers and data": { result: { headers: ["", "2025", "2024"], data: LINES, notes: ["Unaudited"] } },
      "a list for each column": {
        labels: LINES.map((l) => l[0]),
        2025: LINES.map((l) => l[1]),
        2024: LINES.map((l) => l[2]),
      },
      "fenced JSON": `Sure! {braces} aside:\n\n\`\`\`json\n${JSON.stringify({ columns: [2025, 2024], rows: LINES })}\n\`\`\`\nMore?`,
      "bare JSON in chat": `Here it is: ${JSON.stringify(keyed(snake, ([, a, b]) => ({ 2025: a, 2024: b })))} Done.`,
      "fenced CSV": `Here, as asked:\r\n\`\`\`csv\r\n${csv}\r\n\`\`\`\r\nIn all, 3 lines.`,
      "a Markdown table": `Here:\n\n| | 2025 | 2024 |\n|--|--|--|\n${LINES.map((l) => `| **${l.join("** | **")}** |`).join("\n")}\n\nOK.`,
    }),
  )("%s", (_, input) => expect(figures(input)).toEqual(expected));
});

it("gives sections headings, and puts each total below its parts under its full name", () => {
  const assets = { current: { total: 30, cash: 10, inventories: 20 }, goodwill: 5, total: 35 };
  expect(outline({ title: null, balance_sheet: { assets } })).toEqual([
    "Assets",
    " Current",
    "  Cash",
    "  Inventories",
    "  Total current assets",
    " Goodwill",
    " Total assets",
  ]);
});

it("takes a record's own value as the total of its children", () => {
  const input = [{ name: "Current assets", value: 30, children: [{ name: "Cash", value: 30, children: [] }] }];
  expect(outline(input)).toEqual(["Current assets", " Cash", "Current assets"]);
  expect(parseStatements(input).statements[0].rows.map(({ total }) => total)).toEqual([undefined, undefined, true]);
});

it("parts statements, and gives each figure its unit, scale and path", () => {
  const { statements, company } = parseStatements({
    metadata: { company: "Larkspur", period_end: "2025-12-31", units: "USD thousands", pages: 3 },
    income_statement: { net_income: 52, eps_basic: 1.3 },
    cash_flow: { cash_flows_from_operating_activities: { net_income: { value: 0.052, unit: "millions" } } },
  });
  expect(company).toEqual({ name: "Larkspur" });
  expect(statements.map(({ kind, columns }) => [kind, columns[0].period.end])).toEqual([
    ["income-statement", "2025-12-31"],
    ["cash-flow", "2025-12-31"],
  ]);
  expect(statements[0].rows.map(({ cells }) => cells[0])).toEqual([
    { value: 52, decimals: 0, unit: "USD", scale: 3, place: "income_statement.net_income" },
    { value: 1.3, decimals: 1, unit: "/shares", place: "income_statement.eps_basic" },
  ]);
  expect(statements[1].rows[1].cells[0]).toMatchObject({ value: 0.052, scale: 6 });
});

it("never takes what is unknown or garbled as a blank", () => {
  const input = {
    cash: 1,
    goodwill: null,
    inventories: "N/A",
    prepaid: "1,2O4",
    auditor: "Smith & Co",
    total_assets: 9,
  };
  expect(parseStatements(input).statements[0].rows.flatMap(({ unread = [] }) => unread)).toEqual([
    { column: 0, text: "null", placeholder: true, place: "goodwill" },
    { column: 0, text: "N/A", placeholder: true, place: "inventories" },
    { column: 0, text: "1,2O4", place: "prepaid" },
  ]);
  const [row] = parseStatements({ rows: [["Cash", "n/a", null]] }).statements[0].rows;
  expect(row).toEqual({ label: "Cash", cells: [null, null], unread: [{ column: 0, text: "n/a", placeholder: true }] });
});

it("keeps a line that only one year has above its total, and repeated labels apart", () => {
  expect(outline({ 2024: { cash: 1, total_assets: 1 }, 2025: { cash: 1, goodwill: 2, total_assets: 3 } })).toEqual([
    "Cash",
    "Goodwill",
    "Total assets",
  ]);
  const labels = ["Other", "Total assets", "Other", "Total liabilities"];
  expect(outline(labels.map((label) => ({ label, current: 1, prior: 2 })))).toEqual(labels);
});

it("tells a year in a label from a column, and quarters from their year", () => {
  expect(outline({ debt: { "Notes due 2027": 1, "Notes due 2029": 2, total: 3 } })).toHaveLength(4);
  expect(figures([1, 2].map((quarter) => ({ year: 2025, quarter, revenue: quarter })))).toEqual([
    "Revenue 2025-06 2",
    "Revenue 2025-03 1",
  ]);
});

it("keeps companies apart", () => {
  const { statements } = parseStatements(["A", "B"].map((company) => ({ company, year: 2025, revenue: 1 })));
  expect(statements.map(({ filing }) => filing)).toEqual(["A", "B"]);
});

it.each([
  [[{ revenue: 1 }, { revenue: 2 }], /"Revenue" is given twice, at 0.revenue and 1.revenue/],
  [{ years: [2025], revenue: [1, 2] }, /revenue has 2 figures, but there are 1 columns/],
  [{ compilerOptions: { port: 80, retries: 3 } }, /holds no statement/],
  ['```json\n{"revenue": 1, "cost', /not JSON, or is cut off/],
  ["I cannot help with that.", /holds no JSON/],
  [JSON.parse(`${"[".repeat(99)}1${"]".repeat(99)}`), /nested more than/],
])("refuses %j", (input, message) => expect(() => parseStatements(input)).toThrow(message));

it("reads any JSON as statements of the model, or refuses it in its own words", () => {
  const key = fc.constantFrom(
    "label",
    "value",
    "2025",
    "rows",
    "total",
    "cash",
    "year",
    "balance_sheet",
    "columns",
    "name",
  );
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(key, fc.integer(), fc.constant(null)),
      fc.array(tie("node"), { maxLength: 3 }),
      fc.dictionary(key, tie("node")),
    ),
  }));
  fc.assert(
    fc.property(node, (input) => {
      const [set, error] = attempt(input);
      if (error) expect(error).toBeInstanceOf(FvbError);
      else expect(parseStatements(JSON.parse(JSON.stringify(set)))).toEqual(set);
    }),
    { numRuns: 500 },
  );
});

function attempt(input) {
  try {
    return [parseStatements(input)];
  } catch (error) {
    return [undefined, error];
  }
}

it("scales every amount of an answer, though its label speaks of shares, a rate or a margin", () => {
  const lines = { "Total assets": 900, "Treasury shares": -40, "Interest rate swaps": 7, "Gross margin": 222 };
  const others = { "Operating margin": 12.5, "Earnings per share": 1.2, "Weighted average shares": 500 };
  const [{ rows }] = parseStatements({ unit: "USD thousands", ...lines, ...others }).statements;
  expect(rows.map(({ cells }) => cells[0].scale ?? 0)).toEqual([3, 3, 3, 3, 0, 0, 0]);
});
