import { parseStatements, STATEMENT_KINDS } from "@fvb/taxonomy";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readStatements, readText, renderReport, renderStatements } from "../src/index.js";
import { linesOf } from "./support.js";

const SET = parseStatements({
  title: "Income statement",
  scale: 6,
  unit: "USD",
  columns: ["2023", "2022"],
  rows: [
    { label: "Revenue", depth: 1, cells: [1200, 950] },
    { label: "Costs", depth: 1, cells: [-700, null] },
    { label: "Net income", total: true, cells: [500, 950] },
    ["Basic earnings per share", "2.50", 4.75],
  ],
});

it("looks like a printed statement", () => {
  expect(renderStatements(SET)).toBe(`Income statement
(In millions of USD)
                                       2023   2022
====================================  ======  =====
  Revenue                             1,200    950
  Costs                                (700)
                                      ------  -----
Net income                              500    950
Basic earnings per share [per share]   2.50   4.75
`);
});

it("still reads the text after an edit that breaks its alignment", () => {
  const [statement] = readText(renderStatements(SET).replace("1,200", "11,200")).statements;
  expect(linesOf(statement).slice(0, 3)).toEqual([
    ["Revenue", 11200, 950],
    ["Costs", -700, null],
    ["Net income", 500, 950],
  ]);
});

const words = fc.constantFrom(
  "Total",
  "cash",
  "2023",
  "1,200",
  "(4)",
  "—",
  "---",
  "===",
  "[exact]",
  "[Member]",
  "[]",
  "a|b",
  "<table>",
  "Balance",
  "é",
  "x".repeat(70),
);
const text = fc.array(words, { maxLength: 5 }).map((parts) => parts.join(" "));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const period = fc.constantFrom(
  { end: "2023" },
  { end: "2023-06", months: 3 },
  { start: "2022-09-25", end: "2023-09-30" },
);
const cell = fc
  .record({
    digits: fc.integer({ min: -1e9, max: 1e9 }),
    places: fc.nat(3),
    decimals: fc.integer({ min: -6, max: 4 }),
    scale: optional(fc.constantFrom(3, 6, -2)),
    unit: optional(fc.constantFrom("USD", "shares", "EUR/shares", "/shares", "percent", "pure", "sq ft; net")),
    exact: optional(fc.constant(true)),
  })
  .map(({ digits, places, ...rest }) => ({ value: digits / 10 ** places, ...rest }));
const statement = fc.integer({ min: 1, max: 4 }).chain((width) =>
  fc.record({
    title: text,
    kind: fc.constantFrom(...STATEMENT_KINDS),
    columns: fc.array(fc.record({ label: text, period: optional(period) }), { minLength: width, maxLength: width }),
    rows: fc.array(
      fc.record({
        label: text,
        depth: fc.nat(3),
        total: optional(fc.constant(true)),
        period,
        cells: fc.array(fc.option(cell), { minLength: width, maxLength: width }),
      }),
      { maxLength: 6 },
    ),
    sums: fc.constant([]),
  }),
);
const comparable = (statements) =>
  statements.map((each) => ({
    ...each,
    rows: each.rows.map(({ balance: _, depth = 0, ...row }) => ({ ...row, depth })),
  }));

it("reads back whatever it renders", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(statement, { minLength: 1, maxLength: 3 }), async (statements) => {
      const details = { company: { name: "Acme Corp", ticker: "ACME" }, form: "10-K", periodEnd: "2023-09-30" };
      const rendered = renderStatements({ ...details, statements });
      const { statements: read, ...rest } = readText(rendered);
      expect([rest, comparable(read)]).toEqual([details, comparable(statements)]);
      expect(await readStatements(rendered)).toEqual(readText(rendered));
    }),
    { numRuns: 300 },
  );
});

it("gives a report's prose back between its tables", () => {
  const prose = [
    { text: "Results", after: 0, heading: 2 },
    { text: "Revenue was $5.2 million.", after: 1 },
  ];
  expect(readText(renderReport({ ...SET, prose }))).toEqual({ ...readText(renderStatements(SET)), prose });
});
