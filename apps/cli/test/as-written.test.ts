import { EXTRACTED, PRINTED } from "@fvb/dev/samples";
import { verify } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { parseStatements } from "@fvb/taxonomy";
import { describe, expect, it } from "vitest";

const NAMES = [...Object.keys(EXTRACTED), ...Object.keys(PRINTED)];
const UNCHECKABLE = [
  "key lines only",
  "net income after an equity-method line that was left out",
  "three cash flows without the exchange effect",
  "summary.md",
];

const read = (name) => (name in PRINTED ? readStatements(PRINTED[name], { name }) : parseStatements(EXTRACTED[name]));

/** The findings with one figure changed at a time, for each figure of the rows whose labels match. */
function* withEachChanged(set, labels, change) {
  for (const [statement, { rows }] of set.statements.entries()) {
    for (const [row, { label, cells }] of rows.entries()) {
      for (const [column, cell] of cells.entries()) {
        if (!cell?.value || cell.unit === "percent" || !labels.test(label)) continue;
        cells[column] = { ...cell, value: change(cell.value) };
        yield { label, cell: { statement, row, column }, findings: verify(set).findings };
        cells[column] = cell;
      }
    }
  }
}

const raised = (value) => Math.round(value * 1.013 + 9);
const flipped = (value) => -value;

it.each(NAMES)("finds no error in %s", async (name) => {
  expect(verify(await read(name)).verdict).toBe(UNCHECKABLE.includes(name) ? "insufficient" : "consistent");
});

describe.each([
  ["snake_case balance sheet", /./, [raised, flipped]],
  ["camelCase balance sheet, equity first", /./, [raised, flipped]],
  ["current and non-current", /./, [raised, flipped]],
  ["other owners", /./, [raised]],
  ["gross profit alone", /./, [raised]],
  ["billions with decimals", /./, [raised]],
  ["keys in alphabetical order", /revenue|cost|gross|operating/, [raised]],
  ["all statements in one object", /revenue|gross|total|equity/, [raised]],
  ["three statements of one period", /cash|net_income|assets|equity/, [raised]],
  ["two years, costs negative", /./, [raised]],
  ["quickbooks.csv", /Total|Gross|Operating/, [raised]],
  ["one-column.csv", /./, [raised, flipped]],
  ["trial-balance.csv", /./, [raised]],
  ["xero.csv", /./, [raised]],
  ["uk.csv", /Net|Total|Creditors|funds/, [raised]],
  ["bank.csv", /./, [raised]],
  ["non-profit.csv", /./, [raised]],
  ["german.csv", /./, [raised, flipped]],
  ["months.csv", /./, [raised, flipped]],
  ["quarter.md", /cash|Cash|Net income|equity$/, [raised]],
  ["with-equity.md", /Net income|Balance|Retained|equity/, [raised]],
])("%s", (name, labels, changes) => {
  it.each(changes.map((change) => [change.name, change]))("names each figure that is %s", async (_, change) => {
    const trials = [...withEachChanged(await read(name), labels, change)];
    expect(trials.length).toBeGreaterThan(1);
    for (const { label, cell, findings } of trials) {
      const errors = findings.filter(({ severity }) => severity === "error");
      expect(errors, label).toHaveLength(1);
      expect(
        errors[0].suspects.map((suspect) => suspect.cell),
        label,
      ).toContainEqual(cell);
    }
  });
});
