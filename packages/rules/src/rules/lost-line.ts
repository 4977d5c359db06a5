import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, type Relation, type Rule } from "../relation.js";
import { added, hasNotes, isKey } from "./series.js";

const TOTAL = /^(?:total|summe)\b/;
/** These take in subtotals as well as the lines just above them. */
const GRAND_TOTAL = /^total (?:assets|liabilities and .*|equity and liabilities)$|aktiva|passiva/;

export const lostLine: Rule = {
  name: "lost-line",
  description: "Warns of the one total in a short document that its lines do not reach, as if one had been left out.",
  *relations(ledger: Ledger): Iterable<Relation> {
    if (hasNotes(ledger)) return;
    for (const table of ledger.tables) {
      if (table.statement.complete === false || table.statement.sums.length > 0) continue;
      const [total, ...others] = unfootedTotals(table, ledger);
      // Where several totals fall short, the table is a summary.
      const relation = total && others.length === 0 ? againstLinesAbove(total, ledger) : undefined;
      if (relation && fallsShort(relation)) yield relation;
    }
  },
};

function fallsShort(relation: Relation): boolean {
  const { holds, gap } = evaluate(relation);
  return !holds && gap > 0 && relation.terms.every(({ figure }) => figure.amount >= 0);
}

/** The first amount of each row that is called a total and is footed in no column. */
function unfootedTotals(table: Table, { footed }: Ledger): Figure[] {
  return table.figures.flatMap((row, index) => {
    if (!TOTAL.test(table.labels[index] ?? "") || row.some((figure) => figure && footed.has(figure))) return [];
    return row.find((figure) => figure?.measure === "money" && !isKey(figure)) ?? [];
  });
}

function againstLinesAbove(total: Figure, { footed }: Ledger): Relation | undefined {
  const { table, ref } = total;
  if (GRAND_TOTAL.test(table.labels[ref.row] ?? "")) return undefined;
  const above = table.figures.slice(0, ref.row).map((row) => row[ref.column]);
  const start = above.findLastIndex((figure) => figure?.measure !== "money" || footed.has(figure)) + 1;
  const terms = added(...above.slice(start));
  // Revenue or net income just above another total is a key figure, not one of its lines.
  const inSummary = terms.some(({ figure }) => ["revenue", "netIncome"].includes(table.roles[figure.ref.row] ?? ""));
  if (terms.length === 0 || inSummary) return undefined;
  return { kind: "foot", basis: "inferred", total, terms, ifBroken: "warning", caveat: "A line may be missing." };
}
