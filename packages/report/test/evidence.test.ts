import { describeWith } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import { unreadableDocument, verificationPage } from "../src/index.js";
import { HOSTILE, useBrowser } from "./browser.js";

const WAIT = { timeout: 10_000 };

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
  const report = {
    verdict: "inconsistent",
    coverage: { cells: 10, checked: 9 },
    findings: [finding],
    unresolved: [],
    rounded: 1,
    checks,
  };
  return { source: "drafts/harbor.csv", set, report };
}

const unreadable = unreadableDocument("scan.pdf", "The PDF has no text");

describe("verificationPage", () => {
  it("gives the same bytes each time, and names what produced it", () => {
    const write = () => verificationPage([balanceSheet()], { producedBy: "fvb 9.9.9" });
    expect(write()).toBe(write());
    expect(write()).toContain("Produced by fvb 9.9.9.");
  });

  it("refuses more figures than a page can hold", () => {
    expect(() => verificationPage(Array(50_001).fill(balanceSheet()))).toThrow("up to 500,000 figures");
  });

  it("gives the findings to a reader without scripts", () => {
    expect(verificationPage([balanceSheet(), unreadable])).toMatch(/<noscript>.*100 less.*has no text.*<\/noscript>/s);
  });
});

describeWith("browser", "the evidence page in Chromium", () => {
  const openPage = useBrowser();
  const open = (document = balanceSheet(), viewport) => openPage(verificationPage([document].flat()), viewport);
  const figure = (page, start) => page.locator(`.desk [aria-label^="${start}"]`);
  const button = (page, name) => page.getByRole("button", { name });
  const textOf = (page, selector) =>
    expect.poll(async () => (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " "), WAIT);
  const focus = (page) => expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel), WAIT);
  const marks = async (page) => {
    await page.waitForSelector(".figure");
    return page.$$eval(".figure", (all) => all.map((each) => each.ariaLabel));
  };

  it("marks every figure in words, and vouches for none that is only in a failed check", async () => {
    const document = balanceSheet();
    // A total that ties elsewhere is no less broken.
    document.report.checks.push(check("tie", true, at(0, 4), [at(1, 0)], 7300));
    expect(await marks(await open(document))).toEqual([
      "1,000 Tied",
      "900 Footed",
      "(31) Suspect",
      "(20) Footed",
      "6,431 Suspect",
      "6,000 Footed",
      "7,300 Broken",
      "6,880 Footed",
      "5 Unchecked",
      "1,000,000 Tied",
    ]);
  });

  it("marks the figures of a warning, whether it names them or not", async () => {
    const document = balanceSheet();
    document.report.findings[0].severity = "warning";
    document.report.findings.push({ rule: "tags", severity: "warning", message: "Tags", suspects: [], checks: [2] });
    const all = await marks(await open(document));
    expect(all).toEqual(expect.arrayContaining(["6,431 Warning", "7,300 Warning", "1,000 Warning"]));
    expect(all.join()).not.toContain("Suspect");
  });

  it("shows an unresolved total as such, with the evidence and the count of rounded sums", async () => {
    const document = balanceSheet();
    const evidence = [{ name: "selection", says: "the table is called a selection", bits: -3 }];
    const totals = [{ statement: "Balance sheet", label: "Total", value: 6880, cell: at(0, 4, 1) }];
    document.report.unresolved.push({ rule: "sum", message: "Short", totals, evidence });
    const page = await open(document);
    await figure(page, "6,880 Unresolved").click();
    await page.locator(".inspector .lead").click();
    await textOf(page, ".finding.open").toMatch(/Unresolved 2.*against a mistake the table is called a selection/i);
    await textOf(page, ".summary").toMatch(/1 error, 1 unresolved total.*1 holds only within rounding/);
  });

  it("shows a figure's arithmetic on a click, and leads from a broken total to its finding and back", async () => {
    const page = await open();
    await figure(page, "1,000,000").click();
    await textOf(page, ".inspector").toContain("Ending cash Cash flows · 2025 · units 1,000,000 = Cash");
    await figure(page, "7,300").click();
    await textOf(page, ".inspector").toContain(
      "Cash 1,000 + Allowance (31) + Inventories 6,431 = Comes to 7,400 Total 7,300 Difference Rounding explains up to 1.5 (100)",
    );
    await page.locator(".inspector .lead").click();
    await page.locator(".suspects").getByRole("button").click();
    await textOf(page, ".selected").toContain("6,431");
  });

  it("keeps the findings and a table's headings in view, and comes back from a jump", async () => {
    const document = balanceSheet();
    document.set.statements[0].rows.push(...Array.from({ length: 200 }, (_, n) => row(`Memo ${n}`, 10_000 + n, 1)));
    const page = await open(document);
    const isInView = (locator) =>
      locator.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await figure(page, "1,000 Tied").click();
    await page.locator(".tape").getByRole("button", { name: "Ending cash" }).click();
    await expect.poll(() => isInView(figure(page, "1,000,000")), WAIT).toBe(true);
    await page.evaluate(() => history.back());
    await expect.poll(() => isInView(figure(page, "1,000 Tied")), WAIT).toBe(true);
    await figure(page, "10,100").click();
    for (const selector of [".finding-head", ".caption h3", "thead th"])
      expect(await isInView(page.locator(selector).first())).toBe(true);
  });

  it("lists and steps through as many unchecked figures as the coverage leaves", async () => {
    const page = await open();
    await page.getByRole("tab", { name: "Unchecked 1" }).click();
    await button(page, "Next").click();
    await textOf(page, ".inspector").toMatch(/Memo.*No sum or tie/);
  });

  it("tells the earlier filing's figures from this one's", async () => {
    const { set, ...document } = balanceSheet();
    const [own, earlier] = set.statements;
    const prior = { statements: [earlier, { ...earlier, title: "Never compared" }] };
    const page = await open({ ...document, set: { statements: [own] }, prior });
    await figure(page, "1,000 Tied").click();
    await textOf(page, ".inspector").toContain("Ending cash Earlier filing: Cash flows");
    await textOf(page, ".desk h3").toBe("Balance sheet Earlier filing: Cash flows");
  });

  it("works from the keyboard, with the arithmetic one key from its figure", async () => {
    const page = await open();
    await figure(page, "1,000 Tied").focus();
    await page.keyboard.press("ArrowDown");
    await focus(page).toBe("(31) Suspect");
    await page.keyboard.press("ArrowRight");
    await focus(page).toBe("(20) Footed");
    await page.keyboard.press("Enter");
    await focus(page).toBe("The selected figure");
    await page.keyboard.press("t");
    await page.keyboard.press("Escape");
    await focus(page).toBe("(20) Footed, Ticked");
    await page.keyboard.press("Tab");
    await focus(page).toBe("1,000,000 Tied");
    await page.keyboard.press("n");
    await page.waitForSelector(".open .finding-head:focus");
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.waitForSelector("textarea:focus");
    await page.keyboard.type("Not until the count\n");
    await textOf(page, ".summary").toContain("Consistent 1 accepted.");
    expect(await marks(page)).toContain("7,300 Accepted");
  });

  it("lists several documents, and names all the files of a set", async () => {
    const set = { ...balanceSheet("Stock"), source: "a/sheet.csv + a/flows.csv" };
    set.set.company = undefined;
    set.set.statements[0].rows[3].cells[0].at = { file: "sheet.csv" };
    const page = await open([balanceSheet(), set, unreadable]);
    await textOf(page, "#screen").toMatch(/3 documents verified.*The PDF has no text/);
    await button(page, "flows.csv").click();
    await page.locator(".finding-head").click();
    await textOf(page, "h1, .suspects").toContain("sheet.csv + flows.csv Stock Balance sheet · 2025 · sheet.csv");
  });

  it("shows a workbook's figures in their format, and no scale beside amounts per share", async () => {
    const document = balanceSheet();
    document.set.statements[0].rows.push(
      { label: "Growth", cells: [{ value: 12.34567891, decimals: 2, shown: 1, scale: 3 }, null] },
      { label: "Earnings", cells: [{ value: 1.5, decimals: 2, scale: 6, unit: "/shares" }, null] },
    );
    await textOf(await open(document), ".desk").toMatch(/Growth 12\.3 .*Earnings per share 1\.50/);
  });

  function wide() {
    const document = balanceSheet();
    const years = Array.from({ length: 30 }, (_, n) => 20_000 + n);
    const columns = years.map((year) => ({ label: `Year ${year - 20_000}` }));
    document.set.statements.push({ title: "Plan", kind: "other", columns, rows: [row("Sales", ...years)], sums: [] });
    return document;
  }

  it("prints the findings in full, and a wide table in parts", async () => {
    const page = await open(wide(), { width: 690, height: 900 });
    await page.waitForSelector(".figure");
    await page.emulateMedia({ media: "print" });
    await textOf(page, "body").toMatch(/Comes to 7,400.*Total 7,300 ×.*Plan \(continued\).*20,029.*Reviewed by/);
    await textOf(page, "body").not.toContain("Save review");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(690);
  });

  it("keeps the labels in view on a phone, and follows a dark theme", async () => {
    const page = await open(wide(), { width: 375, height: 700 });
    await page.locator(".card").last().scrollIntoViewIfNeeded();
    await page.waitForSelector(".card.wide:last-child");
    await figure(page, "20,029").click();
    expect((await page.getByRole("rowheader", { name: "Sales" }).boundingBox()).x).toBeGreaterThanOrEqual(0);
    await textOf(page, ".inspector").toContain("Year 29");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(16, 20, 27)");
  });

  it("keeps a document's words as text", async () => {
    const document = { ...balanceSheet(HOSTILE), source: HOSTILE };
    document.set.statements[0].rows[3].cells[0].place = HOSTILE;
    const page = await open(document);
    await figure(page, "6,431").click();
    await textOf(page, ".inspector h3").toBe(HOSTILE);
    expect(await page.locator("img").count()).toBe(0);
  });
});
