const table = (title: string, rows: object, columns: string[] = ["2025"]): object => ({ title, columns, rows });
const earnings = (rows: object): object => table("Income statement", { "Net income": 4_699, ...rows });
const shares = { "Weighted average shares, basic": 2_503 };

/** Correct statements in which some usual relation does not hold. */
// biome-ignore format: a case to a line
export const UNUSUAL: readonly (readonly [string, unknown])[] = [
  ["a bank's cash, spread over several lines", [
    table("Balance sheet", { "Cash and due from banks": 8_120, "Interest-bearing balances": 3_415, "Securities purchased": 612, Loans: 91_330 }),
    table("Cash flows", { "Cash and cash equivalents at end of year": 12_147 }),
  ]],
  ["cash of a business held for sale", [
    table("Balance sheet", { Cash: 8_120 }),
    table("Cash flows", { "Cash at end of year": 8_535 }),
    table("Disposal group", { Cash: 415 }),
  ]],
  ["a subtotal of liabilities and temporary equity",
    table("Balance sheet", { "Total assets": 9_140, "Total liabilities and mezzanine equity": 5_610, "Total equity": 3_530, "Total liabilities and equity": 9_140 })],
  ["credits below zero",
    table("Balance sheet", { "Total assets": 9_140, "Total liabilities": -5_610, "Total equity": -3_530, "Total liabilities and equity": -9_140 })],
  ["earnings per share in pence", earnings({ "Basic earnings per share": 187.7, ...shares })],
  ["earnings per share of two classes", [
    earnings({ "Basic earnings per share": 1.2, ...shares }),
    table("Note 12", { "Earnings allocated to common stockholders": 3_004 }),
  ]],
  ["diluted earnings that give back a gain on warrants",
    earnings({ "Change in fair value of warrants": 6_100, "Diluted earnings per share": -0.54, "Weighted average shares, diluted": 2_594 })],
  ["variances signed as better and worse",
    table("Income statement", { Revenue: [9_410, 9_100, 310], "Cost of sales": [5_120, 5_260, 140], "Gross profit": [4_290, 3_840, 450] }, ["Actual", "Budget", "Variance"])],
  ["key figures of all three statements, in which neighbours do not add up", { rows: {
    revenue: 8_803, net_income: 2_699, cash: 10_423, current_assets: 12_556, total_assets: 25_056,
    operating_cash_flow: 2_414, financing_cash_flow: -521, net_change_in_cash: 1_786, beginning_cash: 8_637, ending_cash: 10_423,
  } }],
  ["cash beside the current assets that hold it", { rows: { cash: 10_423, current_assets: 12_556, total_assets: 21_056 } }],
  ["earnings per share after preferred dividends that are left out", { rows: { net_income: 14_472, eps_basic: 4.56, basic_shares: 2_943.8 } }],
  ["operating income after costs that are left out", { rows: { revenue: 66_608, operating_expenses: 63_106, operating_income: -3_547 } }],
  ["a predecessor's closing cash",
    table("Cash flows", { "Cash at beginning of year": [9_870, 10_270], "Cash at end of year": [12_480, 10_915] }, ["Successor 2025", "Predecessor 2024"])],
];
