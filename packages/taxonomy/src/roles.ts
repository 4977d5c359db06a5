import type { StatementKind } from "./statement-kind.js";

export interface RoleDefinition {
  /** The usual name of the line. */
  name: string;
  /** The statement where the line belongs. It may also be printed in others. */
  statement: StatementKind;
  /** Local names, the most specific first. */
  usGaap: readonly string[];
  ifrs: readonly string[];
  /** It belongs to the outline of any company's statements, rather than to one country's or sector's format. */
  core: boolean;
}

function role(statement: StatementKind, name: string, usGaap: string, ifrs: string): RoleDefinition {
  const names = (list: string): string[] => list.split(" ").filter(Boolean);
  return { name, statement, usGaap: names(usGaap), ifrs: names(ifrs), core: true };
}

function further(statement: StatementKind, name: string, usGaap = "", ifrs = ""): RoleDefinition {
  return { ...role(statement, name, usGaap, ifrs), core: false };
}

const BALANCE = "balance-sheet";
const INCOME = "income-statement";
const CASH = "cash-flow";

// biome-ignore format: a table reads best with its columns together
export const ROLES = {
  cash: role(BALANCE, "Cash and cash equivalents", "CashAndCashEquivalentsAtCarryingValue Cash CashAndDueFromBanks", "CashAndCashEquivalents"),
  restrictedCash: role(BALANCE, "Restricted cash", "RestrictedCashCurrent RestrictedCashAndCashEquivalentsAtCarryingValue RestrictedCashNoncurrent RestrictedCashAndCashEquivalentsNoncurrent RestrictedCash RestrictedCashAndCashEquivalents", "RestrictedCashAndCashEquivalents"),
  receivables: role(BALANCE, "Accounts receivable", "AccountsReceivableNetCurrent ReceivablesNetCurrent AccountsNotesAndLoansReceivableNetCurrent", "TradeAndOtherCurrentReceivables CurrentTradeReceivables"),
  inventory: role(BALANCE, "Inventory", "InventoryNet", "Inventories"),
  currentAssets: role(BALANCE, "Total current assets", "AssetsCurrent", "CurrentAssets"),
  propertyPlantEquipment: role(BALANCE, "Property, plant and equipment, net", "PropertyPlantAndEquipmentNet PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization", "PropertyPlantAndEquipment"),
  goodwill: role(BALANCE, "Goodwill", "Goodwill", "Goodwill"),
  noncurrentAssets: role(BALANCE, "Total non-current assets", "AssetsNoncurrent", "NoncurrentAssets"),
  totalAssets: role(BALANCE, "Total assets", "Assets", "Assets"),
  payables: role(BALANCE, "Accounts payable", "AccountsPayableCurrent AccountsPayableTradeCurrent AccountsPayableAndAccruedLiabilitiesCurrent", "TradeAndOtherCurrentPayables"),
  shortTermDebt: role(BALANCE, "Short-term debt", "DebtCurrent ShortTermBorrowings LongTermDebtCurrent CommercialPaper", "ShorttermBorrowings CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings"),
  currentLiabilities: role(BALANCE, "Total current liabilities", "LiabilitiesCurrent", "CurrentLiabilities"),
  longTermDebt: role(BALANCE, "Long-term debt", "LongTermDebtNoncurrent LongTermDebtAndCapitalLeaseObligations LongTermDebt", "LongtermBorrowings"),
  noncurrentLiabilities: role(BALANCE, "Total non-current liabilities", "LiabilitiesNoncurrent", "NoncurrentLiabilities"),
  totalLiabilities: role(BALANCE, "Total liabilities", "Liabilities", "Liabilities"),
  temporaryEquity: role(BALANCE, "Temporary equity", "TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests TemporaryEquityCarryingAmountAttributableToParent RedeemableNoncontrollingInterestEquityCarryingAmount", ""),
  retainedEarnings: role(BALANCE, "Retained earnings", "RetainedEarningsAccumulatedDeficit RetainedEarningsUnappropriated", "RetainedEarnings"),
  equity: role(BALANCE, "Total stockholders' equity", "StockholdersEquity PartnersCapital MembersEquity", "EquityAttributableToOwnersOfParent"),
  noncontrollingInterest: role(BALANCE, "Non-controlling interests", "MinorityInterest", "NoncontrollingInterests"),
  totalEquity: role(BALANCE, "Total equity", "StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest PartnersCapitalIncludingPortionAttributableToNoncontrollingInterest", "Equity"),
  liabilitiesAndEquity: role(BALANCE, "Total liabilities and equity", "LiabilitiesAndStockholdersEquity", "EquityAndLiabilities"),
  netAssets: role(BALANCE, "Net assets", "", ""),

  revenue: role(INCOME, "Revenue", "Revenues RevenueFromContractWithCustomerExcludingAssessedTax RevenueFromContractWithCustomerIncludingAssessedTax SalesRevenueNet SalesRevenueGoodsNet RevenuesNetOfInterestExpense", "Revenue RevenueFromContractsWithCustomers"),
  costOfRevenue: role(INCOME, "Cost of goods sold", "CostOfRevenue CostOfGoodsAndServicesSold CostOfGoodsSold", "CostOfSales"),
  grossProfit: role(INCOME, "Gross profit", "GrossProfit", "GrossProfit"),
  researchAndDevelopment: role(INCOME, "Research and development", "ResearchAndDevelopmentExpense", "ResearchAndDevelopmentExpense"),
  sellingGeneralAdministrative: role(INCOME, "Selling, general and administrative", "SellingGeneralAndAdministrativeExpense", "SellingGeneralAndAdministrativeExpense"),
  operatingExpenses: role(INCOME, "Operating expenses", "OperatingExpenses CostsAndExpenses", "OperatingExpense"),
  totalExpenses: role(INCOME, "Total expenses", "", ""),
  operatingIncome: role(INCOME, "Operating income", "OperatingIncomeLoss", "ProfitLossFromOperatingActivities"),
  interestExpense: role(INCOME, "Interest expense", "InterestExpense InterestExpenseNonoperating InterestExpenseDebt", "FinanceCosts InterestExpense"),
  pretaxIncome: role(INCOME, "Income before tax", "IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments", "ProfitLossBeforeTax"),
  incomeTax: role(INCOME, "Income tax expense", "IncomeTaxExpenseBenefit", "IncomeTaxExpenseContinuingOperations"),
  consolidatedNetIncome: role(INCOME, "Net income including non-controlling interests", "ProfitLoss", "ProfitLoss"),
  noncontrollingIncome: role(INCOME, "Net income attributable to non-controlling interests", "NetIncomeLossAttributableToNoncontrollingInterest", "ProfitLossAttributableToNoncontrollingInterests"),
  netIncomeToCommon: role(INCOME, "Net income available to common stockholders", "NetIncomeLossAvailableToCommonStockholdersBasic", ""),
  netIncome: role(INCOME, "Net income", "NetIncomeLoss", "ProfitLossAttributableToOwnersOfParent"),
  epsBasic: role(INCOME, "Basic earnings per share", "EarningsPerShareBasic EarningsPerShareBasicAndDiluted", "BasicEarningsLossPerShare"),
  epsDiluted: role(INCOME, "Diluted earnings per share", "EarningsPerShareDiluted", "DilutedEarningsLossPerShare"),
  sharesBasic: role(INCOME, "Weighted-average shares, basic", "WeightedAverageNumberOfSharesOutstandingBasic WeightedAverageNumberOfShareOutstandingBasicAndDiluted", "WeightedAverageShares"),
  sharesDiluted: role(INCOME, "Weighted-average shares, diluted", "WeightedAverageNumberOfDilutedSharesOutstanding", "AdjustedWeightedAverageShares"),
  comprehensiveIncome: role("comprehensive-income", "Comprehensive income", "ComprehensiveIncomeNetOfTax ComprehensiveIncomeNetOfTaxIncludingPortionAttributableToNoncontrollingInterest", "ComprehensiveIncome"),

  depreciation: role(CASH, "Depreciation and amortization", "DepreciationDepletionAndAmortization DepreciationAndAmortization DepreciationAmortizationAndAccretionNet Depreciation", "DepreciationAndAmortisationExpense AdjustmentsForDepreciationAndAmortisationExpense"),
  operatingCashFlow: role(CASH, "Net cash from operating activities", "NetCashProvidedByUsedInOperatingActivities NetCashProvidedByUsedInOperatingActivitiesContinuingOperations", "CashFlowsFromUsedInOperatingActivities"),
  capitalExpenditures: role(CASH, "Capital expenditures", "PaymentsToAcquirePropertyPlantAndEquipment PaymentsToAcquireProductiveAssets", "PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities"),
  investingCashFlow: role(CASH, "Net cash from investing activities", "NetCashProvidedByUsedInInvestingActivities NetCashProvidedByUsedInInvestingActivitiesContinuingOperations", "CashFlowsFromUsedInInvestingActivities"),
  dividends: role(CASH, "Dividends paid", "PaymentsOfDividends PaymentsOfDividendsCommonStock", "DividendsPaidClassifiedAsFinancingActivities DividendsPaid"),
  shareRepurchases: role(CASH, "Share repurchases", "PaymentsForRepurchaseOfCommonStock", "PaymentsToAcquireOrRedeemEntitysShares"),
  financingCashFlow: role(CASH, "Net cash from financing activities", "NetCashProvidedByUsedInFinancingActivities NetCashProvidedByUsedInFinancingActivitiesContinuingOperations", "CashFlowsFromUsedInFinancingActivities"),
  exchangeEffect: role(CASH, "Effect of exchange rates on cash", "EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsIncludingDisposalGroupAndDiscontinuedOperations EffectOfExchangeRateOnCashAndCashEquivalents EffectOfExchangeRateOnCash", "EffectOfExchangeRateChangesOnCashAndCashEquivalents"),
  openingCash: role(CASH, "Cash at beginning of period", "", ""),
  closingCash: role(CASH, "Cash at end of period", "", ""),
  netChangeInCash: role(CASH, "Net change in cash", "CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect CashAndCashEquivalentsPeriodIncreaseDecrease CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseExcludingExchangeRateEffect CashAndCashEquivalentsPeriodIncreaseDecreaseExcludingExchangeRateEffect CashPeriodIncreaseDecrease", "IncreaseDecreaseInCashAndCashEquivalents IncreaseDecreaseInCashAndCashEquivalentsBeforeEffectOfExchangeRateChanges"),

  calledUpCapitalNotPaid: further(BALANCE, "Called up share capital not paid"),
  fixedAssets: further(BALANCE, "Fixed assets"),
  prepayments: further(BALANCE, "Prepayments and accrued income"),
  creditorsWithinOneYear: further(BALANCE, "Creditors: amounts falling due within one year"),
  netCurrentAssets: further(BALANCE, "Net current assets"),
  assetsLessCurrentLiabilities: further(BALANCE, "Total assets less current liabilities"),
  creditorsAfterOneYear: further(BALANCE, "Creditors: amounts falling due after more than one year"),
  provisions: further(BALANCE, "Provisions for liabilities"),
  accruals: further(BALANCE, "Accruals and deferred income"),
  assetCost: further(BALANCE, "Property, plant and equipment, at cost", "PropertyPlantAndEquipmentGross"),
  accumulatedDepreciation: further(BALANCE, "Accumulated depreciation", "AccumulatedDepreciationDepletionAndAmortizationPropertyPlantAndEquipment"),
  netBookValue: further(BALANCE, "Net book value"),
  deferredOutflows: further(BALANCE, "Total deferred outflows of resources"),
  assetsAndDeferredOutflows: further(BALANCE, "Total assets and deferred outflows of resources"),
  deferredInflows: further(BALANCE, "Total deferred inflows of resources"),
  liabilitiesAndDeferredInflows: further(BALANCE, "Total liabilities and deferred inflows of resources"),
  netPosition: further(BALANCE, "Total net position"),
  fundBalances: further(BALANCE, "Total fund balances"),
  totalFunds: further(BALANCE, "Total charity funds"),
  changeInNetAssets: further(INCOME, "Change in net assets"),
  openingNetAssets: further(INCOME, "Net assets at beginning of year"),
  closingNetAssets: further(INCOME, "Net assets at end of year"),
  otherComprehensiveIncome: further("comprehensive-income", "Other comprehensive income", "OtherComprehensiveIncomeLossNetOfTax OtherComprehensiveIncomeLossNetOfTaxPortionAttributableToParent", "OtherComprehensiveIncome"),
  stockCompensation: further(CASH, "Stock-based compensation", "ShareBasedCompensation AllocatedShareBasedCompensationExpense", "AdjustmentsForSharebasedPayments"),
} as const satisfies Record<string, RoleDefinition>;

/** What a line means, whatever its filer calls it. */
export type Role = keyof typeof ROLES;
