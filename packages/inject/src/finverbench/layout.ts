import { formatFigure, type StatementKind } from "@fvb/taxonomy";

/** A company's statements as the authors keep them, with each figure under its path: `income_statement.revenue`. */
export interface PaperStatements {
  company: string;
  ticker: string;
  period: string;
  currency: string;
  unit: string;
  figures: ReadonlyMap<string, number>;
}

interface PaperSection {
  title: string;
  kind: StatementKind;
  /** The path and the heading of each column. */
  columns: readonly (readonly [string, string])[];
  /** A field and its label, a rule under the line before it, or an empty line. */
  lines: readonly (readonly [string, string] | "rule" | "gap")[];
}

// biome-ignore format: the lines between two rules stay together
const SECTIONS: readonly PaperSection[] = [
  {
    title: "INCOME STATEMENT",
    kind: "income-statement",
    columns: [["income_statement", ""]],
    lines: [
      ["revenue", "Revenue"], ["cost_of_goods_sold", "Cost of Goods Sold"], ["gross_profit", "Gross Profit"], "rule",
      ["operating_expenses", "Operating Expenses"], ["operating_income", "Operating Income"], "rule",
      ["interest_expense", "Interest Expense"], ["income_before_tax", "Income Before Tax"], "rule",
      ["income_tax_expense", "Income Tax Expense"], ["net_income", "Net Income"],
    ],
  },
  {
    title: "BALANCE SHEET",
    kind: "balance-sheet",
    columns: [["balance_sheet.current_year", "Current"], ["balance_sheet.prior_year", "Prior"]],
    lines: [
      ["cash_and_equivalents", "Cash and Equivalents"], ["accounts_receivable", "Accounts Receivable"],
      ["inventory", "Inventory"], ["total_current_assets", "Total Current Assets"], "rule",
      ["property_plant_equipment", "Property, Plant & Equipment"], ["total_assets", "Total Assets"], "rule", "gap",
      ["accounts_payable", "Accounts Payable"], ["short_term_debt", "Short-Term Debt"],
      ["total_current_liabilities", "Total Current Liabilities"], "rule",
      ["long_term_debt", "Long-Term Debt"], ["total_liabilities", "Total Liabilities"], "rule",
      ["retained_earnings", "Retained Earnings"], ["total_equity", "Total Equity"],
      ["total_liabilities_and_equity", "Total Liabilities & Equity"],
    ],
  },
  {
    title: "CASH FLOW STATEMENT",
    kind: "cash-flow",
    columns: [["cash_flow_statement", ""]],
    lines: [
      ["net_income", "Net Income"], ["depreciation_amortization", "Depreciation & Amortization"],
      ["changes_in_working_capital", "Changes in Working Capital"], ["cash_from_operations", "Cash from Operations"], "rule",
      ["capital_expenditures", "Capital Expenditures"], ["cash_from_investing", "Cash from Investing"], "rule",
      ["debt_repayment", "Debt Repayment"], ["dividends_paid", "Dividends Paid"],
      ["cash_from_financing", "Cash from Financing"], "rule",
      ["net_change_in_cash", "Net Change in Cash"], "rule",
      ["ending_cash", "Ending Cash"],
    ],
  },
];

/** The widths in the authors' released text. */
const LABEL_WIDTH = 40;
const FIGURE_WIDTH = 16;

/** The text that the authors gave their models. They released it only for the sample. */
export function renderAsPaper({ company, period, currency, unit, figures }: PaperStatements): string {
  const heading = `${company} — Financial Statements (in ${unit} of ${currency})\nPeriod: ${period}`;
  return [heading, ...SECTIONS.map((section) => renderSection(section, figures))].join("\n\n");
}

function renderSection({ title, columns, lines }: PaperSection, figures: PaperStatements["figures"]): string {
  const comparative = columns.length > 1;
  const width = comparative ? 76 : 56;
  const rule = `  ${"-".repeat(width)}`;
  const row = (label: string, cells: string[]): string =>
    `  ${label.padEnd(LABEL_WIDTH)}${cells.map((cell) => cell.padStart(FIGURE_WIDTH)).join(" ")}`;
  const text = [title, "=".repeat(width + 2)];
  if (comparative)
    text.push(
      row(
        "",
        columns.map(([, heading]) => heading),
      ),
      rule,
    );
  let printed = false;
  for (const line of lines) {
    if (line === "gap") text.push("");
    else if (line === "rule") {
      if (printed) text.push(rule);
    } else {
      const values = columns.map(([path]) => figures.get(`${path}.${line[0]}`));
      printed = values[0] !== undefined;
      if (!printed) continue;
      text.push(row(line[1], values.filter((value) => value !== undefined).map(print)));
    }
  }
  return text.join("\n");
}

function print(value: number): string {
  return `${value < 0 ? "-" : ""}${formatFigure(Math.abs(value), Number.isInteger(value) ? 0 : 2)}`;
}

export interface Placement {
  statement: string;
  kind: StatementKind;
  label: string;
  column: string;
  visible: boolean;
}

/** Where the text shows a field, if it does. A prior figure shows only beside a current one. */
export function placeOf(field: string, { figures }: PaperStatements): Placement | undefined {
  const name = field.slice(field.lastIndexOf(".") + 1);
  for (const { title, kind, columns, lines } of SECTIONS) {
    const column = columns.find(([path]) => field === `${path}.${name}`);
    if (!column) continue;
    const label = lines.find((line) => typeof line !== "string" && line[0] === name)?.[1];
    const visible = label !== undefined && figures.has(`${columns[0]?.[0]}.${name}`);
    return { statement: title, kind, label: label ?? name.replaceAll("_", " "), column: column[1], visible };
  }
  return undefined;
}
