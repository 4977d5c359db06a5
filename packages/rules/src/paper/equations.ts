import type { Role, StatementKind } from "@fvb/taxonomy";

/** A line of one statement, by the first of its roles that is there, or by its label. */
export interface Field {
  kind: StatementKind;
  names: readonly Role[] | RegExp;
  /** Subtracted, whichever sign it is printed with. */
  deducted?: boolean;
}

/** The baseline's form of a check: one line against the sum of others. */
export interface Equation {
  left: Field;
  right: readonly Field[];
}

const income = (...names: Role[]): Field => ({ kind: "income-statement", names });
const balance = (...names: Role[]): Field => ({ kind: "balance-sheet", names });
const cashFlow = (...names: Role[]): Field => ({ kind: "cash-flow", names });
const less = (field: Field): Field => ({ ...field, deducted: true });

const netIncome: Field = income("consolidatedNetIncome", "netIncome");
const cashFlowNetIncome: Field = cashFlow("consolidatedNetIncome", "netIncome");
const workingCapital: Field = { kind: "cash-flow", names: /^(?:net )?changes? in working capital$/i };

/** The paper speaks of 15 checks. These six are all that its released results show, and they give Table 4 exactly. */
export const PAPER_EQUATIONS: readonly Equation[] = [
  { left: income("pretaxIncome"), right: [income("operatingIncome"), income("interestExpense")] },
  { left: balance("currentLiabilities"), right: [balance("payables"), balance("shortTermDebt")] },
  { left: balance("totalAssets"), right: [balance("liabilitiesAndEquity")] },
  { left: cashFlow("operatingCashFlow"), right: [cashFlowNetIncome, cashFlow("depreciation"), workingCapital] },
  { left: cashFlowNetIncome, right: [netIncome] },
  { left: cashFlow("closingCash"), right: [balance("cash")] },
];

/** The sums of section 5.2 and of the guided checklist, which hold only if no other line exists. */
export const COMPLETENESS_EQUATIONS: readonly Equation[] = [
  { left: income("grossProfit"), right: [income("revenue"), less(income("costOfRevenue"))] },
  { left: income("operatingIncome"), right: [income("grossProfit"), less(income("operatingExpenses"))] },
  { left: netIncome, right: [income("pretaxIncome"), less(income("incomeTax"))] },
  { left: balance("currentAssets"), right: [balance("cash"), balance("receivables"), balance("inventory")] },
  { left: balance("totalAssets"), right: [balance("currentAssets"), balance("propertyPlantEquipment")] },
  { left: balance("totalLiabilities"), right: [balance("currentLiabilities"), balance("longTermDebt")] },
  { left: balance("liabilitiesAndEquity"), right: [balance("totalLiabilities"), balance("totalEquity", "equity")] },
  { left: cashFlow("operatingCashFlow"), right: [cashFlowNetIncome, cashFlow("depreciation")] },
  { left: cashFlow("investingCashFlow"), right: [less(cashFlow("capitalExpenditures"))] },
  { left: cashFlow("financingCashFlow"), right: [less(cashFlow("dividends"))] },
  {
    left: cashFlow("netChangeInCash"),
    right: [cashFlow("operatingCashFlow"), cashFlow("investingCashFlow"), cashFlow("financingCashFlow")],
  },
];
