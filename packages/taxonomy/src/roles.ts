import type { StatementKind } from "./statement.js";

export interface RoleDefinition {
  /** The usual name of the line. */
  name: string;
  /** The statement where the line belongs. It may also be printed in others. */
  statement: StatementKind;
  /** Local names, the most specific first. */
  usGaap: readonly string[];
  ifrs: readonly string[];
  /** Matches a whole label after `plainLabel`. */
  label: RegExp;
}

function role(statement: StatementKind, name: string, usGaap: string, ifrs: string, label: RegExp): RoleDefinition {
  const names = (list: string): string[] => list.split(" ").filter(Boolean);
  return { name, statement, usGaap: names(usGaap), ifrs: names(ifrs), label };
}

const BALANCE = "balance-sheet";
const INCOME = "income-statement";
const CASH = "cash-flow";

const activities = (name: string): RegExp =>
  new RegExp(
    `^(?:(?:total |net )*cash(?: flows?| (?:in|out)flows?)?(?: and cash equivalents)? (?:(?:provided|generated|used|required|utili[sz]ed|by|from|in|for|and|or) )*${name}(?: activit(?:y|ies))?|total ${name} activities|(?:net )?${name} cash flows?)$`,
  );

// biome-ignore format: a table reads best with its columns together
export const ROLES = {
  cash: role(BALANCE, "Cash and cash equivalents", "CashAndCashEquivalentsAtCarryingValue Cash CashAndDueFromBanks", "CashAndCashEquivalents",
    /^(?:total )?cash(?: and (?:cash )?equivalents(?: at carrying value)?| and due from banks| at bank(?: and in hand)?)?$/),
  restrictedCash: role(BALANCE, "Restricted cash", "RestrictedCashCurrent RestrictedCashAndCashEquivalentsAtCarryingValue RestrictedCashNoncurrent RestrictedCashAndCashEquivalentsNoncurrent RestrictedCash RestrictedCashAndCashEquivalents", "RestrictedCashAndCashEquivalents",
    /^(?:\S+ )?restricted cash\b/),
  receivables: role(BALANCE, "Accounts receivable", "AccountsReceivableNetCurrent ReceivablesNetCurrent AccountsNotesAndLoansReceivableNetCurrent", "TradeAndOtherCurrentReceivables CurrentTradeReceivables",
    /^(?:trade )?(?:accounts? |and other )?receivables?(?: net.*| less allowance.*)?$/),
  inventory: role(BALANCE, "Inventory", "InventoryNet", "Inventories",
    /^(?:total |merchandise )?inventor(?:y|ies)(?: net)?$/),
  currentAssets: role(BALANCE, "Total current assets", "AssetsCurrent", "CurrentAssets",
    /^(?:total )?current assets$/),
  propertyPlantEquipment: role(BALANCE, "Property, plant and equipment, net", "PropertyPlantAndEquipmentNet PropertyPlantAndEquipmentAndFinanceLeaseRightOfUseAssetAfterAccumulatedDepreciationAndAmortization", "PropertyPlantAndEquipment",
    /^(?:total |net )*(?:property(?: plant)? and equipment|pp and e|ppe)(?: net.*)?$/),
  goodwill: role(BALANCE, "Goodwill", "Goodwill", "Goodwill",
    /^goodwill(?: net)?$/),
  noncurrentAssets: role(BALANCE, "Total non-current assets", "AssetsNoncurrent", "NoncurrentAssets",
    /^(?:total )?non ?current assets$/),
  totalAssets: role(BALANCE, "Total assets", "Assets", "Assets",
    /^(?:total )?assets$/),
  payables: role(BALANCE, "Accounts payable", "AccountsPayableCurrent AccountsPayableTradeCurrent AccountsPayableAndAccruedLiabilitiesCurrent", "TradeAndOtherCurrentPayables",
    /^(?:trade )?(?:accounts? |and other )?payables?$/),
  shortTermDebt: role(BALANCE, "Short-term debt", "DebtCurrent ShortTermBorrowings LongTermDebtCurrent CommercialPaper", "ShorttermBorrowings CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings",
    /^(?:short term (?:debt|borrowings)|current (?:portion|maturities) of long term debt|commercial paper)$/),
  currentLiabilities: role(BALANCE, "Total current liabilities", "LiabilitiesCurrent", "CurrentLiabilities",
    /^(?:total )?current liabilities$/),
  longTermDebt: role(BALANCE, "Long-term debt", "LongTermDebtNoncurrent LongTermDebtAndCapitalLeaseObligations LongTermDebt", "LongtermBorrowings",
    /^long term (?:debt|borrowings)(?: (?:net|less|excluding).*)?$/),
  noncurrentLiabilities: role(BALANCE, "Total non-current liabilities", "LiabilitiesNoncurrent", "NoncurrentLiabilities",
    /^(?:total )?non ?current liabilities(?: net minority interest)?$/),
  totalLiabilities: role(BALANCE, "Total liabilities", "Liabilities", "Liabilities",
    /^(?:total )?liabilities(?: net minority interest)?$/),
  temporaryEquity: role(BALANCE, "Temporary equity", "TemporaryEquityCarryingAmountIncludingPortionAttributableToNoncontrollingInterests TemporaryEquityCarryingAmountAttributableToParent RedeemableNoncontrollingInterestEquityCarryingAmount", "",
    /^(?:total )?(?:(?:temporary|mezzanine) equity|(?:series \S+ )?convertible preferred.*|redeemable (?:non ?controlling|convertible|preferred|common).*)$/),
  retainedEarnings: role(BALANCE, "Retained earnings", "RetainedEarningsAccumulatedDeficit RetainedEarningsUnappropriated", "RetainedEarnings",
    /^(?:retained (?:earnings|deficit|profits?)|accumulated (?:deficit|earnings)|reinvested earnings)(?: accumulated deficit| retained earnings| deficit)?$/),
  equity: role(BALANCE, "Total stockholders' equity", "StockholdersEquity PartnersCapital MembersEquity", "EquityAttributableToOwnersOfParent",
    /^(?:total (?!liabilit)(?:\S+ ){0,6}?)?(?:stock|share)(?:holder|owner)s? (?:equity|deficit|funds)(?: deficit| equity| attributable to (?!non).*)?$|^(?:total )?equity attributable to (?!non).*$/),
  noncontrollingInterest: role(BALANCE, "Non-controlling interests", "MinorityInterest", "NoncontrollingInterests",
    /^(?:equity attributable to )?(?:non ?controlling|minority) interests?(?: in .*)?$/),
  totalEquity: role(BALANCE, "Total equity", "StockholdersEquityIncludingPortionAttributableToNoncontrollingInterest PartnersCapitalIncludingPortionAttributableToNoncontrollingInterest", "Equity",
    /^(?:total (?:owners? )?)?equity(?: deficit| gross minority interest)?$/),
  liabilitiesAndEquity: role(BALANCE, "Total liabilities and equity", "LiabilitiesAndStockholdersEquity", "EquityAndLiabilities",
    /^(?:total )?(?:liabilities\b(?!.*\b(?:excluding|(?:temporary|mezzanine|redeemable) equity$)).*\b(?:equity|deficit|deficiency|capital|net assets)|(?:\S+ )?(?:equity|capitalization) and liabilities)$/),
  netAssets: role(BALANCE, "Net assets", "", "",
    /^(?:total )?net assets$/),

  revenue: role(INCOME, "Revenue", "Revenues RevenueFromContractWithCustomerExcludingAssessedTax RevenueFromContractWithCustomerIncludingAssessedTax SalesRevenueNet SalesRevenueGoodsNet RevenuesNetOfInterestExpense", "Revenue RevenueFromContractsWithCustomers",
    /^(?:total )?(?:net )?(?:operating )?(?:revenues?|sales|turnover)(?: net)?$|^total income$/),
  costOfRevenue: role(INCOME, "Cost of goods sold", "CostOfRevenue CostOfGoodsAndServicesSold CostOfGoodsSold", "CostOfSales",
    /^(?:total )?(?:costs? of (?:net )?(?:revenues?|sales|(?:goods|products)(?: and services)?(?: sold)?)|cogs)$/),
  grossProfit: role(INCOME, "Gross profit", "GrossProfit", "GrossProfit",
    /^(?:total )?gross (?:profit|margin|loss)$/),
  researchAndDevelopment: role(INCOME, "Research and development", "ResearchAndDevelopmentExpense", "ResearchAndDevelopmentExpense",
    /^research and development(?: expenses?)?$/),
  sellingGeneralAdministrative: role(INCOME, "Selling, general and administrative", "SellingGeneralAndAdministrativeExpense", "SellingGeneralAndAdministrativeExpense",
    /^(?:selling general and administrative|sg and a)(?: expenses?)?$/),
  operatingExpenses: role(INCOME, "Operating expenses", "OperatingExpenses CostsAndExpenses", "OperatingExpense",
    /^(?:total )?operating (?:costs and )?expenses?$|^total costs and expenses$|^(?:total )?opex$/),
  totalExpenses: role(INCOME, "Total expenses", "", "",
    /^total expenses$/),
  operatingIncome: role(INCOME, "Operating income", "OperatingIncomeLoss", "ProfitLossFromOperatingActivities",
    /^(?:total |net )?(?:operating (?:income|profit|loss|earnings)|(?:income|profit|loss|earnings) from operations)$/),
  interestExpense: role(INCOME, "Interest expense", "InterestExpense InterestExpenseNonoperating InterestExpenseDebt", "FinanceCosts InterestExpense",
    /^(?:interest expenses?|finance costs?)(?: net)?$/),
  pretaxIncome: role(INCOME, "Income before tax", "IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments", "ProfitLossBeforeTax",
    /^(?:(?:net )?(?:income|earnings|profit|loss) (?:from continuing operations )?before (?:(?:provision|benefit) (?:for|from) )?(?:income )?tax.*|pre ?tax (?:income|profit|loss|earnings))$/),
  incomeTax: role(INCOME, "Income tax expense", "IncomeTaxExpenseBenefit", "IncomeTaxExpenseContinuingOperations",
    /^(?:total |less )?(?:(?:provision|benefit) (?:for|from) (?:income )?taxes|income tax(?:es)?(?: expense| provision| benefit)*|tax (?:provision|expense|charge|on profit)|taxation)$/),
  consolidatedNetIncome: role(INCOME, "Net income including non-controlling interests", "ProfitLoss", "ProfitLoss",
    /^(?:consolidated net (?:income|earnings|loss)|net (?:income|earnings|loss) (?:including|before(?: allocation to| attribution (?:to|of))?) (?:non ?controlling|minority) interests?)$/),
  noncontrollingIncome: role(INCOME, "Net income attributable to non-controlling interests", "NetIncomeLossAttributableToNoncontrollingInterest", "ProfitLossAttributableToNoncontrollingInterests",
    /^(?:less )?(?:net )?(?:income|earnings|loss|profit) attributable to (?:the )?(?:redeemable )?(?:non ?controlling|minority) interests?(?: net of tax)?$/),
  netIncomeToCommon: role(INCOME, "Net income available to common stockholders", "NetIncomeLossAvailableToCommonStockholdersBasic", "",
    /^net (?:income|earnings|loss) (?:(?:available|applicable|attributable) )?(?:to )?(?:\S+ ){0,5}?common(?: (?:stock|share)\w*)?$/),
  netIncome: role(INCOME, "Net income", "NetIncomeLoss", "ProfitLossAttributableToOwnersOfParent",
    /^(?:net(?: (?:income|earnings|loss|profit))+(?: for the (?:year|period))?|(?:profit|loss) for the (?:financial )?(?:year|period)|(?:net )?(?:profit|income) after tax(?:es|ation)?)(?: attributable to (?!.*\b(?:per|non ?controlling|minority)\b).*)?$/),
  epsBasic: role(INCOME, "Basic earnings per share", "EarningsPerShareBasic EarningsPerShareBasicAndDiluted", "BasicEarningsLossPerShare",
    /^(?=.*\bbasic\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b/),
  epsDiluted: role(INCOME, "Diluted earnings per share", "EarningsPerShareDiluted", "DilutedEarningsLossPerShare",
    /^(?=.*\bdiluted\b)(?!.*\b(?:shares|continuing|discontinued)\b).*\b(?:per (?:\S+ )?share|eps)\b/),
  sharesBasic: role(INCOME, "Weighted-average shares, basic", "WeightedAverageNumberOfSharesOutstandingBasic WeightedAverageNumberOfShareOutstandingBasicAndDiluted", "WeightedAverageShares",
    /^(?=.*\bbasic\b).*\bshares\b/),
  sharesDiluted: role(INCOME, "Weighted-average shares, diluted", "WeightedAverageNumberOfDilutedSharesOutstanding", "AdjustedWeightedAverageShares",
    /^(?=.*\bdilut(?:ed|ion)\b).*\bshares\b/),
  comprehensiveIncome: role("comprehensive-income", "Comprehensive income", "ComprehensiveIncomeNetOfTax ComprehensiveIncomeNetOfTaxIncludingPortionAttributableToNoncontrollingInterest", "ComprehensiveIncome",
    /^(?:total )?comprehensive (?:income|loss)$/),

  depreciation: role(CASH, "Depreciation and amortization", "DepreciationDepletionAndAmortization DepreciationAndAmortization DepreciationAmortizationAndAccretionNet Depreciation", "DepreciationAndAmortisationExpense AdjustmentsForDepreciationAndAmortisationExpense",
    /^(?:depreciation(?: depletion)?(?: and amorti[sz]ation)?(?: expenses?)?|d and a)$/),
  operatingCashFlow: role(CASH, "Net cash from operating activities", "NetCashProvidedByUsedInOperatingActivities NetCashProvidedByUsedInOperatingActivitiesContinuingOperations", "CashFlowsFromUsedInOperatingActivities",
    activities("operat(?:ing|ions)")),
  capitalExpenditures: role(CASH, "Capital expenditures", "PaymentsToAcquirePropertyPlantAndEquipment PaymentsToAcquireProductiveAssets", "PurchaseOfPropertyPlantAndEquipmentClassifiedAsInvestingActivities",
    /^(?:capital expenditures?|capex|(?:purchases? of|additions to|payments for(?: acquisition of)?) property(?: plant)? and equipment)$/),
  investingCashFlow: role(CASH, "Net cash from investing activities", "NetCashProvidedByUsedInInvestingActivities NetCashProvidedByUsedInInvestingActivitiesContinuingOperations", "CashFlowsFromUsedInInvestingActivities",
    activities("investing")),
  dividends: role(CASH, "Dividends paid", "PaymentsOfDividends PaymentsOfDividendsCommonStock", "DividendsPaidClassifiedAsFinancingActivities DividendsPaid",
    /^(?:less )?(?:payments? (?:of|for) )?(?:cash |common )*dividends(?: paid| declared)?(?: to (?:share|stock)holders)?$/),
  shareRepurchases: role(CASH, "Share repurchases", "PaymentsForRepurchaseOfCommonStock", "PaymentsToAcquireOrRedeemEntitysShares",
    /^(?:(?:re)?purchases? of (?:common|treasury) (?:stock|shares)|(?:share|(?:common |treasury )?stock) (?:re)?purchases?)$/),
  financingCashFlow: role(CASH, "Net cash from financing activities", "NetCashProvidedByUsedInFinancingActivities NetCashProvidedByUsedInFinancingActivitiesContinuingOperations", "CashFlowsFromUsedInFinancingActivities",
    activities("financing")),
  exchangeEffect: role(CASH, "Effect of exchange rates on cash", "EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents EffectOfExchangeRateOnCashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsIncludingDisposalGroupAndDiscontinuedOperations EffectOfExchangeRateOnCashAndCashEquivalents EffectOfExchangeRateOnCash", "EffectOfExchangeRateChangesOnCashAndCashEquivalents",
    /^(?:net )?(?:effects?|impact) of .*(?:exchange|currency)|^(?:foreign )?(?:currency|exchange).* (?:effects?|on cash)\b/),
  openingCash: role(CASH, "Cash at beginning of period", "", "",
    /^(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\b(?:beginning|start)\b.*|(?:beginning|opening) (?:of (?:the )?(?:year|period) )?cash\b.*)$/),
  closingCash: role(CASH, "Cash at end of period", "", "",
    /^(?!.*\b(?:less|discontinued|held for sale)\b)(?:(?:total )?cash\b.*\bend(?:ing)?\b.*|(?:end(?:ing)?|closing) (?:of (?:the )?(?:year|period) )?cash\b.*)$/),
  netChangeInCash: role(CASH, "Net change in cash", "CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect CashAndCashEquivalentsPeriodIncreaseDecrease CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseExcludingExchangeRateEffect CashAndCashEquivalentsPeriodIncreaseDecreaseExcludingExchangeRateEffect CashPeriodIncreaseDecrease", "IncreaseDecreaseInCashAndCashEquivalents IncreaseDecreaseInCashAndCashEquivalentsBeforeEffectOfExchangeRateChanges",
    /^(?:net |total )?(?:(?:increase|decrease|changes?|or) )+in (?:total )?cash\b(?! (?:collateral|surrender|overdraft))|^net cash (?:flow|increase|decrease|change)$/),
} as const satisfies Record<string, RoleDefinition>;

/** What a line means, whatever its filer calls it. */
export type Role = keyof typeof ROLES;
