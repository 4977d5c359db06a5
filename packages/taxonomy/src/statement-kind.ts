export const STATEMENT_KINDS = [
  "balance-sheet",
  "income-statement",
  "comprehensive-income",
  "cash-flow",
  "equity",
  /** Any other table: a note, a parenthetical, a schedule. */
  "other",
  /** Tagged figures that stand in no table, a row each. They are compared with the tables and never footed. */
  "narrative",
] as const;
export type StatementKind = (typeof STATEMENT_KINDS)[number];
