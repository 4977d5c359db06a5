import { type Figure, headingOf } from "./ledger.js";

/** The words that name a figure. In a table whose periods run down the rows, its column names it too. */
function wordsOf(figure: Figure): string[] {
  const { table, ref, row } = figure;
  const column = row.period || row.balance ? headingOf(figure).toLowerCase() : "";
  const words = `${table.labels[ref.row]} ${column}`.match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !/^(?:total|and|the|for|net|other|from)$/.test(word));
}

export function namedAlike(a: Figure, b: Figure): boolean {
  const others = wordsOf(b);
  return wordsOf(a).some((word) => others.includes(word));
}
