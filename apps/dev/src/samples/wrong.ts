import { table } from "./tables.js";
import { threeStatements } from "./three-statements.js";

/** Documents with one mistake that no single figure explains. */
export const WRONG: Readonly<Record<string, unknown>> = {
  "a line that is gone from a short balance sheet": table(`
    Balance sheet | December 31, 2025 | December 31, 2024
    Cash | 4,317 | 3,862
    Receivables | 2,954 | 2,731
    Inventories | 1,876 | 1,693
    Total current assets | 9,559 | 8,671
    Equipment | 7,208 | 6,944
    Total assets | 16,767 | 15,615
    Payables | 2,113 | 1,987
    Loans | 4,650 | 4,925
    Total liabilities | 6,763 | 6,912
    Total equity | 10,004 | 8,703
    Total liabilities and equity | 16,767 | 15,615`),
  "a line that is gone from a full balance sheet": threeStatements({ "balance-sheet:Inventories": [] })[0],
  "a line that is gone from a note": [
    ...threeStatements(),
    table(
      `
      Receivables consisted of the following | December 31, 2025 | December 31, 2024
      Customers | 5,916 | 5,588
      Distributors | 1,247 | 1,163
      Total receivables | 8,352 | 7,904`,
      { scale: 3 },
    ),
  ],
};
