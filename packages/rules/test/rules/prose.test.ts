import { cellAt, parseStatements, referredTo } from "@fvb/taxonomy";
import { describe, expect, test } from "vitest";
import { checkText, uncheckedCells, verify } from "../../src/index.js";
import { threeStatements } from "../statements.js";

const withText = (text, changes) => ({
  statements: threeStatements(changes),
  prose: [{ text, after: 2, place: "page 4" }],
});
const findingsIn = (text) => verify(withText(text)).findings.filter(({ rule }) => rule === "prose");

describe("a report's prose", () => {
  test.each([
    "Revenue increased $5.5 million, or 9.3%, to $64.2 million in 2025 from $58.7 million in 2024.",
    "Depreciation was $2,140 and $1,985 for the years ended December 31, 2025 and 2024, respectively.",
    "Net income for 2025 was $4,699 thousand, compared with net income for 2024 of $3,791 thousand.",
    "Revenue rose by 9% to £64.2m (2024: £58.7m).",
    "At December 31, 2025, inventories were $6.17 million ($6.05 million at December 31, 2024).",
    "Gross margin was 34.8% in 2025 and 33.7% in 2024.",
    "The effective tax rate for 2025 was 24.5%.",
    "Revenue and net income rose 9% and 24%, respectively, in 2025.",
    "Revenue was up 9.3% on last year at £64.2m.",
    "SG&A expenses increased $1.1 million, or 8.9%, in 2025.",
    "Cost of sales as a percentage of revenue was 65.2% in 2025 and 66.3% in 2024.",
    "Long-term debt fell 5.6% in 2025.",
    "The $5.5 million or 9.3% increase in revenue in 2025 came from new stores.",
    "The $5.5 million, or 9.3%, increase in revenue in 2025 came from new stores.",
    "Revenue was $64.2 million in 2025, a 9.3% increase in revenue.",
  ])("ties every figure of: %s", (text) => {
    const report = verify(withText(text));
    expect(report.findings).toEqual([]);
    expect(uncheckedCells(withText(text), report).filter(({ quote }) => quote)).toEqual([]);
    expect(report.coverage.checked - verify(threeStatements()).coverage.checked).toBeGreaterThanOrEqual(
      report.text.rows.length,
    );
  });

  test.each([
    ["Revenue increased $5.5 million, or 19.3%, to $64.2 million in 2025.", 19.3, 9.3],
    ["Revenue increased $6.5 million, or 9.3%, to $64.2 million in 2025.", 6.5, 5.5],
    ["Revenue increased $5.5 million, or 9.3%, to $68.2 million in 2025 from $58.7 million in 2024.", 68.2, 64.2],
    ["Net income was $4,969 and $3,791 for the years ended December 31, 2025 and 2024, respectively.", 4969, 4699],
    ["Depreciation was $2,410 and $1,985, mainly for stores, in 2025 and 2024, respectively.", 2410, 2140],
    ["Orders rose $12.0 million, or 14.0%, to $132.0 million from $120.0 million.", 14, 10],
  ])("names the wrong figure of: %s", (text, value, suggested) => {
    expect(findingsIn(text)).toMatchObject([{ severity: "error" }]);
    expect(findingsIn(text)[0].suspects[0]).toMatchObject({ value, suggested, place: "page 4" });
  });

  test("finds a direction that the table contradicts, and shows both places", () => {
    const [finding, ...others] = findingsIn("Revenue decreased $5.5 million, or 9.3%, in 2025.");
    expect([finding.severity, others]).toEqual(["error", []]);
    expect(finding.message).toMatch(/page 4.*Revenue decreased.*Income statement.*58,730.*64,219.*a rise/);
  });

  test("takes the period from a heading", () => {
    const under = (heading) => ({
      statements: threeStatements(),
      prose: [
        { text: heading, heading: 1, after: 2 },
        { text: "Revenue increased $5.5 million, or 19.3%.", after: 2 },
      ],
    });
    expect(verify(under("2025 compared with 2024")).findings).toMatchObject([{ severity: "error" }]);
    expect(verify(under("2024 compared with 2023")).findings).toEqual([]);
  });

  test("finds billions for millions", () => {
    expect(findingsIn("Revenue was $64.2 billion in 2025, compared with $58.7 million in 2024.")).toMatchObject([
      { severity: "error" },
    ]);
  });

  test.each([
    "Revenue increased 9.3% as reported and 7.1% in constant currency.",
    "Excluding acquisitions, revenue increased 4%.",
    "We expect revenue of $70 million in 2026.",
    "Revenue increased $5.5 million in 2025, mainly due to the $3.1 million of proceeds from the 5.5% notes.",
    "Revenue increased $5.5 million in 2025, mainly due to $3.1 million of proceeds from our 7.50% Notes.",
    "Fees were $5.0 million of income, an $11.0 million change when compared to $6.0 million of expense.",
    "There was an increase in net income attributable to the company of $0.9 million in 2025.",
    "Orders fell 4.6% to $10.9 million, compared to the sum of $6.2 million and $5.2 million.",
    "Order backlog of $70 million and revenue of $64.2 million were up 25% and 9%, respectively, in 2025.",
    "Revenue for 2025: $66.0 million to $68.0 million",
    "Revenue grew 9% in 2025 and declined 9% on a constant currency basis.",
    "In 2025, decreases in inventories increased cash by $125 thousand.",
    "We raised the facility by ¥30.0 billion to ¥90.0 billion (about $622 million).",
    "At December 31, 2025, inventories of $6,173 and $6,900 were held in stores and in transit, respectively.",
    "Revenue was more than $60 million in 2025.",
    "Revenue from our largest customer was $12.1 million in 2025.",
    "Revenue for the fourth quarter of 2025 was $17.3 million.",
    "The net position decreased by $264 million to a deficit of $922 million from a deficit of $658 million.",
  ])("says nothing of: %s", (text) => {
    expect(findingsIn(text)).toEqual([]);
  });

  test("blames the table where its own sums do", () => {
    const changes = { "balance-sheet:Inventories": [6_713, 6_048] };
    const { findings } = verify(withText("Inventories were $6,173 and $6,048 at December 31, 2025 and 2024.", changes));
    expect(findings).toHaveLength(1);
    expect(findings[0].suspects[0]).toMatchObject({ label: "Inventories", suggested: 6173 });
  });

  test("gives a sentence's figure a reference and a span, also after an earlier filing's tables", () => {
    const input = withText("Sales were strong. Revenue increased $5.5 million, or 19.3%, to $64.2 million.");
    const report = verify(input, { prior: threeStatements() });
    const [{ cell, quote }] = report.findings.find(({ rule }) => rule === "prose").suspects;
    expect(input.prose[quote.paragraph].text.slice(quote.start, quote.end)).toBe("19.3%");
    expect(cellAt(referredTo(parseStatements(input), report, parseStatements(threeStatements())), cell).value).toBe(
      19.3,
    );
  });
});

describe("checkText", () => {
  const statements = { company: { name: "Larkspur Tools, Inc." }, statements: threeStatements() };

  test.each([
    ["Larkspur's revenue in 2025 was **$64.2 million** [1].", "agrees"],
    ["Larkspur's revenue in 2025 was $58.7 million.", "contradicts"],
    ["Revenue in 2025 was $64.2 billion.", "contradicts"],
    ["Net income in fiscal 2024 was $3,791 thousand.", "agrees"],
    ["The gross margin in 2025 was 34.8%.", "agrees"],
    ["The gross margin in 2025 was 33.7%.", "contradicts"],
    ["Its net profit margin for 2025 was about 7.3%.", "agrees"],
    ["Revenue grew by 9.3% from 2024 to 2025.", "agrees"],
    ["Revenue fell by 9.3% from 2024 to 2025.", "contradicts"],
    ["Net income was $6,226 thousand in 2025.", "contradicts"],
    ["Selling, general and administrative expenses were 21.8% of revenue in 2025.", "agrees"],
    ["As a percentage of net sales, selling, general and administrative expenses were 25% in 2025.", "contradicts"],
    ["Revenue decreased to $64.2 million in 2025.", "contradicts"],
    ["- **Revenue:** $41,866 thousand", "contradicts"],
    ["Cost of sales was $64,219 thousand.", "contradicts"],
    ["The order backlog was $31 million.", "unchecked"],
  ])("%s: %s", (text, verdict) => {
    expect(checkText(text, statements).map((figure) => figure.verdict)).toEqual([verdict]);
  });

  test.each([
    ["Revenue and net income were $64.2 million and $4.7 million, respectively.", "agrees"],
    ["Net income and revenue were $64.2 million and $4.7 million, respectively.", "contradicts"],
  ])("pairs off a list that names no period: %s", (text, verdict) => {
    expect(checkText(text, statements).map((figure) => figure.verdict)).toEqual([verdict, verdict]);
  });

  test.each([
    ["Cash at the beginning of 2025 was $17,832.", ["agrees"]],
    ["Opening cash for 2025 was $12,221.", ["contradicts"]],
    ["Cash rose from $17,832 at the start of 2025 to $24,077 at the end of 2025.", ["agrees", "agrees"]],
  ])("dates an opening balance: %s", (text, verdicts) => {
    const rows = { "Cash at beginning of year": [17_832, 12_221], "Cash at end of year": [24_077, 17_832] };
    expect(checkText(text, { columns: ["2025", "2024"], rows }).map(({ verdict }) => verdict)).toEqual(verdicts);
  });

  test("gives each figure's span and cells", () => {
    const text = "Here it is.\n\nNet income was $4.7 million in 2025.";
    const [figure] = checkText(text, statements);
    expect([text.slice(figure.start, figure.end), figure.cells]).toEqual([
      "$4.7 million",
      [{ statement: 1, row: 7, column: 0 }],
    ]);
  });
});

test("a year ago is not the end of last year", () => {
  const columns = ["2025-09-30", "2024-12-31"].map((end) => ({ label: end, period: { end } }));
  const statements = [{ title: "Liquidity", columns, rows: [["Cash and securities", 13_148_000, 21_208_000]] }];
  const prose = [{ text: "Cash and securities were $13.15 million, down from $19.30 million a year ago.", after: 1 }];
  const { checks, findings } = verify({ statements, prose });
  expect([checks.length, findings]).toEqual([1, []]);
});
