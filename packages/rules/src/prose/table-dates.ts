import { remembered, says, wordsOf } from "@fvb/taxonomy";
import type { Figure, Table } from "../ledger.js";
import { isYear, startOf, type When, whenOf, whensIn } from "./when.js";

/** The one period that a label or a title names, or else an empty one. */
const whenNamed: (text: string) => When = /* @__PURE__ */ remembered((text) => {
  const words = /\d{4}/.test(text) ? wordsOf(text) : [];
  // "Notes due 2029" is a name.
  if (words.filter(isYear).length !== 1 || words.some(({ kind }) => kind === "because")) return {};
  const whens = whensIn(words);
  return (whens.length === 1 && whens[0]) || {};
});

/** For each row, the period that its label, its heading or the table's title gives, for figures that have no other. */
export function datesOf({ statement, figures }: Table): When[] {
  if (statement.columns.every(({ period }) => period)) return [];
  let above = whenNamed(statement.title);
  const own = statement.rows.map(({ label, period }) => (period ? whenOf(period) : whenNamed(label)));
  const dates = own.map((when, row) => {
    if (when.year && !figures[row]?.some(Boolean)) above = when;
    return when.year ? when : above;
  });
  // The movements between two balances are for the period that the later one closes.
  const balances = [...own.keys()].filter((row) => own[row]?.month && figures[row]?.some(Boolean));
  balances.forEach((row, index) => {
    dates.fill(own[row] as When, (balances[index - 1] ?? row) + 1, row);
  });
  return dates;
}

const isOpening: (label: string) => boolean = /* @__PURE__ */ remembered((label) => says(label, "opening"));

export function whenIn({ period, row, ref, cell }: Figure, dates: readonly When[]): When {
  const when = period ? whenOf(period) : (dates[ref.row] ?? {});
  const opens = !cell.fact && !row.period && (row.balance === "opening" || isOpening(row.label));
  return opens && !whenNamed(row.label).year ? startOf(when) : when;
}
