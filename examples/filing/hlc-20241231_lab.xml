<?xml version="1.0" encoding="UTF-8"?>
<linkbase xmlns="http://www.xbrl.org/2003/linkbase" xmlns:xlink="http://www.w3.org/1999/xlink">
  <labelLink xlink:type="extended" xlink:role="http://www.xbrl.org/2003/role/link">
    <loc xlink:type="locator" xlink:label="CashAndCashEquivalentsAtCarryingValue" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CashAndCashEquivalentsAtCarryingValue"/>
    <loc xlink:type="locator" xlink:label="AccountsReceivableNetCurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_AccountsReceivableNetCurrent"/>
    <loc xlink:type="locator" xlink:label="InventoryNet" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_InventoryNet"/>
    <loc xlink:type="locator" xlink:label="AssetsCurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_AssetsCurrent"/>
    <loc xlink:type="locator" xlink:label="PropertyPlantAndEquipmentNet" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_PropertyPlantAndEquipmentNet"/>
    <loc xlink:type="locator" xlink:label="Assets" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_Assets"/>
    <loc xlink:type="locator" xlink:label="AccountsPayableCurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_AccountsPayableCurrent"/>
    <loc xlink:type="locator" xlink:label="AccruedLiabilitiesCurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_AccruedLiabilitiesCurrent"/>
    <loc xlink:type="locator" xlink:label="LiabilitiesCurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_LiabilitiesCurrent"/>
    <loc xlink:type="locator" xlink:label="LongTermDebtNoncurrent" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_LongTermDebtNoncurrent"/>
    <loc xlink:type="locator" xlink:label="Liabilities" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_Liabilities"/>
    <loc xlink:type="locator" xlink:label="CommonStocksIncludingAdditionalPaidInCapital" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CommonStocksIncludingAdditionalPaidInCapital"/>
    <loc xlink:type="locator" xlink:label="RetainedEarningsAccumulatedDeficit" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_RetainedEarningsAccumulatedDeficit"/>
    <loc xlink:type="locator" xlink:label="StockholdersEquity" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_StockholdersEquity"/>
    <loc xlink:type="locator" xlink:label="LiabilitiesAndStockholdersEquity" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_LiabilitiesAndStockholdersEquity"/>
    <loc xlink:type="locator" xlink:label="Revenues" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_Revenues"/>
    <loc xlink:type="locator" xlink:label="CostOfRevenue" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CostOfRevenue"/>
    <loc xlink:type="locator" xlink:label="GrossProfit" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_GrossProfit"/>
    <loc xlink:type="locator" xlink:label="ResearchAndDevelopmentExpense" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_ResearchAndDevelopmentExpense"/>
    <loc xlink:type="locator" xlink:label="SellingGeneralAndAdministrativeExpense" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_SellingGeneralAndAdministrativeExpense"/>
    <loc xlink:type="locator" xlink:label="OperatingExpenses" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_OperatingExpenses"/>
    <loc xlink:type="locator" xlink:label="OperatingIncomeLoss" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_OperatingIncomeLoss"/>
    <loc xlink:type="locator" xlink:label="InterestExpenseNonoperating" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_InterestExpenseNonoperating"/>
    <loc xlink:type="locator" xlink:label="IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest"/>
    <loc xlink:type="locator" xlink:label="IncomeTaxExpenseBenefit" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncomeTaxExpenseBenefit"/>
    <loc xlink:type="locator" xlink:label="NetIncomeLoss" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_NetIncomeLoss"/>
    <loc xlink:type="locator" xlink:label="EarningsPerShareBasic" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_EarningsPerShareBasic"/>
    <loc xlink:type="locator" xlink:label="WeightedAverageNumberOfSharesOutstandingBasic" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_WeightedAverageNumberOfSharesOutstandingBasic"/>
    <loc xlink:type="locator" xlink:label="Depreciation" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_Depreciation"/>
    <loc xlink:type="locator" xlink:label="ShareBasedCompensation" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_ShareBasedCompensation"/>
    <loc xlink:type="locator" xlink:label="IncreaseDecreaseInAccountsReceivable" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncreaseDecreaseInAccountsReceivable"/>
    <loc xlink:type="locator" xlink:label="IncreaseDecreaseInInventories" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncreaseDecreaseInInventories"/>
    <loc xlink:type="locator" xlink:label="IncreaseDecreaseInAccountsPayable" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncreaseDecreaseInAccountsPayable"/>
    <loc xlink:type="locator" xlink:label="IncreaseDecreaseInAccruedLiabilities" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_IncreaseDecreaseInAccruedLiabilities"/>
    <loc xlink:type="locator" xlink:label="NetCashProvidedByUsedInOperatingActivities" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_NetCashProvidedByUsedInOperatingActivities"/>
    <loc xlink:type="locator" xlink:label="PaymentsToAcquirePropertyPlantAndEquipment" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_PaymentsToAcquirePropertyPlantAndEquipment"/>
    <loc xlink:type="locator" xlink:label="NetCashProvidedByUsedInInvestingActivities" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_NetCashProvidedByUsedInInvestingActivities"/>
    <loc xlink:type="locator" xlink:label="RepaymentsOfLongTermDebt" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_RepaymentsOfLongTermDebt"/>
    <loc xlink:type="locator" xlink:label="PaymentsOfDividends" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_PaymentsOfDividends"/>
    <loc xlink:type="locator" xlink:label="NetCashProvidedByUsedInFinancingActivities" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_NetCashProvidedByUsedInFinancingActivities"/>
    <loc xlink:type="locator" xlink:label="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect"/>
    <loc xlink:type="locator" xlink:label="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents"/>
    <loc xlink:type="locator" xlink:label="AdjustmentsToAdditionalPaidInCapitalSharebasedCompensationRequisiteServicePeriodRecognitionValue" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_AdjustmentsToAdditionalPaidInCapitalSharebasedCompensationRequisiteServicePeriodRecognitionValue"/>
    <loc xlink:type="locator" xlink:label="DividendsCommonStockCash" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_DividendsCommonStockCash"/>
    <loc xlink:type="locator" xlink:label="InventoryRawMaterials" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_InventoryRawMaterials"/>
    <loc xlink:type="locator" xlink:label="InventoryWorkInProcess" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_InventoryWorkInProcess"/>
    <loc xlink:type="locator" xlink:label="InventoryFinishedGoods" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_InventoryFinishedGoods"/>
    <loc xlink:type="locator" xlink:label="ProductMember" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_ProductMember"/>
    <loc xlink:type="locator" xlink:label="ServiceMember" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_ServiceMember"/>
    <loc xlink:type="locator" xlink:label="CommonStockIncludingAdditionalPaidInCapitalMember" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_CommonStockIncludingAdditionalPaidInCapitalMember"/>
    <loc xlink:type="locator" xlink:label="RetainedEarningsMember" xlink:href="https://xbrl.fasb.org/us-gaap/2024/elts/us-gaap-2024.xsd#us-gaap_RetainedEarningsMember"/>
    <label xlink:type="resource" xlink:label="CashAndCashEquivalentsAtCarryingValue_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Cash and cash equivalents</label>
    <label xlink:type="resource" xlink:label="AccountsReceivableNetCurrent_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Accounts receivable</label>
    <label xlink:type="resource" xlink:label="InventoryNet_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Inventories</label>
    <label xlink:type="resource" xlink:label="InventoryNet_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total inventories</label>
    <label xlink:type="resource" xlink:label="AssetsCurrent_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total current assets</label>
    <label xlink:type="resource" xlink:label="PropertyPlantAndEquipmentNet_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Property, plant and equipment, net</label>
    <label xlink:type="resource" xlink:label="Assets_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total assets</label>
    <label xlink:type="resource" xlink:label="AccountsPayableCurrent_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Accounts payable</label>
    <label xlink:type="resource" xlink:label="AccruedLiabilitiesCurrent_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Accrued liabilities</label>
    <label xlink:type="resource" xlink:label="LiabilitiesCurrent_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total current liabilities</label>
    <label xlink:type="resource" xlink:label="LongTermDebtNoncurrent_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Long-term debt</label>
    <label xlink:type="resource" xlink:label="Liabilities_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total liabilities</label>
    <label xlink:type="resource" xlink:label="CommonStocksIncludingAdditionalPaidInCapital_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Common stock and paid-in capital</label>
    <label xlink:type="resource" xlink:label="RetainedEarningsAccumulatedDeficit_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Retained earnings</label>
    <label xlink:type="resource" xlink:label="StockholdersEquity_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total stockholders' equity</label>
    <label xlink:type="resource" xlink:label="StockholdersEquity_label" xlink:role="http://www.xbrl.org/2003/role/periodStartLabel" xml:lang="en-US">Beginning balance</label>
    <label xlink:type="resource" xlink:label="StockholdersEquity_label" xlink:role="http://www.xbrl.org/2003/role/periodEndLabel" xml:lang="en-US">Ending balance</label>
    <label xlink:type="resource" xlink:label="LiabilitiesAndStockholdersEquity_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total liabilities and stockholders' equity</label>
    <label xlink:type="resource" xlink:label="Revenues_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total revenue</label>
    <label xlink:type="resource" xlink:label="CostOfRevenue_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Cost of revenue</label>
    <label xlink:type="resource" xlink:label="GrossProfit_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Gross profit</label>
    <label xlink:type="resource" xlink:label="ResearchAndDevelopmentExpense_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Research and development</label>
    <label xlink:type="resource" xlink:label="SellingGeneralAndAdministrativeExpense_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Selling, general and administrative</label>
    <label xlink:type="resource" xlink:label="OperatingExpenses_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Total operating expenses</label>
    <label xlink:type="resource" xlink:label="OperatingIncomeLoss_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Operating income</label>
    <label xlink:type="resource" xlink:label="InterestExpenseNonoperating_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Interest expense</label>
    <label xlink:type="resource" xlink:label="IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Income before income taxes</label>
    <label xlink:type="resource" xlink:label="IncomeTaxExpenseBenefit_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Income tax expense</label>
    <label xlink:type="resource" xlink:label="NetIncomeLoss_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Net income</label>
    <label xlink:type="resource" xlink:label="NetIncomeLoss_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Net income</label>
    <label xlink:type="resource" xlink:label="EarningsPerShareBasic_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Basic earnings per share</label>
    <label xlink:type="resource" xlink:label="WeightedAverageNumberOfSharesOutstandingBasic_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Weighted-average shares, basic</label>
    <label xlink:type="resource" xlink:label="Depreciation_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Depreciation</label>
    <label xlink:type="resource" xlink:label="ShareBasedCompensation_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Share-based compensation</label>
    <label xlink:type="resource" xlink:label="IncreaseDecreaseInAccountsReceivable_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Increase in accounts receivable</label>
    <label xlink:type="resource" xlink:label="IncreaseDecreaseInInventories_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Increase in inventories</label>
    <label xlink:type="resource" xlink:label="IncreaseDecreaseInAccountsPayable_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Increase in accounts payable</label>
    <label xlink:type="resource" xlink:label="IncreaseDecreaseInAccruedLiabilities_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Increase in accrued liabilities</label>
    <label xlink:type="resource" xlink:label="NetCashProvidedByUsedInOperatingActivities_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Net cash provided by operating activities</label>
    <label xlink:type="resource" xlink:label="PaymentsToAcquirePropertyPlantAndEquipment_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Purchases of property, plant and equipment</label>
    <label xlink:type="resource" xlink:label="NetCashProvidedByUsedInInvestingActivities_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Net cash used in investing activities</label>
    <label xlink:type="resource" xlink:label="RepaymentsOfLongTermDebt_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Repayments of debt</label>
    <label xlink:type="resource" xlink:label="PaymentsOfDividends_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Dividends paid</label>
    <label xlink:type="resource" xlink:label="NetCashProvidedByUsedInFinancingActivities_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Net cash used in financing activities</label>
    <label xlink:type="resource" xlink:label="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect_label" xlink:role="http://www.xbrl.org/2003/role/totalLabel" xml:lang="en-US">Net increase in cash</label>
    <label xlink:type="resource" xlink:label="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents_label" xlink:role="http://www.xbrl.org/2003/role/periodStartLabel" xml:lang="en-US">Cash at beginning of year</label>
    <label xlink:type="resource" xlink:label="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents_label" xlink:role="http://www.xbrl.org/2003/role/periodEndLabel" xml:lang="en-US">Cash at end of year</label>
    <label xlink:type="resource" xlink:label="AdjustmentsToAdditionalPaidInCapitalSharebasedCompensationRequisiteServicePeriodRecognitionValue_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Share-based compensation</label>
    <label xlink:type="resource" xlink:label="DividendsCommonStockCash_label" xlink:role="http://www.xbrl.org/2009/role/negatedLabel" xml:lang="en-US">Dividends declared</label>
    <label xlink:type="resource" xlink:label="InventoryRawMaterials_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Raw materials</label>
    <label xlink:type="resource" xlink:label="InventoryWorkInProcess_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Work in process</label>
    <label xlink:type="resource" xlink:label="InventoryFinishedGoods_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Finished goods</label>
    <label xlink:type="resource" xlink:label="ProductMember_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Products</label>
    <label xlink:type="resource" xlink:label="ServiceMember_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Services</label>
    <label xlink:type="resource" xlink:label="CommonStockIncludingAdditionalPaidInCapitalMember_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Common stock and paid-in capital</label>
    <label xlink:type="resource" xlink:label="RetainedEarningsMember_label" xlink:role="http://www.xbrl.org/2003/role/terseLabel" xml:lang="en-US">Retained earnings</label>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CashAndCashEquivalentsAtCarryingValue" xlink:to="CashAndCashEquivalentsAtCarryingValue_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="AccountsReceivableNetCurrent" xlink:to="AccountsReceivableNetCurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="InventoryNet" xlink:to="InventoryNet_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="AssetsCurrent" xlink:to="AssetsCurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="PropertyPlantAndEquipmentNet" xlink:to="PropertyPlantAndEquipmentNet_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="Assets" xlink:to="Assets_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="AccountsPayableCurrent" xlink:to="AccountsPayableCurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="AccruedLiabilitiesCurrent" xlink:to="AccruedLiabilitiesCurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="LiabilitiesCurrent" xlink:to="LiabilitiesCurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="LongTermDebtNoncurrent" xlink:to="LongTermDebtNoncurrent_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="Liabilities" xlink:to="Liabilities_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CommonStocksIncludingAdditionalPaidInCapital" xlink:to="CommonStocksIncludingAdditionalPaidInCapital_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="RetainedEarningsAccumulatedDeficit" xlink:to="RetainedEarningsAccumulatedDeficit_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="StockholdersEquity" xlink:to="StockholdersEquity_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="LiabilitiesAndStockholdersEquity" xlink:to="LiabilitiesAndStockholdersEquity_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="Revenues" xlink:to="Revenues_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CostOfRevenue" xlink:to="CostOfRevenue_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="GrossProfit" xlink:to="GrossProfit_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="ResearchAndDevelopmentExpense" xlink:to="ResearchAndDevelopmentExpense_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="SellingGeneralAndAdministrativeExpense" xlink:to="SellingGeneralAndAdministrativeExpense_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="OperatingExpenses" xlink:to="OperatingExpenses_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="OperatingIncomeLoss" xlink:to="OperatingIncomeLoss_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="InterestExpenseNonoperating" xlink:to="InterestExpenseNonoperating_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest" xlink:to="IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncomeTaxExpenseBenefit" xlink:to="IncomeTaxExpenseBenefit_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="NetIncomeLoss" xlink:to="NetIncomeLoss_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="EarningsPerShareBasic" xlink:to="EarningsPerShareBasic_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="WeightedAverageNumberOfSharesOutstandingBasic" xlink:to="WeightedAverageNumberOfSharesOutstandingBasic_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="Depreciation" xlink:to="Depreciation_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="ShareBasedCompensation" xlink:to="ShareBasedCompensation_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncreaseDecreaseInAccountsReceivable" xlink:to="IncreaseDecreaseInAccountsReceivable_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncreaseDecreaseInInventories" xlink:to="IncreaseDecreaseInInventories_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncreaseDecreaseInAccountsPayable" xlink:to="IncreaseDecreaseInAccountsPayable_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="IncreaseDecreaseInAccruedLiabilities" xlink:to="IncreaseDecreaseInAccruedLiabilities_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="NetCashProvidedByUsedInOperatingActivities" xlink:to="NetCashProvidedByUsedInOperatingActivities_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="PaymentsToAcquirePropertyPlantAndEquipment" xlink:to="PaymentsToAcquirePropertyPlantAndEquipment_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="NetCashProvidedByUsedInInvestingActivities" xlink:to="NetCashProvidedByUsedInInvestingActivities_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="RepaymentsOfLongTermDebt" xlink:to="RepaymentsOfLongTermDebt_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="PaymentsOfDividends" xlink:to="PaymentsOfDividends_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="NetCashProvidedByUsedInFinancingActivities" xlink:to="NetCashProvidedByUsedInFinancingActivities_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect" xlink:to="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsPeriodIncreaseDecreaseIncludingExchangeRateEffect_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents" xlink:to="CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="AdjustmentsToAdditionalPaidInCapitalSharebasedCompensationRequisiteServicePeriodRecognitionValue" xlink:to="AdjustmentsToAdditionalPaidInCapitalSharebasedCompensationRequisiteServicePeriodRecognitionValue_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="DividendsCommonStockCash" xlink:to="DividendsCommonStockCash_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="InventoryRawMaterials" xlink:to="InventoryRawMaterials_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="InventoryWorkInProcess" xlink:to="InventoryWorkInProcess_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="InventoryFinishedGoods" xlink:to="InventoryFinishedGoods_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="ProductMember" xlink:to="ProductMember_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="ServiceMember" xlink:to="ServiceMember_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="CommonStockIncludingAdditionalPaidInCapitalMember" xlink:to="CommonStockIncludingAdditionalPaidInCapitalMember_label"/>
    <labelArc xlink:type="arc" xlink:arcrole="http://www.xbrl.org/2003/arcrole/concept-label" xlink:from="RetainedEarningsMember" xlink:to="RetainedEarningsMember_label"/>
  </labelLink>
</linkbase>
