import { groupBy, says, wordsOf } from "@fvb/taxonomy";
import type { Table } from "../ledger.js";
import { nameOf } from "../prose/names.js";
import { isYear } from "../prose/when.js";

/** A column's first figures show what it holds. */
const SAMPLE_ROWS = 12;

const known: WeakMap<Table, boolean> = new WeakMap();

/**
 * Whether a table's periods may stand over the wrong columns, as when wrapped headings come out of a PDF in another
 * order: among dated columns of amounts, one has no period and no other name, two differ under one heading, or only some
 * have a length.
 */
export function isMisheaded(table: Table): boolean {
  const found = known.get(table) ?? hasOddHeading(table);
  known.set(table, found);
  return found;
}

const ragged: WeakMap<Table, boolean> = new WeakMap();

/** Whether some row had too few figures to tell which columns they are in. */
export function isRagged(table: Table): boolean {
  const found =
    ragged.get(table) ?? table.statement.rows.some(({ cells }) => cells.some((cell) => cell?.doubt === "column"));
  ragged.set(table, found);
  return found;
}

function hasOddHeading({ statement, figures }: Table): boolean {
  const rows = figures.slice(0, SAMPLE_ROWS);
  const count = (at: number, measure: string): number => rows.filter((row) => row[at]?.measure === measure).length;
  const columns = statement.columns.flatMap((column, at) =>
    count(at, "money") > count(at, "ratio") ? { ...column, amounts: rows.map((row) => row[at]?.amount).join() } : [],
  );
  const dated = columns.filter(({ period }) => period);
  const isLost = columns.some(
    ({ label, period }) =>
      !period && nameOf(label).length === 0 && !says(label, "totalColumn") && !says(label, "comparison"),
  );
  const lengths = new Set(dated.map(({ period }) => period?.months === undefined));
  const alike = groupBy(dated, ({ label, period }) => `${withoutDate(label)} ${period?.end} ${period?.months}`);
  // A year is printed twice where it is compared with two others.
  const clashes = [...alike.values()].some((same) => same.some(({ amounts }) => amounts !== same[0].amounts));
  return dated.length > 0 && (isLost || lengths.size > 1 || clashes);
}

/** The stems of a heading's other words. */
function withoutDate(label: string): number[] {
  return wordsOf(label).flatMap((word, at, words) =>
    word.kind === "month" || word.kind === "mark" || isYear(word) || words[at - 1]?.kind === "month" ? [] : word.stem,
  );
}
