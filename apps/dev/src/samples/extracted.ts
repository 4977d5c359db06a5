/** Correct figures as a language model or a parser hands them over. */
export const EXTRACTED: Readonly<Record<string, unknown>> = {
  "snake_case balance sheet": {
    rows: { total_assets: 352583, total_liabilities: 290437, total_equity: 62146 },
  },
  "camelCase balance sheet, equity first": {
    rows: { totalShareholdersEquity: 62146, totalLiabilities: 290437, totalAssets: 352583 },
  },
  "gross profit alone": { rows: { revenue: 383285, cost_of_revenue: 214137, gross_profit: 169148 } },
  "keys in alphabetical order": {
    rows: {
      cost_of_goods_sold: 214137,
      gross_profit: 169148,
      income_before_tax: 113736,
      income_tax_expense: 16741,
      net_income: 96995,
      operating_expenses: 54847,
      operating_income: 114301,
      revenue: 383285,
    },
  },
  "camelCase income statement in full units": {
    rows: {
      revenue: 383285000000,
      costOfRevenue: 214137000000,
      grossProfit: 169148000000,
      operatingExpenses: 54847000000,
      operatingIncome: 114301000000,
      incomeBeforeTax: 113736000000,
      incomeTaxExpense: 16741000000,
      netIncome: 96995000000,
    },
  },
  "billions with decimals": {
    rows: { Revenue: 383.3, COGS: 214.1, "Gross profit": 169.1, Opex: 54.8, "Operating income": 114.3 },
  },
  "key lines only": {
    rows: { revenue: 383285, gross_profit: 169148, operating_income: 114301, net_income: 96995 },
  },
  "net income after an equity-method line that was left out": {
    rows: { revenue: 513983, pretax_income: 37557, income_tax: 7120, net_income: 30425 },
  },
  "operating expenses that include the cost of sales": {
    rows: { revenue: 574785, cost_of_sales: 304739, operating_expenses: 537933, operating_income: 36852 },
  },
  "earnings per share": {
    rows: { net_income: 96995, eps_basic: 6.16, eps_diluted: 6.13, basic_shares: 15744.231, diluted_shares: 15812.547 },
  },
  "three cash flows": {
    rows: {
      operating_cash_flow: 110543,
      investing_cash_flow: 3705,
      financing_cash_flow: -108488,
      net_change_in_cash: 5760,
      beginning_cash: 24977,
      ending_cash: 30737,
    },
  },
  "three cash flows without the exchange effect": {
    rows: {
      cash_from_operations: 11599,
      cash_from_investing: -3349,
      cash_from_financing: -8310,
      net_change_in_cash: -133,
    },
  },
  "free cash flow": { rows: { operating_cash_flow: 110543, capital_expenditures: 10959, free_cash_flow: 99584 } },
  "all statements in one object": {
    rows: {
      revenue: 64219,
      cost_of_revenue: 41866,
      gross_profit: 22353,
      net_income: 4699,
      cash: 12480,
      total_assets: 51778,
      total_liabilities: 23334,
      stockholders_equity: 28444,
      operating_cash_flow: 6871,
      investing_cash_flow: -3441,
      financing_cash_flow: -1865,
      net_change_in_cash: 1565,
    },
  },
  "current and non-current": {
    rows: {
      current_assets: 143566,
      non_current_assets: 209017,
      total_assets: 352583,
      current_liabilities: 145308,
      non_current_liabilities: 145129,
      total_liabilities: 290437,
      shareholders_equity: 62146,
    },
  },
  "a few assets and the totals": {
    rows: {
      cash: 29965,
      inventory: 6331,
      total_current_assets: 143566,
      total_assets: 352583,
      long_term_debt: 95281,
      total_liabilities: 290437,
      total_equity: 62146,
    },
  },
  "three statements of one period": [
    { title: "income_statement", rows: { revenue: 64219, total_expenses: 59520, net_income: 4699 } },
    {
      title: "balance_sheet",
      rows: { cash: 12480, total_assets: 51778, total_liabilities: 23334, total_equity: 28444 },
    },
    {
      title: "cash_flow",
      rows: { net_income: 4699, net_change_in_cash: 1565, cash_beginning: 10915, cash_ending: 12480 },
    },
  ],
  "two years, costs negative": {
    columns: ["FY2025", "FY2024"],
    rows: {
      revenue: [64219, 58730],
      costOfSales: [-41866, -38912],
      grossProfit: [22353, 19818],
      operatingExpenses: [-16127, -14829],
      operatingProfit: [6226, 4989],
      profitBeforeTax: [5811, 4602],
      tax: [-1527, -1198],
      profitAfterTax: [4284, 3404],
    },
  },
  "other owners": {
    rows: {
      total_assets: 106618,
      total_liabilities: 43009,
      redeemable_noncontrolling_interests: 242,
      stockholders_equity: 62634,
      noncontrolling_interests: 733,
    },
  },
  "a tax benefit": { rows: { income_before_taxes: 9973, income_tax_benefit: -5001, net_income: 14974 } },
};
