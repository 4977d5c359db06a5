import { renderStatements } from "@fvb/statements";
import { parseStatements } from "@fvb/taxonomy";

function statementsText(inventories = 1_275) {
  const columns = ["Dec. 31, 2024", "Dec. 31, 2023"];
  const years = ["Year ended Dec. 31, 2024", "Year ended Dec. 31, 2023"];
  return renderStatements(
    parseStatements([
      {
        title: "Consolidated Statements of Operations",
        columns: years,
        scale: 6,
        rows: [
          ["Net sales:"],
          ["Products", 7_100, 6_650],
          ["Services", 2_300, 1_980],
          ["Total net sales", 9_400, 8_630],
          ["Cost of sales:"],
          ["Products", 5_210, 4_940],
          ["Services", 1_130, 1_010],
          ["Total cost of sales", 6_340, 5_950],
          ["Net income", 3_060, 2_680],
        ],
      },
      {
        title: "Consolidated Balance Sheets",
        columns,
        scale: 6,
        rows: [
          ["Current assets:"],
          ["Cash and cash equivalents", 2_140, 1_730],
          ["Accounts receivable, net", 1_865, 1_590],
          ["Vendor non-trade receivables", 412, 388],
          ["Inventories", inventories, 1_144],
          ["Total current assets", 5_692, 4_852],
          ["Property, plant and equipment, net", 3_308, 3_071],
          ["Total assets", 9_000, 7_923],
          ["Total liabilities", 4_150, 3_906],
          ["Total shareholders' equity", 4_850, 4_017],
          ["Total liabilities and shareholders' equity", 9_000, 7_923],
        ],
      },
      {
        title: "Consolidated Statements of Cash Flows",
        columns: years,
        scale: 6,
        rows: [
          ["Net income", 3_060, 2_680],
          ["Depreciation and amortization", 455, 431],
          ["Cash from operating activities", 3_515, 3_111],
        ],
      },
    ]),
  );
}

const at = (label, value) => ({ statement: "Consolidated Balance Sheets", label, period: "2024-12-31", value });
const source = { company: "Hidden Company", filing: "10-K hidden-filing" };

export const cleanInstance = {
  version: 1,
  id: "id-of-the-first",
  rendering: "complete",
  text: statementsText(),
  label: { ...source, status: "clean", errors: [], broken: [] },
};

/** Inventories of 1,275 are printed as 1,339. */
export const errorInstance = {
  ...cleanInstance,
  id: "id-of-the-second",
  text: statementsText(1_339),
  label: {
    ...source,
    status: "error",
    errors: [
      {
        category: "AE",
        subtype: "AE-Row",
        difficulty: "easy",
        magnitude: 5,
        cells: [
          {
            ...at("Inventories"),
            kind: "balance-sheet",
            column: "Dec. 31, 2024",
            original: 1_275,
            changed: 1_339,
            visible: true,
          },
        ],
      },
    ],
    broken: [
      {
        rule: "sum",
        total: at("Total current assets", 5_692),
        terms: [
          at("Cash and cash equivalents", 2_140),
          at("Accounts receivable, net", 1_865),
          at("Vendor non-trade receivables", 412),
          at("Inventories", 1_339),
        ].map((term) => ({ ...term, weight: 1 })),
        computed: 5_756,
      },
    ],
  },
};
