import type { TaggedCell } from "@fvb/statements/inline";
import { ROLES, type RoleDefinition, type StatementKind } from "@fvb/taxonomy";
import { Labels } from "../xbrl/labels.js";
import type { Presentation, PresentedLine } from "../xbrl/presentation.js";

const TITLES: readonly (readonly [StatementKind, string])[] = [
  ["balance-sheet", "Balance sheet"],
  ["income-statement", "Income statement"],
  ["comprehensive-income", "Comprehensive income"],
  ["cash-flow", "Cash flow statement"],
];

/** The balances that a change in cash can lead to, the widest first. Since ASU 2016-18 they include restricted cash. */
const WITH_RESTRICTED = [
  "us-gaap:CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalentsIncludingDisposalGroupAndDiscontinuedOperations",
  "us-gaap:CashCashEquivalentsRestrictedCashAndRestrictedCashEquivalents",
];
const UNRESTRICTED = [
  "us-gaap:CashAndCashEquivalentsAtCarryingValueIncludingDiscontinuedOperations",
  "us-gaap:CashAndCashEquivalentsAtCarryingValue",
  "us-gaap:Cash",
  "ifrs-full:CashAndCashEquivalentsIfDifferentFromStatementOfFinancialPosition",
  "ifrs-full:CashAndCashEquivalents",
];

const OUTLINE = Object.values(ROLES).filter(({ core }) => core);

function conceptsOf({ usGaap, ifrs }: RoleDefinition): string[] {
  return [...usGaap.map((name) => `us-gaap:${name}`), ...ifrs.map((name) => `ifrs-full:${name}`)];
}

/** Every concept that the standard statements can show. */
export function standardConcepts(): Set<string> {
  return new Set([...OUTLINE.flatMap(conceptsOf), ...WITH_RESTRICTED, ...UNRESTRICTED]);
}

/**
 * Statements for facts that come with no presentation: a line for each line-item role, under the first of its
 * concepts that is reported.
 */
export function standardRoles(cells: readonly TaggedCell[]): { roles: Presentation[]; labels: Labels } {
  const reported = new Set(cells.filter(({ fact }) => !fact.members).map(({ fact }) => fact.concept));
  const names = new Map<string, Map<string, string>>();
  const firstOf = (concepts: readonly string[]): string | undefined => concepts.find((each) => reported.has(each));
  const line = (concept: string | undefined, name: string, preferred: string): PresentedLine[] => {
    if (!concept) return [];
    names.set(concept, (names.get(concept) ?? new Map<string, string>()).set(preferred, name));
    return [{ concept, preferred, depth: 0 }];
  };
  const lineOf = (role: RoleDefinition): PresentedLine[] => line(firstOf(conceptsOf(role)), role.name, "label");

  const cashFlowLines = (body: PresentedLine[]): PresentedLine[] => {
    const change = firstOf(conceptsOf(ROLES.netChangeInCash));
    const restricted = change?.includes("Restricted") ?? true;
    const cash = firstOf(restricted ? [...WITH_RESTRICTED, ...UNRESTRICTED] : UNRESTRICTED);
    if (body.length === 0) return [];
    return [
      ...lineOf(firstOf(conceptsOf(ROLES.consolidatedNetIncome)) ? ROLES.consolidatedNetIncome : ROLES.netIncome),
      ...body,
      ...line(cash, ROLES.openingCash.name, "periodStartLabel"),
      ...line(cash, ROLES.closingCash.name, "periodEndLabel"),
    ];
  };

  const roles = TITLES.map(([kind, title]): Presentation => {
    const body = OUTLINE.flatMap((role) => (role.statement === kind ? lineOf(role) : []));
    const lines = kind === "cash-flow" ? cashFlowLines(body) : body;
    return {
      title,
      kind,
      lines,
      concepts: new Map(lines.map((each) => [each.concept, each])),
      axes: new Map(),
      sums: [],
    };
  });
  return { roles, labels: new Labels(() => names) };
}
