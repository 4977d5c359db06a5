import { meaningOf, says } from "./meaning.js";
import { ROLES, type Role, type RoleDefinition } from "./roles.js";
import { settleSides } from "./sides.js";
import type { Row, Statement } from "./statement.js";
import type { StatementKind } from "./statement-kind.js";
import { kindOfTitle } from "./title-text.js";

const DEFINITIONS = Object.entries(ROLES) as [Role, RoleDefinition][];

const BY_CONCEPT: ReadonlyMap<string, Role> = new Map(
  DEFINITIONS.flatMap(([role, { usGaap, ifrs }]) => [
    ...usGaap.map((name) => [`us-gaap:${name}`, role] as const),
    ...ifrs.map((name) => [`ifrs-full:${name}`, role] as const),
  ]),
);

/** Lines that are also printed away from their own statement. */
const TRAVELLING: ReadonlySet<Role> = new Set([
  "netIncome",
  "consolidatedNetIncome",
  "netIncomeToCommon",
  "depreciation",
  "dividends",
  "stockCompensation",
  "changeInNetAssets",
]);

export function roleOfConcept(concept: string): Role | undefined {
  return BY_CONCEPT.get(concept);
}

/** The role that a label names in a statement of this kind, or in any statement if the kind is not given. */
export function roleOfLabel(label: string, kind?: StatementKind): Role | undefined {
  return meaningOf(label).roles.find(
    (role) => kind === undefined || sameKind(kind, ROLES[role].statement) || TRAVELLING.has(role),
  );
}

/** Profit or loss and other comprehensive income may be one statement, under either name. */
function sameKind(a: StatementKind, b: StatementKind): boolean {
  return a === b || [a, b].every((kind) => kind === "income-statement" || kind === "comprehensive-income");
}

/** A longer table is no list of key figures. */
const MOST_KEY_FIGURES = 80;

/**
 * Whether a table may hold the lines of several statements, as the object that an extraction returns does. Its title
 * names no statement, and it has no tags.
 */
export function mayMixStatements({ title, rows }: Statement): boolean {
  return (
    rows.length <= MOST_KEY_FIGURES &&
    !rows.some((row) => row.cells.some((cell) => cell?.fact)) &&
    kindOfTitle(title) === undefined
  );
}

/** Each row's role: the one it was given, or else its concept's, or else its label's. Headings have none. */
export function rolesOf(statement: Statement): (Role | undefined)[] {
  const mixed = mayMixStatements(statement);
  // A parent's or a summary balance sheet is no primary statement, but its lines mean the same.
  const kind = statement.kind === "other" ? (kindOfTitle(statement.title) ?? "other") : statement.kind;
  const roleOf = (label: string): Role | undefined =>
    roleOfLabel(label, kind) ?? (mixed ? roleOfLabel(label) : undefined);
  let heading = "";
  const roles = statement.rows.map((row) => {
    const cell = row.cells.find((each) => each !== null);
    if (!cell) {
      heading = row.label;
      return undefined;
    }
    if (row.role) return row.role;
    const concept = row.concept ?? cell.fact?.concept;
    if (concept !== undefined && statement.kind === "cash-flow" && row.balance && /cash/i.test(concept)) {
      return row.balance === "opening" ? "openingCash" : "closingCash";
    }
    const byConcept = concept === undefined ? undefined : roleOfConcept(concept);
    const cashInCashFlow = byConcept === "cash" && statement.kind === "cash-flow";
    if (byConcept && !cashInCashFlow) return row.members ? undefined : byConcept;
    return roleOf(row.label) ?? (says(row.label, "dependent") ? roleOf(`${heading} ${row.label}`) : undefined);
  });
  if (kind === "balance-sheet" || mixed) settleSides(statement.rows, roles);
  return roles;
}

/** The kind that a table's lines suggest, for one whose title does not say. */
export function kindOfRows(rows: readonly Row[]): StatementKind {
  const roles = new Set(
    rows
      .filter((row) => row.cells.some((cell) => cell !== null))
      .map((row) => row.role ?? (row.concept && roleOfConcept(row.concept)) ?? roleOfLabel(row.label)),
  );
  const count = (...wanted: Role[]): number => wanted.filter((role) => roles.has(role)).length;
  if (count("operatingCashFlow", "investingCashFlow", "financingCashFlow") >= 2) return "cash-flow";
  if (count("openingCash", "closingCash", "netChangeInCash") === 3) return "cash-flow";
  if (count("liabilitiesAndEquity", "assetsLessCurrentLiabilities") > 0) return "balance-sheet";
  if (roles.has("netAssets") && count("equity", "totalEquity", "totalFunds", "netCurrentAssets") > 0)
    return "balance-sheet";
  if (
    roles.has("totalAssets") &&
    count("totalLiabilities", "currentAssets", "equity", "totalEquity", "netPosition", "fundBalances") > 0
  ) {
    return "balance-sheet";
  }
  const results = count("grossProfit", "operatingIncome", "pretaxIncome", "netIncome", "consolidatedNetIncome");
  if (count("changeInNetAssets", "totalExpenses") === 2) return "income-statement";
  return results > 0 && results + count("revenue", "costOfRevenue", "incomeTax") >= 3 ? "income-statement" : "other";
}
