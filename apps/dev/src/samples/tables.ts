/** A table from lines of `label | figure | figure`. The first line has the title and the column headings. */
export function table(text: string, extra: object = {}): object {
  const [[title, ...columns] = [], ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  return {
    title,
    columns,
    rows: rows.map(([label, ...cells]) => [label, ...cells.map((cell) => cell || null)]),
    ...extra,
  };
}

/** Tables that add up. Each figure with a star is in some sum, and each other figure is in none. */
export const FOOTED: Readonly<Record<string, string>> = {
  "nested subtotals": `
    Balance sheet | 2025 | 2024
    Current assets:
    Cash | *1,248 | *1,091
    Receivables | *835 | *790
    Total current assets | *2,083 | *1,881
    Equipment | *2,477 | *2,347
    Goodwill | *612 | *655
    Total assets | *5,172 | *4,883`,
  "a part that is printed under its total": `
    Equity | 2025 | 2024
    Common stock | *4,008 | *4,007
    Paid-in capital | *61,697 | *61,118
    Retained earnings | *64,614 | *57,309
    Total equity | *131,596 | *123,758
    Preferred stock | *1,277 | *1,324`,
  "unlabelled totals and a line to deduct": `
    Equipment | 2025 | 2024
    Machinery | *16,372 | *13,558
    Buildings | *9,505 | *7,751
    | *25,877 | *21,309
    Less accumulated depreciation | *7,057 | *5,041
    | *18,820 | *16,268`,
  "costs printed positive, with percentages and per-share lines between": `
    Income statement | 2025 | 2024
    Revenue | *64,219 | *58,730
    Cost of sales | *41,866 | *38,912
    Gross profit | *22,353 | *19,818
    Gross margin | 34.8% | 33.7%
    Selling expenses | *13,987 | *12,844
    Interest income | *412 | *365
    Interest expense | *1,140 | *985
    Income before income taxes | *7,638 | *6,354
    Income tax expense | *1,527 | *1,198
    Net income | *6,111 | *5,156
    Basic earnings per share | 1.88 | 1.53`,
  "labels in another language": `
    Rechnung | 2025 | 2024 | 2023
    Umsatz | *64,219 | *58,730 | *51,377
    Material | *21,866 | *18,912 | *17,004
    Personal | *19,431 | *18,205 | *16,158
    Ergebnis | *22,922 | *21,613 | *18,215`,
  "a running total with a plain label": `
    Statement of profit or loss | 2025 | 2024
    Profit before tax | *11,884 | *10,207
    Taxation | *(2,973) | *(2,621)
    Profit from continuing operations | *8,911 | *7,586
    Discontinued operations | *(1,647) | *(1,112)
    Profit for the year | *7,264 | *6,474`,
  "a memo line": `
    Borrowings | 2025 | 2024
    Bank loans | *4,318 | *3,977
    of which secured | 1,206 | 1,163
    Bonds | *7,452 | *6,891
    Total borrowings | *11,770 | *10,868`,
  "a total above its parts": `
    Sales | 2025 | 2024 | 2023
    Total sales | *9,631 | *8,875 | *8,102
    Americas | *4,712 | *4,306 | *3,955
    Europe | *3,108 | *2,947 | *2,671
    Asia | *1,811 | *1,622 | *1,476`,
  "a section of one line": `
    Cash flows | 2025 | 2024
    Investing activities:
    Capital expenditures | *(3,754) | *(3,101)
    Net cash used in investing activities | *(3,754) | *(3,101)`,
  "opening cash far above closing cash": `
    Cash flows | 2025 | 2024
    Cash at beginning of year | *10,915 | *9,872
    Net income | *4,699 | *3,791
    Depreciation | *2,172 | *1,568
    Net cash provided by operating activities | *6,871 | *5,359
    Capital expenditures | *(3,754) | *(3,101)
    Sale of equipment | *313 | *225
    Net cash used in investing activities | *(3,441) | *(2,876)
    Net increase in cash | *3,430 | *2,483
    Cash at end of year | *14,345 | *12,355
    Interest paid | 522 | 487`,
  "a roll-forward in one column": `
    Warranty reserve | Amount
    Balance at December 31, 2023 | *3,505
    Provisions | *2,333
    Claims paid | *(1,225)
    Balance at December 31, 2024 | *4,613
    Provisions | *2,871
    Claims paid | *(1,964)
    Balance at December 31, 2025 | *5,520`,
  "a schedule in one column": `
    Maturities | Amount
    2026 | *1,892
    2027 | *1,431
    2028 | *1,206
    Thereafter | *2,820
    Total | *7,349`,
  "a trial balance": `
    Trial balance | Debit | Credit
    Cash | *2,480 |
    Equipment | *4,773 |
    Payables | | *1,084
    Sales | | *8,296
    Wages | *2,127 |
    Total | *9,380 | *9,380`,
  "a balance sheet in one column": `
    Balance sheet | 2025
    Cash | *2,140
    Receivables | *1,865
    Equipment | *4,647
    Total assets | *8,652
    Payables | *1,217
    Loan | *2,933
    Total liabilities | *4,150
    Share capital | *1,513
    Retained earnings | *2,989
    Total equity | *4,502
    Total liabilities and equity | *8,652`,
  "a roll-forward across the columns": `
    Reserves | Beginning balance | Charges | Payments | Ending balance
    Severance | *1,418 | *2,263 | *(1,907) | *1,774
    Leases | *2,655 | *1,341 | *(1,128) | *2,868
    Contracts | *3,172 | *1,519 | *(2,034) | *2,657
    Other | *1,296 | *1,784 | *(1,413) | *1,667`,
  "quarters that make a year, and an average that does not": `
    Quarters | Q1 | Q2 | Q3 | Q4 | Total
    Revenue | *1,412 | *1,538 | *1,607 | *1,855 | *6,412
    Orders | *1,377 | *1,291 | *1,734 | *1,903 | *6,305
    Average staff | 1,212 | 1,219 | 1,231 | 1,240 | 1,226`,
  "a column of changes": `
    Revenue | 2025 | 2024 | Change | % Change
    Products | *8,417 | *7,103 | *1,314 | 18%
    Services | *3,266 | *3,841 | *(575) | (15)%
    Total revenue | *11,683 | *10,944 | *739 | 7%`,
  "a statement of equity with blanks": `
    Statement of equity | Share capital | Retained earnings | Total
    Balance at January 1, 2025 | *7,125 | *17,635 | *24,760
    Net income | | *4,699 | *4,699
    Shares issued | *1,185 | | *1,185
    Dividends | | *(1,207) | *(1,207)
    Balance at December 31, 2025 | *8,310 | *21,127 | *29,437`,
  "options with their average prices": `
    Options | Number | Weighted average price
    Beginning of year | *34,356 | 30.65
    Granted | *9,521 | 46.50
    Exercised | *(7,626) | 23.07
    End of year | *36,251 | 36.41`,
  "the same line under each segment": `
    Segments | 2025 | 2024 | 2023
    Retail:
    Revenue | *8,417 | *7,103 | *6,528
    Profit | *1,254 | *1,187 | *1,063
    Wholesale:
    Revenue | *3,266 | *3,841 | *3,379
    Profit | *1,732 | *1,419 | *1,245
    Group:
    Revenue | *11,683 | *10,944 | *9,907
    Profit | *2,986 | *2,606 | *2,308`,
  "segments side by side, each with two years": `
    Segments | Retail 2025 | Retail 2024 | Trade 2025 | Trade 2024 | Total 2025 | Total 2024
    Revenue | *8,417 | *7,103 | *3,266 | *3,841 | *11,683 | *10,944
    Assets | *6,254 | *5,187 | *4,732 | *4,419 | *10,986 | *9,606`,
  "a vendor's line from two that are far apart": `
    Cash flows | 2025 | 2024 | 2023 | 2022
    Operating cash flow | *6,871 | *5,359 | *4,917 | *4,402
    Dividends paid | (1,207) | (1,133) | (1,019) | (941)
    Capital expenditures | *(3,754) | *(3,101) | *(2,688) | *(2,315)
    Shares repurchased | (826) | (1,472) | (391) | (655)
    Debt repaid | (1,950) | (713) | (2,264) | (187)
    Interest paid | 522 | 487 | 431 | 409
    Free cash flow | *3,117 | *2,258 | *2,229 | *2,087`,
};

/** Tables where something fails to add up and nothing is wrong. */
export const NOT_WRONG: Readonly<Record<string, string>> = {
  "an abridged statement": `
    Balance sheet | 2025 | 2024
    Cash | 1,248 | 1,091
    Receivables | 835 | 790
    Total current assets | 2,310 | 2,077
    Equipment | 2,477 | 2,347
    Total assets | 5,172 | 4,883`,
  "an abridged statement of one column": `
    Balance sheet | 2025
    Current assets:
    Cash | 1,248
    Receivables | 835
    Total current assets | 2,310
    Equipment | 2,477
    Total assets | 5,172`,
  "selected figures": `
    Highlights | 2025
    Cash | 1,248
    Inventory | 2,835
    Total assets | 4,672`,
  "a coincidence in one column": `
    Statistics | 2025 | 2024
    Stores | 412 | 398
    Trucks | 233 | 251
    Suppliers | 645 | 702`,
  "an average under a heading that does not say so": `
    Intangibles | Cost | Amortization | Remaining
    Customers | 3,391 | 1,708 | 7.1
    Brands | 1,633 | 1,104 | 6.7
    Total | 5,024 | 2,812 | 6.9`,
  "changes in percent with no sign of it": `
    Deposits | 2025 | 2024 | Change
    Retail | 24,623 | 21,442 | 15
    Business | 11,943 | 13,209 | (10)
    Total deposits | 36,566 | 34,651 | 6`,
  "a change whose sign follows the size of an outflow": `
    Flows | 2025 | 2024 | Change
    Operations | 7,361 | 6,274 | 1,087
    Investments | 2,181 | 1,541 | 640
    Disposals | 1,937 | 1,322 | 615
    Leases | 3,458 | 2,716 | 742
    Financing | (4,074) | (5,950) | (1,876)`,
  "a figure that slid into the next column": `
    Loans | 2025 | 2024 | 2023
    Prime | 1,324 | 973 | 1,118
    Subprime | 538 | 536 | 471
    Other | 86 | |
    Total loans | 1,862 | 1,595 | 1,589`,
  "a vendor's dashes for figures that it lacks": `
    Cash flows | TTM | 2024 | 2023
    Short-term debt issued | - | 6,044 | 9,341
    Long-term debt issued | - | 5,668 | 6,539
    Total debt issued | 5,431 | 11,712 | 15,880`,
  "a line that is left out, and nil in some periods": `
    Cash flows | 2025 | 2024 | 2023 | 2022 | 2021
    Operating cash flow | 6,871 | 5,359 | 4,917 | 4,402 | 4,163
    Investing cash flow | (3,441) | (2,876) | (2,688) | (2,315) | (1,972)
    Financing cash flow | (1,865) | (1,440) | (1,731) | (1,209) | (1,658)
    Net cash flow | 1,512 | 1,119 | 498 | 878 | 533`,
  "a total column that includes amounts of no segment": `
    Segments | Retail | Trade | Total
    Sales | 8,417 | 3,266 | 11,683
    Costs | (6,254) | (2,732) | (8,986)
    Head office | | | (415)
    Total profit | 2,163 | 534 | 2,282`,
  "a total of figures before their adjustments, which are nil in the base year": `
    Organic growth | 2025 | 2024
    Imaging revenue | 8,855 | 8,944
    Less currency effect | 271 | -
    Imaging organic revenue | 8,584 | 8,944
    Care revenue | 5,131 | 5,094
    Less currency effect | 125 | -
    Care organic revenue | 5,006 | 5,094
    Total revenue | 13,986 | 14,038`,
  "costs without a sign, of which one is by chance the others' sum in a year": `
    Income statement | 2025 | 2024
    Sales | 4,210,554 | 3,980,100
    Material costs | 1,905,300 | 1,820,000
    Staff costs | 1,412,877 | 1,350,000
    Depreciation | 71,220 | 70,000
    Other expenses | 590,114 | 540,000
    Surplus | 231,043 | 200,100`,
  "a group's figures beside its parent's": `
    Balance sheet | Parent 2025 | Parent 2024 | Consolidated 2025 | Consolidated 2024
    Cash | 1,240 | 988 | 2,011 | 1,543
    Receivables | 3,022 | 2,814 | 5,187 | 4,701
    Total current assets | 4,262 | 3,802 | 7,198 | 6,244`,
  "a subtotal that the total passes over": `
    Liquidity | 2025 | 2024
    Cash at the parent | 412 | 507
    Commitments under the facility | 800 | 800
    Less: Letters of credit | (62) | (41)
    Borrowings available | 738 | 759
    Total liquidity | 1,150 | 1,266`,
  "average values beside units that roll forward": `
    Awards | Units | Fair value
    Nonvested at beginning of year | 5,418 | 59.22
    Granted | 1,992 | 93.26
    Vested | (2,219) | 82.47
    Forfeited | (316) | 79.71
    Nonvested at end of year | 4,875 | 55.56`,
  "a line whose figures were left in its label": `
    Hedges | 2025 | 2024
    Gains on swaps 6,147 — | |
    Gains on forwards | 1,310 | 1,194
    Reclassified to income | (552) | (550)
    Total | 6,905 | 644`,
  "figures that differ only by rounding": `
    Sales | 2025 | 2024
    Americas | 471 | 430
    Europe | 310 | 294
    Asia | 181 | 162
    Total | 963 | 886`,
};
