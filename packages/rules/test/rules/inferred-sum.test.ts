import { FOOTED, NOT_WRONG, table } from "@fvb/dev/samples";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only } from "../statements.js";

const run = (statement) => verify(statement, only("inferred-sum"));
const errorsOf = (report) => report.findings.filter((finding) => finding.severity === "error");

function starred(text) {
  const { rows } = table(text);
  return rows.flatMap(([, ...cells], row) =>
    cells.flatMap((cell, column) => (cell?.startsWith("*") ? [{ row, column }] : [])),
  );
}

describe.each(Object.entries(FOOTED))("%s", (_, text) => {
  const clean = () => table(text.replaceAll("*", ""));

  it("adds up, in the starred figures and no others", () => {
    const report = run(clean());
    expect(report.findings).toEqual([]);
    const checked = report.checks.flatMap(({ total, terms }) => [total, ...terms.map((term) => term.cell)]);
    const name = ({ row, column }) => `${row},${column}`;
    expect(new Set(checked.map(name))).toEqual(new Set(starred(text).map(name)));
  });

  it("names any one of them that is wrong", () => {
    for (const { row, column } of starred(text)) {
      const statement = clean();
      const cells = statement.rows[row];
      cells[column + 1] = cells[column + 1].replace(/[\d,]+/, (digits) => Number(digits.replace(",", "")) + 47);
      const suspects = errorsOf(run(statement)).map((finding) => finding.suspects.map(({ cell }) => cell));
      expect(suspects, `${cells[0]}, column ${column}`).toEqual([
        expect.arrayContaining([{ statement: 0, row, column }]),
      ]);
    }
  });
});

it.each(Object.entries(NOT_WRONG))("finds no error in %s", (_, text) => {
  expect(errorsOf(run(table(text)))).toEqual([]);
});

describe("what counts as an error", () => {
  const twoYears = (other, total) => `
    Balance sheet | 2025 | 2024
    Cash | 1,248 | 1,091
    Receivables | 835 | 790
    Other | ${other} | 312
    Total current assets | ${total} | 2,193
    Equipment | 2,477 | 2,347
    Total assets | 4,901 | 4,540`;

  it.each([
    ["a flipped sign", "(341)"],
    ["a wrong scale", "341,000"],
    ["swapped digits", "314"],
  ])("%s", (_, other) => {
    const [finding] = errorsOf(run(table(twoYears(other, "2,424"))));
    expect(finding.suspects[0]).toMatchObject({ label: "Other", suggested: 341 });
  });

  it.each(["(1,431)", "1,431,000"])("%s for 1,431 in a single column", (typed) => {
    const text = FOOTED["a schedule in one column"].replaceAll("*", "").replace("1,431", typed);
    expect(errorsOf(run(table(text)))[0].suspects[0]).toMatchObject({ label: "2027", suggested: 1431 });
  });

  it("an error that was carried into its subtotal", () => {
    const [finding] = errorsOf(run(table(twoYears("391", "2,474"))));
    expect(finding.message).toContain("Total assets");
  });

  it("nothing, where lines are known to be missing", () => {
    const report = run(table(twoYears("391", "2,424"), { complete: false }));
    expect(report.verdict).toBe("consistent");
  });

  it("a roll-forward that has lost a line, although every row cross-foots", () => {
    const report = run(
      table(`
        Statement of equity | Total | Capital | Retained earnings | Reserves
        Beginning balance | 25,166 | 7,125 | 17,635 | 406
        Shares issued | 1,185 | 1,185 | |
        Net income | 4,699 | | 4,699 |
        Translation | 569 | | | 569
        Ending balance | 30,412 | 8,310 | 21,127 | 975`),
    );
    const broken = report.checks.filter((check) => !check.holds).map((check) => check.computed);
    expect(broken).toEqual([31_619, 22_334]);
    expect(report.verdict).toBe("inconsistent");
  });

  it("a wrong figure that other lines could do without", () => {
    const report = run(
      table(`
        Balance sheet | 2025 | 2024
        Total assets | 33,089 | 32,454
        Payables | 9,084 | 8,479
        Debt | 15,541 | 16,830
        Total liabilities | 24,625 | 25,309
        Capital | 5,184 | 5,807
        Retained earnings | 3,262 | 1,326
        Total equity of the owners | 8,446 | 7,133
        Noncontrolling interests | 33 | 12
        Total equity | 8,464 | 7,145`),
    );
    expect(errorsOf(report)[0].suspects).toContainEqual(expect.objectContaining({ value: 33, suggested: 18 }));
  });

  it("nothing, where an abridged statement's revenue and one cost exceed its total costs", () => {
    const rows = {
      Hosting: 27_231,
      "Cost of sales": 32_628,
      "Total operating expenses": 56_936,
      "Operating income": 6_859,
    };
    expect(errorsOf(run({ title: "Statement of operations", rows }))).toEqual([]);
  });

  it("an error, where swapped digits explain why one column falls short", () => {
    const rows = [
      ["Current assets:"],
      ["Cash", 1240],
      ["Receivables", 3517],
      ["Inventory", 2218],
      ["Total current assets", 7029],
      ["Equipment", 5113],
      ["Total assets", 12142],
    ];
    expect(errorsOf(run({ title: "Balance sheet", rows }))[0].suspects[0]).toMatchObject({
      label: "Receivables",
      suggested: 3571,
    });
  });

  it("one mistyped digit in a single column", () => {
    const report = run(
      table(`
        Income statement | 2025
        Revenue | 64,219
        Cost of sales | 41,866
        Gross profit | 22,353
        Selling expenses | 13,987
        Operating income | 8,066`),
    );
    expect(errorsOf(report)[0].suspects).toContainEqual(expect.objectContaining({ value: 8_066, suggested: 8_366 }));
  });
});

describe("on generated tables", () => {
  /** Digits from a seed, since figures that fast-check picks are often equal or tiny. */
  function amounts(seed) {
    let state = seed;
    return () => {
      state = (state * 48_271) % 2_147_483_647;
      return 1_000 + (state % 90_000);
    };
  }
  const seeds = fc.integer({ min: 1, max: 2_000_000_000 });
  const columns = ["2025", "2024", "2023"];
  const add = (rows) => columns.map((_, column) => rows.reduce((sum, row) => sum + row[column + 1], 0));

  function sections(sizes, next) {
    const blocks = sizes.map((size, block) => {
      const items = Array.from({ length: size }, (_, item) => [`Item ${block}.${item}`, ...columns.map(next)]);
      return [...items, [`Total section ${block}`, ...add(items)]];
    });
    return [...blocks.flat(), ["Total of all", ...add(blocks.map((block) => block.at(-1)))]];
  }

  it("names the wrong figure, wherever it is", () => {
    const sizes = fc.array(fc.integer({ min: 2, max: 9 }), { minLength: 2, maxLength: 5 });
    fc.assert(
      fc.property(
        sizes,
        seeds,
        fc.nat(),
        fc.nat(2),
        fc.integer({ min: 15, max: 900 }),
        (shape, seed, at, column, by) => {
          const rows = sections(shape, amounts(seed));
          expect(run({ columns, rows }).findings).toEqual([]);
          const row = at % rows.length;
          rows[row][column + 1] += by;
          const cells = errorsOf(run({ columns, rows })).flatMap(({ suspects }) => suspects.map(({ cell }) => cell));
          expect(cells).toContainEqual({ statement: 0, row, column });
        },
      ),
    );
  });

  it("finds no error among unrelated figures", () => {
    const labels = fc.array(fc.constantFrom("Rent", "Fees", "Net sales", "Interest income", "Wages"), {
      maxLength: 40,
    });
    fc.assert(
      fc.property(labels, seeds, (names, seed) => {
        const next = amounts(seed);
        const rows = ["Sales", ...names].map((name) => [name, ...columns.map(next)]);
        expect(run({ columns, rows }).findings).toEqual([]);
      }),
    );
  });

  it.each([
    ["a list of 5,000 lines", [5_000, 2]],
    ["500 subtotals", Array(500).fill(4)],
  ])("foots %s", (_, sizes) => {
    const rows = sections(sizes, amounts(7));
    expect(run({ columns, rows }).coverage.checked).toBe(rows.length * 3);
    rows[1][2] += 9_000;
    expect(errorsOf(run({ columns, rows }))).toHaveLength(1);
  });
});

describe("a column", () => {
  const withRates = (headings, rows) => run({ title: "Segments", columns: headings, rows });

  it("of growth rates with no per cent sign does not add up", () => {
    const rows = [
      ["Tools", 336, 321, 4.7],
      ["Parts", 28, 30, -6.7],
      ["Service", 58, 60, -3.3],
      ["Other", 21, 19, 10.5],
      ["Total", 443, 430, 3],
    ];
    expect(withRates(["2025", "2024", "2023"], rows).findings).toEqual([]);
  });

  it("of large whole numbers adds up, whatever its heading says", () => {
    const loans = (homes) => [
      ["Vehicles", 118_351, 96_132],
      ["Homes", homes, 43_677],
      ["Business", 9_289, 7_669],
      ["Total", 190_279, 147_478],
    ];
    const headings = ["2025 Amount Percent of loans", "2024 Amount Percent of loans"];
    expect(withRates(headings, loans(62_639)).findings).toEqual([]);
    expect(errorsOf(withRates(headings, loans(65_639)))).toHaveLength(1);
  });
});

it("foots equity by its own lines, although it repeats net assets", () => {
  const rows = [
    ["Total assets", 40_445, 37_297],
    ["Payables", 24_661, 24_709],
    ["Provisions", 5_450, 4_559],
    ["Total liabilities", 30_111, 29_268],
    ["Net assets", 10_334, 8_029],
    ["Equity"],
    ["Share capital", 2_857, 2_899],
    ["Retained earnings", 7_702, 5_355],
    ["Reserves", -25, 75],
    ["Total equity attributable to shareholders", 10_334, 8_029],
  ];
  const [error] = errorsOf(run({ title: "Balance sheet", columns: ["2025", "2024"], rows }));
  expect(error.suspects).toContainEqual(expect.objectContaining({ value: 7_702, suggested: 7_502 }));
});
