import { says } from "@fvb/taxonomy";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { type Relation, type Rule, tie } from "../relation.js";

const DOUBLE_ENTRY: ClaimKind = {
  name: "double-entry",
  bits: -5,
  common: { vouched: 0, slight: 0, gapIsALine: -2, extraLine: 0, otherSign: 0, failsAgain: -1 },
  clues: {
    // A bank statement or one account's ledger has the same two columns, and need not balance.
    titled: [10, "the table is a trial balance", ({ relation }) => isTitled(relation.total.table)],
  },
};

export const trialBalance: Rule = {
  name: "trial-balance",
  description: "Debits equal credits.",
  *relations({ tables }: Ledger): Iterable<Relation> {
    for (const table of tables) {
      const { columns } = table.statement;
      const claim = claimOf(DOUBLE_ENTRY, undefined);
      for (const [debit, { label }] of columns.entries()) {
        if (!says(label, "debit") || !says(columns[debit + 1]?.label ?? "", "credit")) continue;
        const relation = betweenColumns(table, debit);
        if (relation) yield { ...relation, claim };
      }
    }
  },
};

function isTitled({ statement }: Table): boolean {
  return says(statement.title, "trialBalance");
}

function betweenColumns(table: Table, debit: number): Relation | undefined {
  const rows = table.figures.filter((row) => row[debit] || row[debit + 1]);
  const isTotal = (figure: Figure | undefined): boolean =>
    !!figure && (figure.row.label === "" || says(figure.row.label, "total") || figure.row.total === true);
  const last = rows.findLast((row) => isTotal(row[debit]) && row[debit + 1]);
  const [debits, credits] = [last?.[debit], last?.[debit + 1]];
  if (debits && credits) return { ...tie(debits, credits, debits.amount * credits.amount < 0 ? -1 : 1), exact: true };
  if (!isTitled(table) || rows.some((row) => row.some(isTotal))) return undefined;
  // With no row of totals, the first debit is what all the other entries come to.
  const [total, ...others] = rows.flatMap((row) => row[debit] ?? []);
  const entries = rows.flatMap((row) => row[debit + 1] ?? []);
  const sign = entries.every(({ amount }) => amount <= 0) ? -1 : 1;
  const terms = [
    ...entries.map((figure) => ({ figure, weight: sign })),
    ...others.map((figure) => ({ figure, weight: -1 })),
  ];
  const caveat = "So debits and credits differ by that much.";
  return total && entries.length > 0 ? { kind: "tie", basis: "accounting", total, terms, caveat } : undefined;
}
