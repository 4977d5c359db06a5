import { describeWith } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import { verificationPage } from "../src/index.js";
import { HOSTILE, useBrowser } from "./browser.js";

const at = (statement, row, column = 0) => ({ statement, row, column });
const row = (label, ...values) => ({ label, cells: values.map((value) => value && { value, decimals: 0, scale: 3 }) });
const check = (kind, holds, total, terms, computed) => ({
  rule: kind,
  kind,
  basis: "inferred",
  operation: "sum",
  holds,
  total,
  terms: terms.map((cell) => ({ cell, weight: 1 })),
  computed,
  tolerance: 1.5,
});

/** Inventories of 2025 should be 6,331. Cash ties to the cash flow statement, which has it in units. */
function balanceSheet(inventories = "Inventories") {
  const statement = (title, labels, rows) => ({
    title,
    kind: "other",
    columns: labels.map((label) => ({ label })),
    rows,
    sums: [],
  });
  const set = {
    company: { name: "Harbor Lantern" },
    statements: [
      statement(
        "Balance sheet",
        ["2025", "2024"],
        [
          row("Current assets:", null, null),
          row("Cash", 1000, 900),
          row("Allowance", -31, -20),
          row(inventories, 6431, 6000),
          row("Total", 7300, 6880),
          row("Memo", 5, null),
        ],
      ),
      statement("Cash flows", ["2025"], [{ label: "Ending cash", cells: [{ value: 1_000_000, decimals: 0 }] }]),
    ],
  };
  const parts = (column) => [1, 2, 3].map((index) => at(0, index, column));
  const suspect = { statement: "Balance sheet", label: inventories, period: "2025", column: "2025", value: 6431 };
  const finding = {
    rule: "sum",
    severity: "error",
    message: `Total is 100 less than its parts. ${inventories} is the likeliest cause.`,
    suspects: [{ ...suspect, suggested: 6331, cell: at(0, 3) }],
    checks: [0],
  };
  const checks = [
    check("foot", false, at(0, 4), parts(0), 7400),
    check("foot", true, at(0, 4, 1), parts(1), 6880),
    check("tie", true, at(0, 1), [at(1, 0)], 1000),
  ];
  const report = { verdict: "inconsistent", coverage: { cells: 10, checked: 9 }, findings: [finding], checks };
  return { source: "drafts/harbor.csv", set, report };
}

const unreadable = {
  source: "scan.pdf",
  report: {
    verdict: "unreadable",
    coverage: { cells: 0, checked: 0 },
    findings: [{ rule: "read", severity: "error", message: "The PDF has no text", suspects: [], checks: [] }],
    checks: [],
  },
};

describe("verificationPage", () => {
  it("gives the same bytes each time, and names what produced it", () => {
    const write = () => verificationPage([balanceSheet()], { producedBy: "fvb 9.9.9" });
    expect(write()).toBe(write());
    expect(write()).toContain("Produced by fvb 9.9.9.");
  });

  it("refuses more figures than a page can hold", () => {
    expect(() => verificationPage(Array(50_001).fill(balanceSheet()))).toThrow("up to 500,000 figures");
  });

  it("lists several documents, readable or not", () => {
    const page = verificationPage([balanceSheet(), unreadable]);
    expect(page).toContain("2 documents verified");
    expect(page).toContain("The PDF has no text");
  });
});

describeWith("browser", "the evidence page in Chromium", () => {
  const open = useBrowser();
  const figure = (page, name) => page.getByRole("button", { name });
  const inspector = async (page) => (await page.locator("#inspector").innerText()).replace(/\s+/g, " ");
  const names = (page) =>
    page.$$eval(".figure", (all) => all.map((each) => `${each.firstChild.textContent} ${each.lastChild.ariaLabel}`));

  it("marks every figure in words, and vouches for none that is only in a failed check", async () => {
    expect(await names(await open(verificationPage([balanceSheet()])))).toEqual([
      "1,000 Tied",
      "900 Footed",
      "(31) Suspect",
      "(20) Footed",
      "6,431 Suspect",
      "6,000 Footed",
      "7,300 Suspect",
      "6,880 Footed",
      "5 Unchecked",
      "1,000,000 Tied",
    ]);
  });

  it("calls no figure suspect for a warning", async () => {
    const document = balanceSheet();
    document.report.findings[0].severity = "warning";
    const marks = await names(await open(verificationPage([document])));
    expect(marks).toContain("6,431 Warning");
    expect(marks.join()).not.toContain("Suspect");
  });

  it("shows a figure's arithmetic on a click", async () => {
    const page = await open(verificationPage([balanceSheet()]));
    await figure(page, "6,431").click();
    expect(await inspector(page)).toContain(
      "Cash 1,000 + Allowance (31) + Inventories 6,431 = Computed 7,400 Printed 7,300 Difference rounding explains up to 1.5 (100)",
    );
    await figure(page, "1,000,000").click();
    expect(await inspector(page)).toContain("Ending cash Cash flows · 2025 · units 1,000,000 = Computed 1,000");
    await figure(page, "5 Unchecked").click();
    expect(await inspector(page)).toContain("No sum or tie");
  });

  it("tells the earlier filing's figures from this one's", async () => {
    const { set, ...document } = balanceSheet();
    const [own, earlier] = set.statements;
    const prior = { statements: [earlier, { ...earlier, title: "Never compared" }] };
    const page = await open(verificationPage([{ ...document, set: { statements: [own] }, prior }]));
    await figure(page, "1,000 Tied").click();
    expect(await inspector(page)).toContain("Ending cash Earlier filing · Cash flows");
    expect(await page.locator("main :is(h2, h3)").allTextContents()).toEqual([
      "Findings",
      "Statements",
      "Balance sheet",
      "The earlier filing",
      "Cash flows",
    ]);
  });

  it("works from the keyboard, with one tab stop for each table", async () => {
    const page = await open(verificationPage([balanceSheet()]));
    await figure(page, "1,000 Tied").focus();
    for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    expect(await inspector(page)).toContain("Allowance 2024 · thousands (20) F Footed");
    await page.keyboard.press("Escape");
    expect(await inspector(page)).toContain("Select a figure");
    await page.keyboard.press("Tab");
    expect(await page.locator(":focus").innerText()).toContain("1,000,000");
  });

  it("goes from a finding to its figure, in the right document", async () => {
    const page = await open(verificationPage([balanceSheet(), balanceSheet("Stock")]));
    await page.locator(".suspects").getByRole("link", { name: "Stock" }).click();
    expect(await page.locator("article").nth(1).locator(".selected").innerText()).toContain("6,431");
  });

  it("prints the findings in full, and no controls", async () => {
    const page = await open(verificationPage([balanceSheet()]));
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const printed = await page.locator("body").innerText();
    expect(printed).toMatch(/Computed\s+7,400/);
    expect(printed).toContain("Reviewed by");
    expect(printed).not.toContain("Select a figure");
  });

  it("fits a phone", async () => {
    const page = await open(verificationPage([balanceSheet()]), { width: 375, height: 700 });
    await figure(page, "6,431").click();
    expect(await page.locator("#inspector").isVisible()).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  it("keeps a document's words as text", async () => {
    const document = { ...balanceSheet(HOSTILE), source: HOSTILE };
    document.set.statements[0].rows[3].cells[0].place = HOSTILE;
    const page = await open(verificationPage([document]));
    await figure(page, "6,431").click();
    expect(await page.locator("#inspector h3").innerText()).toBe(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
  });
});
