import type { Role } from "@fvb/taxonomy";
import { type ClaimKind, claimOf, DECISIVE } from "../judge/claim.js";
import type { Ledger } from "../ledger.js";
import { evaluate, type Relation, type Rule } from "../relation.js";
import { added, figuresWith, inColumn, isComparison, rowsOf, tablesWithLinesOf } from "./series.js";

/** Totals of lines that are never below zero, with some of those lines. Equipment may be printed at cost, above all. */
const PARTS: readonly (readonly [whole: Role, ...parts: Role[]])[] = [
  ["currentAssets", "cash", "inventory"],
  ["totalAssets", "currentAssets", "noncurrentAssets", "cash", "inventory", "goodwill"],
  ["currentLiabilities", "payables"],
  ["totalLiabilities", "currentLiabilities", "noncurrentLiabilities", "payables", "longTermDebt"],
];

const EXCEEDS: ClaimKind = { name: "part", bits: DECISIVE };

export const parts: Rule = {
  name: "parts",
  description: "No part of assets or liabilities is more than its total, whatever lines are left out.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of tablesWithLinesOf(ledger, "balance-sheet")) {
      // Beside dated columns, one with no date holds adjustments, whose parts may have either sign.
      const isDated = table.statement.columns.some(({ period }) => period);
      const isClear = (role: Role): boolean => rowsOf(table, role).length === 1;
      for (const [whole, ...roles] of PARTS.filter(([role]) => isClear(role))) {
        const claim = claimOf(EXCEEDS, undefined);
        for (const total of figuresWith(table, whole)) {
          if (total.amount <= 0 || isComparison(total) || (isDated && !total.period)) continue;
          // A total that foots from its own lines has one below zero, such as an overdrawn account.
          const lines = roles
            .filter((role) => isClear(role) && (!ledger.footed.has(total) || PARTS.some(([each]) => each === role)))
            .flatMap((role) => inColumn(total, role));
          const [largest] = lines
            .filter(({ measure }) => measure === total.measure)
            .sort((a, b) => b.amount - a.amount);
          const relation: Relation = {
            kind: "foot",
            basis: "accounting",
            total,
            terms: added(largest),
            partial: true,
            claim,
          };
          const { gap, holds } = evaluate(relation);
          if (largest && gap < 0 && !holds) yield relation;
        }
      }
    }
  },
};
