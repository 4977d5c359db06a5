import { mayMixStatements, ROLES, type Role } from "@fvb/taxonomy";
import type { Outcome } from "../check.js";
import type { Figure, Table } from "../ledger.js";
import type { Relation } from "../relation.js";

/** The subtotal that a line is always part of. */
const PART_OF: Partial<Record<Role, Role>> = {
  cash: "currentAssets",
  currentAssets: "totalAssets",
  currentLiabilities: "totalLiabilities",
  operatingCashFlow: "netChangeInCash",
  investingCashFlow: "netChangeInCash",
  financingCashFlow: "netChangeInCash",
};

/** Lines that only one statement has. */
const LANDMARKS: readonly Role[] = ["totalAssets", "revenue", "grossProfit", "operatingCashFlow"];

/** Leaves out the broken sums that were inferred with lines which, by their roles, cannot make up that total. */
export function withoutMisreadings(broken: readonly Outcome[]): Outcome[] {
  const defined = broken.filter(
    ({ relation }) => relation.basis === "accounting" && relation.kind === "foot" && !relation.ifBroken,
  );
  const gapByDefinition = new Map(defined.map(({ relation, gap }) => [relation.total, Math.abs(gap)]));
  return broken.filter(({ relation, gap }) => {
    if (!isInferredDownAColumn(relation)) return true;
    const missesByMore = Math.abs(gap) > (gapByDefinition.get(relation.total) ?? Number.POSITIVE_INFINITY);
    return !missesByMore && !skipsASubtotal(relation) && !listsKeyFigures(relation.total.table);
  });
}

function isInferredDownAColumn({ basis, kind, total, terms }: Relation): boolean {
  return basis === "inferred" && kind === "foot" && terms.every(({ figure }) => figure.ref.column === total.ref.column);
}

function roleOf({ table, ref }: Figure): Role | undefined {
  return table.roles[ref.row];
}

/** Whether a sum takes in a line although the subtotal that holds it is printed too. */
function skipsASubtotal({ total, terms }: Relation): boolean {
  const role = roleOf(total);
  if (role !== "totalAssets" && role !== "closingCash" && role !== "liabilitiesAndEquity") return false;
  return terms.some(({ figure }) => {
    const own = roleOf(figure);
    const subtotal = own && PART_OF[own];
    return subtotal !== undefined && subtotal !== role && total.table.roles.includes(subtotal);
  });
}

/** One column of lines from several statements: neighbours in it need not belong together, and nothing shows it. */
function listsKeyFigures({ statement, roles }: Table): boolean {
  if (statement.columns.length > 1 || statement.complete || !mayMixStatements(statement)) return false;
  return new Set(LANDMARKS.filter((role) => roles.includes(role)).map((role) => ROLES[role].statement)).size > 1;
}
