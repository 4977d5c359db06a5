import { parseStatements } from "@fvb/taxonomy";
import { describe, expect, it } from "vitest";
import { verifyAsPaper } from "../src/index.js";

const sheet = (rows, columns) => parseStatements({ title: "Balance sheet", rows, columns });

describe("verifyAsPaper", () => {
  const offByTwoPercent = sheet({ "Total assets": 5100, "Total liabilities and equity": 5000 });

  it("flags a discrepancy above the threshold, and reports it at any threshold", () => {
    expect(verifyAsPaper(offByTwoPercent)).toMatchObject({
      flagged: true,
      discrepancy: 2,
      suspects: [{ label: "Total assets", value: 5100 }],
      explanation: "Total assets 5,100 is 2% off Total liabilities and equity 5,000.",
    });
    expect(verifyAsPaper(offByTwoPercent, { threshold: 5 })).toMatchObject({
      flagged: false,
      discrepancy: 2,
      suspects: [],
    });
  });

  it("checks nothing where a line is missing", () => {
    const set = sheet({ "Accounts payable": 40, "Total current liabilities": 100 });
    expect(verifyAsPaper(set)).toMatchObject({ flagged: false, checks: 0 });
  });

  it("looks at the latest column alone, wherever it stands", () => {
    const rows = { "Total assets": [900, 1000], "Total liabilities and equity": [800, 1000] };
    expect(verifyAsPaper(sheet(rows, ["2023", "2024"])).flagged).toBe(false);
    expect(verifyAsPaper(sheet(rows, ["2024", "2023"])).flagged).toBe(true);
  });

  it("takes the visible lines as complete only when asked", () => {
    const set = sheet({ Cash: 10, "Accounts receivable": 20, Inventory: 30, "Total current assets": 75 });
    expect(verifyAsPaper(set).flagged).toBe(false);
    expect(verifyAsPaper(set, { assumeComplete: true }).discrepancy).toBe(25);
  });

  it("gives a finite discrepancy against zero", () => {
    expect(verifyAsPaper(sheet({ "Total assets": 5, "Total liabilities and equity": 0 })).discrepancy).toBe(100);
  });
});
