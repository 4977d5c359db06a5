/** Correct statements as people type or export them. */
export const PRINTED: Readonly<Record<string, string>> = {
  "one-column.csv": `Balance sheet,2025
Cash,2140
Accounts receivable,1865
Inventories,1339
Total current assets,5344
Property and equipment,3308
Total assets,8652
Accounts payable,1217
Loan,2933
Total liabilities,4150
Share capital,1500
Retained earnings,3002
Total equity,4502
Total liabilities and equity,8652`,
  "income.md": `| | 2025 |
|---|--:|
| Revenue | $64,219 |
| Cost of sales | 41,866 |
| **Gross profit** | **22,353** |
| Research and development | 5,210 |
| Sales and marketing | 7,344 |
| General and administrative | 3,573 |
| **Operating income** | **6,226** |
| Interest expense | (415) |
| Income before taxes | 5,811 |
| Income taxes | 1,527 |
| **Net income** | **$4,284** |`,
  "quickbooks.csv": `Larkspur Landscaping
Profit and Loss
January - December 2025
,Total
Income,
   Design income,"2,250.00"
   Landscaping Services,"1,477.50"
      Job Materials,736.47
      Labor,300.25
   Total Landscaping Services,"$2,514.22"
   Pest Control,110.00
Total Income,"$4,874.22"
Cost of Goods Sold,
   Supplies,405.00
Total Cost of Goods Sold,$405.00
Gross Profit,"$4,469.22"
Expenses,
   Advertising,74.86
   Insurance,241.23
   Rent or Lease,900.00
Total Expenses,"$1,216.09"
Net Operating Income,"$3,253.13"
Other Expenses,
   Miscellaneous,916.00
Total Other Expenses,$916.00
Net Other Income,-$916.00
Net Income,"$2,337.13"`,
  "xero.csv": `Balance Sheet
Tern Studio Ltd
As at 31 March 2025
Account,31 Mar 2025
Assets,
Bank,
Business Account,17602.54
Savings,6878.28
Total Bank,24480.82
Current Assets,
Accounts Receivable,9194.51
Prepayments,1210.00
Total Current Assets,10404.51
Fixed Assets,
Office Equipment,4698.28
Less Accumulated Depreciation,-825.00
Total Fixed Assets,3873.28
Total Assets,38758.61
Liabilities,
Current Liabilities,
Accounts Payable,8386.76
VAT,2418.03
Total Current Liabilities,10804.79
Total Liabilities,10804.79
Net Assets,27953.82
Equity,
Current Year Earnings,11249.17
Retained Earnings,16704.65
Total Equity,27953.82`,
  "budget.csv": `Department budget 2025,Budget,Actual,Variance,Variance %
Salaries,412000,425310,-13310,-3.2%
Rent,96000,94750,1250,1.3%
Travel,28500,19842,8658,30.4%
Software,41200,44967,-3767,-9.1%
Total,577700,584869,-7169,-1.2%`,
  "trial-balance.csv": `Trial balance at 31 December 2025,Debit,Credit
Cash,12480,
Accounts receivable,8352,
Equipment,24773,
Accounts payable,,9084
Capital,,30295
Sales,,64219
Purchases,41866,
Wages,16127,
Total,103598,103598`,
  "uk.csv": `Balance sheet as at 31 March 2025,Note,2025 £,2024 £
Fixed assets,,,
Intangible assets,4,"12,400","15,500"
Tangible assets,5,"184,312","171,906"
,,"196,712","187,406"
Current assets,,,
Stocks,,"41,275","38,114"
Debtors,6,"96,530","88,207"
Cash at bank and in hand,,"23,861","31,449"
,,"161,666","157,770"
Creditors: amounts falling due within one year,7,"(104,219)","(99,863)"
Net current assets,,"57,447","57,907"
Total assets less current liabilities,,"254,159","245,313"
Creditors: amounts falling due after more than one year,8,"(62,500)","(75,000)"
Net assets,,"191,659","170,313"
Capital and reserves,,,
Called up share capital,,"1,000","1,000"
Profit and loss account,,"190,659","169,313"
Shareholders' funds,,"191,659","170,313"`,
  "ifrs.md": `## Statement of profit or loss

| €m | 2025 | 2024 |
|---|---|---|
| Revenue | 8,412 | 7,935 |
| Cost of sales | (5,127) | (4,906) |
| Gross profit | 3,285 | 3,029 |
| Distribution costs | (1,043) | (987) |
| Administrative expenses | (896) | (851) |
| Operating profit | 1,346 | 1,191 |
| Finance costs | (158) | (171) |
| Profit before tax | 1,188 | 1,020 |
| Taxation | (297) | (262) |
| Profit from continuing operations | 891 | 758 |
| Loss from discontinued operations | (64) | – |
| Profit for the year | 827 | 758 |
| Attributable to: | | |
| Owners of the parent | 786 | 723 |
| Non-controlling interests | 41 | 35 |

## Statement of financial position

| €m | 2025 | 2024 |
|---|---|---|
| Non-current assets | 6,914 | 6,602 |
| Current assets | 3,127 | 2,871 |
| Assets held for sale | 215 | – |
| Total assets | 10,256 | 9,473 |
| Current liabilities | (2,308) | (2,144) |
| Non-current liabilities | (3,391) | (3,276) |
| Total liabilities | (5,699) | (5,420) |
| Net assets | 4,557 | 4,053 |
| Share capital | 1,250 | 1,215 |
| Reserves | 3,089 | 2,644 |
| Non-controlling interests | 218 | 194 |
| Total equity | 4,557 | 4,053 |`,
  "bank.csv": `Statement of income,2025,2024
Interest on loans,48213,44107
Interest on securities,9354,8812
Total interest income,57567,52919
Interest on deposits,17426,14380
Interest on borrowings,3118,2764
Total interest expense,20544,17144
Net interest income,37023,35775
Provision for credit losses,2150,1725
Net interest income after provision,34873,34050
Noninterest income,8461,7993
Noninterest expense,27319,26544
Income before income taxes,16015,15499
Income tax expense,3363,3255
Net income,12652,12244`,
  "insurer.csv": `Statement of income,2025
Net premiums written,45361
Increase in unearned premiums,-1649
Net premiums earned,43712
Net investment income,4937
Net realized losses,-607
Total revenues,48042
Losses and loss expenses,24100
Policy acquisition costs,8259
Administrative expenses,4007
Total expenses,36366
Income before income tax,11676
Income tax expense,2511
Net income,9165`,
  "non-profit.csv": `Statement of activities 2025,Without donor restrictions,With donor restrictions,Total
Contributions,412380,96500,508880
Program fees,138214,0,138214
Net assets released from restrictions,71250,-71250,0
Total revenue and support,621844,25250,647094
Program services,468903,0,468903
Management and general,82117,0,82117
Fundraising,39462,0,39462
Total expenses,590482,0,590482
Change in net assets,31362,25250,56612
"Net assets, beginning of year",284771,113400,398171
"Net assets, end of year",316133,138650,454783`,
  "direct-method.csv": `Statement of cash flows,2025
Receipts from customers,63771
Payments to suppliers,-41386
Payments to employees,-13987
Income taxes paid,-1527
Net cash from operating activities,6871
Purchase of equipment,-3754
Sale of equipment,313
Net cash used in investing activities,-3441
Loan repaid,-665
Dividends paid,-1200
Net cash used in financing activities,-1865
Net increase in cash,1565
Cash at beginning of year,10915
Cash at end of year,12480`,
  "german.csv": `Bilanz;31.12.2025;31.12.2024
Sachanlagen;184.312,50;171.906,10
Finanzanlagen;12.400,00;15.500,00
Summe Anlagevermögen;196.712,50;187.406,10
Vorräte;41.275,35;38.114,80
Forderungen;96.530,12;88.207,45
Summe Umlaufvermögen;137.805,47;126.322,25
Summe Aktiva;334.517,97;313.728,35
Eigenkapital;191.659,20;170.313,05
Rückstellungen;38.640,00;43.552,00
Verbindlichkeiten;104.218,77;99.863,30
Summe Passiva;334.517,97;313.728,35`,
  "quarter.md": `## Statements of operations

| | Three months ended June 30, 2025 | Three months ended June 30, 2024 | Six months ended June 30, 2025 | Six months ended June 30, 2024 |
|---|---|---|---|---|
| Revenue | 16,420 | 14,871 | 31,905 | 28,964 |
| Costs and expenses | 14,733 | 13,518 | 28,810 | 26,457 |
| Income before income taxes | 1,687 | 1,353 | 3,095 | 2,507 |
| Income taxes | 405 | 331 | 748 | 612 |
| Net income | 1,282 | 1,022 | 2,347 | 1,895 |
| Less: net income attributable to noncontrolling interests | 57 | 44 | 103 | 86 |
| Net income attributable to the company | 1,225 | 978 | 2,244 | 1,809 |

## Statements of cash flows

| | Six months ended June 30, 2025 | Six months ended June 30, 2024 |
|---|---|---|
| Net income | 2,347 | 1,895 |
| Depreciation | 1,070 | 992 |
| Net cash provided by operating activities | 3,417 | 2,887 |
| Net cash used in investing activities | (1,720) | (1,438) |
| Net cash used in financing activities | (932) | (919) |
| Net increase in cash and restricted cash | 765 | 530 |
| Cash and restricted cash, beginning of period | 11,330 | 10,655 |
| Cash and restricted cash, end of period | 12,095 | 11,185 |

## Balance sheets

| | June 30, 2025 | December 31, 2024 |
|---|---|---|
| Cash | 11,652 | 10,915 |
| Restricted cash | 443 | 415 |
| Other assets | 38,174 | 37,009 |
| Total assets | 50,269 | 48,339 |
| Total liabilities | 22,914 | 23,079 |
| Redeemable noncontrolling interests | 520 | 500 |
| Total stockholders' equity | 25,904 | 23,912 |
| Noncontrolling interests | 931 | 848 |
| Total equity | 26,835 | 24,760 |
| Total liabilities and equity | 50,269 | 48,339 |`,
  "summary.md": `| Financial highlights | 2025 | 2024 | 2023 |
|---|---|---|---|
| Revenue | 64,219 | 58,730 | 55,102 |
| Operating income | 6,226 | 4,989 | 4,410 |
| Net income | 4,699 | 3,791 | 3,268 |
| Cash | 12,480 | 10,915 | 10,270 |
| Total assets | 51,778 | 48,339 | 46,027 |
| Long-term debt | 14,250 | 15,100 | 16,000 |
| Total equity | 28,444 | 24,760 | 21,907 |`,
  "months.csv": `Cash flow forecast,Jan 2025,Feb 2025,Mar 2025,Apr 2025
Opening balance,5200,6115,5873,7391
Sales,8430,7912,9655,9120
Total receipts,8430,7912,9655,9120
Wages,4800,4850,4925,4960
Suppliers,2715,3304,3212,2987
Total payments,7515,8154,8137,7947
Net cash flow,915,-242,1518,1173
Closing balance,6115,5873,7391,8564`,
  "with-equity.md": `## Balance sheet

| | December 31, 2025 | December 31, 2024 |
|---|---|---|
| Total assets | 51,778 | 48,339 |
| Total liabilities | 23,334 | 23,579 |
| Common stock | 7,310 | 7,125 |
| Retained earnings | 21,134 | 17,635 |
| Total stockholders' equity | 28,444 | 24,760 |

## Income statement

| | 2025 |
|---|---|
| Revenue | 64,219 |
| Total expenses | 59,520 |
| Net income | 4,699 |

## Statement of changes in equity

| | Common stock | Retained earnings | Total |
|---|---|---|---|
| Balance at December 31, 2024 | 7,125 | 17,635 | 24,760 |
| Net income | | 4,699 | 4,699 |
| Stock issued | 185 | | 185 |
| Dividends | | (1,200) | (1,200) |
| Balance at December 31, 2025 | 7,310 | 21,134 | 28,444 |`,
  "textbook.md": `## Income statement for the year ended December 31, 2025

| | |
|---|---|
| Service revenue | 85,400 |
| Salaries expense | 41,250 |
| Rent expense | 12,600 |
| Total expenses | 53,850 |
| Net income | 31,550 |

## Statement of retained earnings for the year ended December 31, 2025

| | |
|---|---|
| Retained earnings, January 1 | 18,720 |
| Add: Net income | 31,550 |
| Less: Dividends | 9,500 |
| Retained earnings, December 31 | 40,770 |

## Balance sheet at December 31, 2025

| | |
|---|---|
| Cash | 27,315 |
| Equipment | 46,900 |
| Total assets | 74,215 |
| Accounts payable | 8,445 |
| Common stock | 25,000 |
| Retained earnings | 40,770 |
| Total liabilities and equity | 74,215 |`,
};
