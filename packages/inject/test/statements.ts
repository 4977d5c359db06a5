/** A small company whose statements foot and tie. */
export function company(name = "Alder Tools Inc.") {
  const years = ["Year ended December 31, 2024", "Year ended December 31, 2023"];
  return {
    company: { name },
    form: "10-K",
    periodEnd: "2024-12-31",
    statements: [
      {
        title: "Statements of Income",
        columns: years,
        scale: 3,
        rows: [
          ["Revenue", 94_317, 88_152],
          ["Cost of sales", 51_846, 49_273],
          ["Depreciation", 6_412, 5_987],
          ["Rent", 40, 37],
          ["Operating income", 36_019, 32_855],
          ["Income tax expense", 7_564, 6_899],
          ["Net income attributable to Alder", 28_455, 25_956],
          ["Dividends declared per share", { value: 1.24, unit: "USD/shares" }, { value: 1.16, unit: "USD/shares" }],
        ],
        sums: [
          { total: "Operating income", parts: ["Revenue"], less: ["Cost of sales", "Depreciation", "Rent"] },
          { total: "Net income attributable to Alder", parts: ["Operating income"], less: ["Income tax expense"] },
        ],
      },
      {
        title: "Balance Sheets",
        columns: ["December 31, 2024", "December 31, 2023"],
        scale: 3,
        rows: [
          ["Cash", 23_418, 17_902],
          ["Inventory", 14_736, 13_281],
          ["Prepaid rent", 2_153, 1_874],
          ["Total current assets", 40_307, 33_057],
          ["Property and equipment, net", 71_629, 65_493],
          ["Total assets", 111_936, 98_550],
          ["Accounts payable", 12_847, 11_365],
          ["Long-term debt", 31_502, 35_218],
          ["Total liabilities", 44_349, 46_583],
          ["Total equity", 67_587, 51_967],
          ["Total liabilities and equity", 111_936, 98_550],
        ],
        sums: [
          { total: "Total current assets", parts: ["Cash", "Inventory", "Prepaid rent"] },
          { total: "Total assets", parts: ["Total current assets", "Property and equipment, net"] },
          { total: "Total liabilities", parts: ["Accounts payable", "Long-term debt"] },
          { total: "Total liabilities and equity", parts: ["Total liabilities", "Total equity"] },
        ],
      },
      {
        title: "Statements of Cash Flows",
        columns: years,
        scale: 3,
        rows: [
          ["Net income", 28_455, 25_956],
          ["Depreciation", 6_412, 5_987],
          ["Other operating items", -252, 1_318],
          ["Net cash from operating activities", 34_615, 33_261],
          ["Net cash used in investing activities", -12_548, -14_739],
          ["Net cash used in financing activities", -16_551, -15_184],
          ["Net increase in cash", 5_516, 3_338],
          ["Cash at beginning of year", 17_902, 14_564],
          ["Cash at end of year", 23_418, 17_902],
          ["Interest paid", 1_943, 2_176],
        ],
        sums: [
          {
            total: "Net cash from operating activities",
            parts: ["Net income", "Depreciation", "Other operating items"],
          },
          {
            total: "Net increase in cash",
            parts: [
              "Net cash from operating activities",
              "Net cash used in investing activities",
              "Net cash used in financing activities",
            ],
          },
          { total: "Cash at end of year", parts: ["Net increase in cash", "Cash at beginning of year"] },
        ],
      },
    ],
  };
}

export function withRow(set, statement, row) {
  const { rows } = set.statements[statement];
  rows[rows.findIndex(([label]) => label === row[0])] = row;
  return set;
}

/** An error type that changes the current figure of one line. */
export function aimedAt(label, magnitude) {
  return {
    name: "Aimed",
    category: "Test",
    difficulty: "easy",
    description: "",
    magnitude,
    targets: ({ figures }) => figures.filter(({ row, ref }) => row.label === label && ref.column === 0),
  };
}
