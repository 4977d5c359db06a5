import { evaluate, type Figure } from "@fvb/rules";
import type { Role, StatementKind } from "@fvb/taxonomy";
import { type ErrorType, paperType } from "../error-type.js";
import { type CleanFiling, figuresWith, isCurrent } from "../filing.js";

const NET_INCOME: readonly Role[] = ["netIncome", "consolidatedNetIncome"];

function current(filing: CleanFiling, kind: StatementKind, ...roles: Role[]): Figure[] {
  return figuresWith(filing, kind, ...roles).filter(isCurrent);
}

/** A link needs both its ends: the first of the targets, if the other statement has its counterpart. */
function linked(targets: readonly Figure[], counterparts: readonly Figure[]): Figure[] {
  return counterparts.length > 0 ? targets.slice(0, 1) : [];
}

function netIncomeToRetainedEarnings(filing: CleanFiling): Figure[] {
  // What reaches retained earnings is the parent's share, where the two are printed apart.
  const income = NET_INCOME.flatMap((role) => current(filing, "income-statement", role));
  return linked(income, current(filing, "balance-sheet"));
}

/** An income statement often shows only the depreciation outside cost of sales. That figure is no link. */
function sharedDepreciation(filing: CleanFiling): Figure[] {
  const charged = current(filing, "income-statement", "depreciation");
  return current(filing, "cash-flow", "depreciation").filter((total) =>
    charged.some((figure) => [1, -1].some((weight) => evaluate({ total, terms: [{ figure, weight }] }).holds)),
  );
}

export const LINKAGE: readonly ErrorType[] = [
  paperType("CL-NI/RE", netIncomeToRetainedEarnings),
  paperType("CL-NI/CFS", (filing) =>
    linked(current(filing, "cash-flow", ...NET_INCOME), current(filing, "income-statement", ...NET_INCOME)),
  ),
  paperType("CL-Cash", (filing) =>
    linked(current(filing, "cash-flow", "closingCash"), current(filing, "balance-sheet", "cash")),
  ),
  paperType("CL-D&A", sharedDepreciation),
];
