import type { Figure } from "@fvb/rules";
import { type ErrorType, paperType } from "../error-type.js";
import { type CleanFiling, figuresWith, isCurrent } from "../filing.js";

function balances(filing: CleanFiling): Figure[] {
  return figuresWith(filing, "balance-sheet").filter(({ measure }) => measure === "money");
}

/** Cash is the one balance whose change the three statements state. Without it, any balance with a comparative. */
function statedChanges(filing: CleanFiling): Figure[] {
  const stated = figuresWith(filing, "cash-flow", "netChangeInCash");
  if (stated.length > 0) return [...stated, ...figuresWith(filing, "cash-flow", "openingCash")];
  return balances(filing).filter((figure) => isCurrent(figure) && figure.row.cells.filter(Boolean).length > 1);
}

export const YEAR_OVER_YEAR: readonly ErrorType[] = [
  paperType("YoY-Open", (filing) => balances(filing).filter((figure) => !isCurrent(figure))),
  paperType("YoY-Chg", statedChanges),
];
