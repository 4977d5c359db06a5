import type { Role, StatementKind } from "@fvb/taxonomy";

/** One way to make up a total. */
export interface Formula {
  add: readonly Role[];
  /** Costs, which may be printed with either sign. */
  less?: readonly Role[];
  /** A part that filers put inside or outside the total. */
  optional?: Role;
}

/** A total that accounting defines. */
export interface Identity {
  statement: StatementKind;
  total: Role;
  /** The most usual first. */
  formulas: readonly Formula[];
  /** What a list of key figures commonly leaves out of it. Absent if its parts leave no room for another line. */
  mayLack?: string;
  /** The cost may be a gain. */
  eitherSign?: boolean;
}

const AFTER_TAX = {
  statement: "income-statement",
  mayLack: "Discontinued operations, equity-method income or non-controlling interests",
  eitherSign: true,
} as const;
const LESS_TAX: Formula = { add: ["pretaxIncome"], less: ["incomeTax"] };

export const IDENTITIES: readonly Identity[] = [
  { statement: "balance-sheet", total: "totalAssets", formulas: [{ add: ["currentAssets", "noncurrentAssets"] }] },
  {
    statement: "balance-sheet",
    total: "totalLiabilities",
    formulas: [{ add: ["currentLiabilities", "noncurrentLiabilities"] }],
  },
  { statement: "balance-sheet", total: "totalEquity", formulas: [{ add: ["equity", "noncontrollingInterest"] }] },
  { statement: "balance-sheet", total: "netAssets", formulas: [{ add: ["totalAssets"], less: ["totalLiabilities"] }] },
  { statement: "income-statement", total: "grossProfit", formulas: [{ add: ["revenue"], less: ["costOfRevenue"] }] },
  {
    statement: "income-statement",
    total: "operatingIncome",
    formulas: [
      { add: ["grossProfit"], less: ["operatingExpenses"] },
      { add: ["revenue"], less: ["operatingExpenses"] },
      { add: ["revenue"], less: ["costOfRevenue", "operatingExpenses"] },
    ],
  },
  { ...AFTER_TAX, total: "consolidatedNetIncome", formulas: [LESS_TAX] },
  {
    ...AFTER_TAX,
    total: "netIncome",
    formulas: [{ add: ["consolidatedNetIncome"], less: ["noncontrollingIncome"] }, LESS_TAX],
  },
  {
    statement: "cash-flow",
    total: "netChangeInCash",
    formulas: [{ add: ["operatingCashFlow", "investingCashFlow", "financingCashFlow"], optional: "exchangeEffect" }],
    mayLack: "The effect of exchange rates or discontinued operations",
  },
  {
    statement: "cash-flow",
    total: "closingCash",
    formulas: [{ add: ["openingCash", "netChangeInCash"], optional: "exchangeEffect" }],
  },
];
