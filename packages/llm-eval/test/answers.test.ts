import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assess, parseAnswer } from "../src/index.js";
import { resolvePrompt } from "../src/verification/prompts.js";
import { cleanInstance, errorInstance } from "./statements.js";

describe("parsing", () => {
  test.each([
    ['```json\n{"has_error": true}\n```', "error", "fenced-json"],
    ['<think>{"has_error": true}</think>So: {"has_error": false}', "clean", "inline-json"],
    ['{"has_error": "false"}', "clean", "inline-json"],
    ['{"has_error": null}', "insufficient", "inline-json"],
    ['{"has_error": "not_enough_information"}', "insufficient", "inline-json"],
    ["{'has_error': True, 'error_location': 'Inventories'}", "error", "keywords"],
    ["**Has error:** no", "clean", "keywords"],
    ["I found no numerical errors.", "clean", "keywords"],
    ["I did not find any discrepancies. The statements are internally consistent.", "clean", "keywords"],
    ["The statements are not internally consistent.", "error", "keywords"],
    ["Total assets do not match. There are no other errors.", "error", "keywords"],
    ["Step 1: no errors.\n\nIn conclusion, there is an error in inventories.", "error", "keywords"],
    ["There is not enough information to decide.", "insufficient", "keywords"],
  ])("%j is %s, by %s", (text, verdict, parseStep) => {
    expect(parseAnswer(text)).toMatchObject({ verdict, parseStep });
  });

  test.each([
    "",
    "Revenue was 9,400.",
    '{"has_error": "maybe"}',
    '{"answer": 4}',
    '{"has_error": true/false, "explanation": "..."}',
    "There are no errors, but total assets do not match.",
    "I will check whether the statements are consistent.",
    "<think>There is an error in",
    resolvePrompt("zero-shot").template,
    resolvePrompt("abstain").template,
  ])("no verdict is made up for %#", (text) => {
    expect(parseAnswer(text)).toBeUndefined();
  });

  test("a location may be a list or an object", () => {
    const location = [{ statement: "Balance sheet", line: "Inventories", year: 2024 }, "Total assets"];
    expect(parseAnswer(JSON.stringify({ has_error: true, error_location: location })).location).toBe(
      "Balance sheet, Inventories, 2024; Total assets",
    );
  });

  test("whatever its fields hold, an answer in JSON keeps its verdict and can be assessed", () => {
    fc.assert(
      fc.property(fc.boolean(), fc.jsonValue(), fc.string(), (has_error, error_location, explanation) => {
        const answer = parseAnswer(JSON.stringify({ has_error, error_location, explanation }));
        expect(assess(errorInstance, answer).verdict).toBe(has_error ? "error" : "clean");
      }),
    );
  });
});

describe("locations", () => {
  const short = ({ statement, label, column }) =>
    [statement.split(" ").at(-1), label, column?.slice(-4)].filter(Boolean).join("/");

  test.each([
    ["Balance sheet, Inventories, Dec. 31, 2024", ["Sheets/Inventories/2024"], 1],
    ["balance_sheet.current_year.inventory", ["Sheets/Inventories/2024"], 1],
    ["balance_sheet.prior_year.inventory", ["Sheets/Inventories/2023"], undefined],
    ["INVENTORY", ["Sheets/Inventories"], 1],
    [
      "Total current assets or inventories (FY2024)",
      ["Sheets/Total current assets/2024", "Sheets/Inventories/2024"],
      2,
    ],
    ["balance_sheet.total_current_assets", ["Sheets/Total current assets"], undefined],
    ["Total Liabilities & Equity", ["Sheets/Total liabilities and shareholders' equity"], undefined],
    ["Net income (cash flow statement)", ["Flows/Net income"], undefined],
    ["CFS net income vs IS net income", ["Flows/Net income", "Operations/Net income"], undefined],
    ["cash_flow_statement.depreciation_amortization", ["Flows/Depreciation and amortization"], undefined],
    ["Vendor receivables", ["Sheets/Vendor non-trade receivables"], undefined],
    ["PP&E; COGS", ["Sheets/Property, plant and equipment, net", "Operations/Total cost of sales"], undefined],
    ["Income statement, Cost of sales: Services, 2023", ["Operations/Services/2023"], undefined],
    ["Balance sheet", [], undefined],
  ])("%j", (location, cells, rank) => {
    const { located, locatedRank } = assess(errorInstance, { verdict: "error", location });
    expect(located.map(short)).toEqual(cells);
    expect(locatedRank).toBe(rank);
  });
});

test.each([
  ["Total current assets are 5,692, but the lines come to 5,756.", "correct"],
  ["Inventories should be $1,275M, not $1.339 billion.", "correct"],
  ["2,140 + 1,865 + 412 + 1,339 is not 5,692.", "correct"],
  ["Current assets of 5,692 are 64 short.", "correct"],
  ["Total current assets are about $6 billion, and so are the lines.", "partial"],
  ["Total current assets should be 5,280.", "partial"],
  ["The figure 1,339 looks odd.", "partial"],
  ["Net income of 3,060 should be 3,100.", "incorrect"],
])("the explanation %j is %s", (explanation, grade) => {
  expect(assess(errorInstance, { verdict: "error", explanation }).grade).toBe(grade);
});

test("listing every figure earns nothing, and checks that pass cost nothing", () => {
  const figures = errorInstance.text.match(/\d[\d,]+/g);
  const gradeOf = (explanation) => assess(errorInstance, { verdict: "error", explanation }).grade;
  const passing = figures.map((figure) => `${figure} matches.`).join(" ");
  expect(gradeOf(figures.join(" "))).toBe("incorrect");
  expect(gradeOf(errorInstance.text)).toBe("incorrect");
  expect(gradeOf(figures.map((figure) => `${figure} does not match.`).join(" "))).toBe("incorrect");
  expect(gradeOf(`${passing} Something is off.`)).not.toBe("correct");
  expect(gradeOf(`${passing} Total current assets are 5,692, but their lines come to 5,756.`)).toBe("correct");
});

test.each([
  ["Gross profit matches. However, gross profit less expenses is not operating income.", "operating-income"],
  ["Income before tax less tax is 6,111, but net income is 6,524.", "net-income"],
  ["Retained earnings did not move by net income less dividends.", "retained-earnings"],
  ["Total liabilities plus total equity differ from total assets.", "balance-equation"],
  ["Cash, receivables and inventory do not add up to total current assets.", "incomplete-subtotal"],
  ["Net income and depreciation do not give cash from operations.", "incomplete-subtotal"],
  ["Revenue less COGS is not gross profit.", "revenue-cost"],
  ["The fractions look suspicious.", "other"],
])("the false alarm %j is of the pattern %s", (explanation, pattern) => {
  expect(assess(cleanInstance, { verdict: "error", explanation })).toMatchObject({ pattern });
});
