type Sample = [label: string, ...figures: number[]];

/** Three small statements that foot and tie. `changes` replaces a line's figures, by "kind:label". */
export function threeStatements(changes: Readonly<Record<string, number[]>> = {}): object[] {
  const statement = (kind: string, title: string, rows: Sample[]): object => ({
    title,
    kind,
    scale: 3,
    columns: ["2025-12-31", "2024-12-31"].map((end) => ({
      label: end,
      period: kind === "balance-sheet" ? { end } : { end, months: 12 },
    })),
    rows: rows
      .map(([label, ...cells]) => [label, ...(changes[`${kind}:${label}`] ?? cells)])
      .filter((row) => row.length > 1),
  });
  return [
    statement("balance-sheet", "Balance sheet", [
      ["Cash and cash equivalents", 12_480, 10_915],
      ["Accounts receivable", 8_352, 7_904],
      ["Inventories", 6_173, 6_048],
      ["Total current assets", 27_005, 24_867],
      ["Property and equipment, net", 24_773, 23_472],
      ["Total assets", 51_778, 48_339],
      ["Accounts payable", 9_084, 8_479],
      ["Long-term debt", 14_250, 15_100],
      ["Total liabilities", 23_334, 23_579],
      ["Common stock", 7_310, 7_125],
      ["Retained earnings", 21_134, 17_635],
      ["Total stockholders' equity", 28_444, 24_760],
      ["Total liabilities and stockholders' equity", 51_778, 48_339],
    ]),
    statement("income-statement", "Income statement", [
      ["Revenue", 64_219, 58_730],
      ["Cost of sales", 41_866, 38_912],
      ["Gross profit", 22_353, 19_818],
      ["Selling, general and administrative", 13_987, 12_844],
      ["Depreciation", 2_140, 1_985],
      ["Income before income taxes", 6_226, 4_989],
      ["Income tax expense", 1_527, 1_198],
      ["Net income", 4_699, 3_791],
      ["Basic earnings per share", 1.88, 1.53],
      ["Weighted average shares, basic", 2_503, 2_471],
    ]),
    statement("cash-flow", "Cash flows", [
      ["Net income", 4_699, 3_791],
      ["Depreciation", 2_140, 1_985],
      ["Changes in working capital", 32, -417],
      ["Net cash provided by operating activities", 6_871, 5_359],
      ["Capital expenditures", -3_754, -3_101],
      ["Sale of equipment", 313, 225],
      ["Net cash used in investing activities", -3_441, -2_876],
      ["Repayment of debt", -850, -900],
      ["Stock issued", 185, 142],
      ["Dividends paid", -1_200, -1_080],
      ["Net cash used in financing activities", -1_865, -1_838],
      ["Net increase in cash", 1_565, 645],
      ["Cash at beginning of year", 10_915, 10_270],
      ["Cash at end of year", 12_480, 10_915],
    ]),
  ];
}
