import { remembered } from "./remembered.js";
import { ROLES, type Role, type RoleDefinition } from "./roles.js";
import type { Row, Statement, StatementKind } from "./statement.js";

/** A longer label is a sentence, on which the patterns would only waste time. */
const LONGEST_LABEL = 300;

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
]);

export function roleOfConcept(concept: string): Role | undefined {
  return BY_CONCEPT.get(concept);
}

/** A label in lower-case words, without asides such as "(loss)" and "(Note 4)". `totalAssets` is two words. */
export const plainLabel: (label: string) => string = /* @__PURE__ */ remembered((label) => {
  return (label.includes(" ") ? label : label.replace(/([a-z])([A-Z])/g, "$1 $2"))
    .toLowerCase()
    .replace(/\((basic|diluted)\)/g, " $1 ")
    .replace(/\([^()]*\)|\[[^[\]]*\]|['’]/g, "")
    .replace(/&/g, " and ")
    .replace(/[^\p{L}\p{N}%]+/gu, " ")
    .trim();
});

/** Every role whose pattern a label matches. */
const rolesMatching: (label: string) => [Role, RoleDefinition][] = /* @__PURE__ */ remembered((label) => {
  const plain = plainLabel(label);
  return plain.length > LONGEST_LABEL ? [] : DEFINITIONS.filter(([, definition]) => definition.label.test(plain));
});

/** The role that a label names in a statement of this kind, or in any statement if the kind is not given. */
export function roleOfLabel(label: string, kind?: StatementKind): Role | undefined {
  return rolesMatching(label).find(
    ([role, { statement }]) => kind === undefined || kind === statement || TRAVELLING.has(role),
  )?.[0];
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
  const roleOf = (label: string): Role | undefined =>
    roleOfLabel(label, statement.kind) ?? (mixed ? roleOfLabel(label) : undefined);
  let heading = "";
  return statement.rows.map((row) => {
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
    // "Basic" and "End of period" take their meaning from the heading above them.
    const dependent = /^(?:basic|diluted|(?:balances? )?(?:at )?(?:beginning|end) of)\b/i.test(row.label);
    return roleOf(row.label) ?? (dependent ? roleOf(`${heading} ${row.label}`) : undefined);
  });
}

const TITLES: readonly (readonly [RegExp, StatementKind])[] = [
  [/parenthetical|\(details?\b|\(tables\)/i, "other"],
  [/cash[ _-]?flows?/i, "cash-flow"],
  [/balance[ _-]?sheets?|financial (?:position|condition)|statements? of condition/i, "balance-sheet"],
  [/(?:statements? of|changes in)\b.*\b(?:equity|deficit|retained earnings)|equity statement/i, "equity"],
  [/statements? of (?:consolidated )?(?:income|operations|earnings|loss|profit)/i, "income-statement"],
  [/comprehensive (?:\(?(?:income|loss|earnings))/i, "comprehensive-income"],
  [/(?:income|earnings)[ _-]?statements?|profit (?:and|&|or) loss|\bp ?& ?l\b/i, "income-statement"],
];

/** The kind that a title names, if it names one. */
export function kindOfTitle(title: string): StatementKind | undefined {
  return TITLES.find(([pattern]) => pattern.test(title))?.[1];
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
  if (roles.has("liabilitiesAndEquity")) return "balance-sheet";
  if (roles.has("netAssets") && count("equity", "totalEquity") > 0) return "balance-sheet";
  if (roles.has("totalAssets") && count("totalLiabilities", "currentAssets", "equity", "totalEquity") > 0) {
    return "balance-sheet";
  }
  const results = count("grossProfit", "operatingIncome", "pretaxIncome", "netIncome", "consolidatedNetIncome");
  return results > 0 && results + count("revenue", "costOfRevenue", "incomeTax") >= 3 ? "income-statement" : "other";
}
