import { expect, it } from "vitest";
import { kindOfTitle, ROLES, roleOfConcept, roleOfLabel } from "../src/index.js";

it.each([
  ["TOTAL CURRENT ASSETS", "currentAssets"],
  ["totalNonCurrentAssets", "noncurrentAssets"],
  ["Total shareholders’ equity (deficit)", "equity"],
  ["Total liabilities, redeemable interests and equity", "liabilitiesAndEquity"],
  ["Net income (loss) attributable to Harbor Lantern Co.", "netIncome"],
  ["Less: net income attributable to noncontrolling interests", "noncontrollingIncome"],
  ["Net cash (used in) provided by investing activities", "investingCashFlow"],
  ["Cash, cash equivalents and restricted cash, end of period", "closingCash"],
  ["Net income per share - diluted", "epsDiluted"],
  ["Other current assets", undefined],
  ["Other operating activities", undefined],
])("reads %s as %s", (label, role) => {
  expect(roleOfLabel(label)).toBe(role);
});

it("knows each role by its own name and by each of its concepts", () => {
  for (const [role, { name, statement, usGaap, ifrs }] of Object.entries(ROLES)) {
    expect(roleOfLabel(name, statement), name).toBe(role);
    for (const concept of usGaap) expect(roleOfConcept(`us-gaap:${concept}`)).toBe(role);
    for (const concept of ifrs) expect(roleOfConcept(`ifrs-full:${concept}`)).toBe(role);
  }
});

it.each([
  ["Consolidated Statements of Financial Position", "balance-sheet"],
  ["Balance Sheets (Parenthetical)", "other"],
  ["Statements of Operations and Comprehensive Loss", "income-statement"],
  ["Statements of Changes in Stockholders' Equity", "equity"],
  ["Leases", undefined],
])("takes %s for %s", (title, kind) => {
  expect(kindOfTitle(title)).toBe(kind);
});
