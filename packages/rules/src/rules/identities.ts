import type { Role, StatementKind } from "@fvb/taxonomy";

/** One way to make up a total. */
export interface Formula {
  add: readonly Role[];
  /** Costs, which may be printed with either sign. */
  less?: readonly Role[];
  /** Costs that a statement need not have. */
  lessAny?: readonly Role[];
  /** A part that filers put inside or outside the total. */
  optional?: Role;
  /** What a list of key figures commonly leaves out of it. Absent if its parts leave no room for another line. */
  mayLack?: string;
}

/** A total that accounting defines. */
export interface Identity {
  statement: StatementKind;
  total: Role;
  /** The most usual first. */
  formulas: readonly Formula[];
  /** The cost may be a gain. */
  eitherSign?: boolean;
  /** There is no room between its parts, whatever else is printed there. */
  closed?: boolean;
}

const AFTER_TAX = { statement: "income-statement", eitherSign: true } as const;
const BELOW_TAX = "Discontinued operations, equity-method income or non-controlling interests";
const LESS_TAX: Formula = { add: ["pretaxIncome"], less: ["incomeTax"], mayLack: BELOW_TAX };
const OTHER_COSTS = "Other costs or gains";
const CLOSED = { statement: "balance-sheet", closed: true } as const;

export const IDENTITIES: readonly Identity[] = [
  { ...CLOSED, total: "totalAssets", formulas: [{ add: ["currentAssets", "noncurrentAssets"] }] },
  { ...CLOSED, total: "totalLiabilities", formulas: [{ add: ["currentLiabilities", "noncurrentLiabilities"] }] },
  { statement: "balance-sheet", total: "totalEquity", formulas: [{ add: ["equity", "noncontrollingInterest"] }] },
  { ...CLOSED, total: "netAssets", formulas: [{ add: ["totalAssets"], less: ["totalLiabilities"] }] },
  // The steps of a balance sheet under the UK's Companies Act.
  {
    statement: "balance-sheet",
    total: "netCurrentAssets",
    formulas: [{ add: ["currentAssets"], less: ["creditorsWithinOneYear"] }],
  },
  {
    statement: "balance-sheet",
    total: "assetsLessCurrentLiabilities",
    formulas: [{ add: ["fixedAssets", "netCurrentAssets"] }],
  },
  {
    statement: "balance-sheet",
    total: "netAssets",
    formulas: [{ add: ["assetsLessCurrentLiabilities"], lessAny: ["creditorsAfterOneYear", "provisions", "accruals"] }],
  },
  {
    ...CLOSED,
    statement: "income-statement",
    total: "grossProfit",
    formulas: [{ add: ["revenue"], less: ["costOfRevenue"] }],
  },
  {
    statement: "income-statement",
    total: "operatingIncome",
    formulas: [
      { add: ["grossProfit"], less: ["operatingExpenses"] },
      { add: ["grossProfit"], less: ["totalExpenses"] },
      { add: ["revenue"], less: ["operatingExpenses"], mayLack: OTHER_COSTS },
      { add: ["revenue"], less: ["costOfRevenue", "operatingExpenses"], mayLack: OTHER_COSTS },
    ],
  },
  { ...AFTER_TAX, total: "consolidatedNetIncome", formulas: [LESS_TAX] },
  {
    ...AFTER_TAX,
    total: "netIncome",
    formulas: [
      { add: ["consolidatedNetIncome"], less: ["noncontrollingIncome"], mayLack: BELOW_TAX },
      LESS_TAX,
      { add: ["revenue"], less: ["totalExpenses"], mayLack: "Income tax or other gains and losses" },
    ],
  },
  {
    statement: "cash-flow",
    total: "netChangeInCash",
    formulas: [
      {
        add: ["operatingCashFlow", "investingCashFlow", "financingCashFlow"],
        optional: "exchangeEffect",
        mayLack: "The effect of exchange rates or discontinued operations",
      },
    ],
  },
  {
    statement: "cash-flow",
    total: "closingCash",
    formulas: [{ add: ["openingCash", "netChangeInCash"], optional: "exchangeEffect" }],
  },
];
