import { type Cell, holdsAmounts, measureOf } from "@fvb/taxonomy";
import { withoutAddedUnits } from "./addends.js";
import { carryPercent, isPercentColumn } from "./percent.js";
import { type Scales, scalesOf } from "./scale-note.js";
import type { Table, TableRow } from "./table.js";
import { currenciesOf, unitOfHeading, unitsOfRows } from "./unit-words.js";

/** Gives each untagged figure its unit and scale, from its tagged neighbours or else from the labels and notes. */
export function assignUnits(table: Table, scales: Scales | undefined): void {
  const columnUnits = table.headings.map((headings, column) => {
    const unit = unitOfHeading(headings);
    if (unit === "shares") return table.rows.some(({ signed }) => signed?.[column]) ? undefined : unit;
    return unit && holdsAmounts(table.rows, column) ? undefined : unit;
  });
  const currencies = currenciesOf(table.headings);
  // "Share capital £000" and "Shares (thousands)" each give one scale, to whatever the column holds.
  const columnScales = table.headings.map((headings) => {
    const stated = scalesOf(headings.join(" "));
    return stated && { ...stated, money: stated.money || stated.shares };
  });
  const rowUnits = unitsOfRows(table.rows);
  withoutAddedUnits(table.rows, rowUnits, columnUnits);
  for (const column of table.headings.keys()) {
    if (isPercentColumn(table.rows, column)) columnUnits[column] = "percent";
    else carryPercent(table.rows, column, rowUnits);
  }
  const tagged = taggedMeasures(table.rows);
  const rowScales = table.rows.map(({ label }) => (label.includes("(") ? scalesOf(label) : undefined));
  const common = agreed(columnScales, columnUnits) ?? agreed(rowScales, rowUnits);
  // "EUR" beside "TEUR" is in whole units.
  const isWhole = table.headings.map((headings) =>
    /(?:^| )(?:EUR|CHF|USD|GBP|SEK|\p{Sc})$/u.test(headings.at(-1) ?? ""),
  );
  table.rows.forEach((row, index) => {
    row.cells.forEach((cell, column) => {
      if (!cell || cell.fact) return;
      const unit = cell.unit ?? columnUnits[column] ?? rowUnits[index] ?? currencies[column];
      const like = cell.unit ? undefined : tagged(row, column, unit);
      if (like?.unit ?? unit) cell.unit = like?.unit ?? unit;
      const note = rowScales[index] ?? columnScales[column] ?? scales ?? (isWhole[column] ? undefined : common);
      const measure = measureOf(cell.unit);
      const scale = like ? like.scale : measure === "money" || measure === "shares" ? note?.[measure] : 0;
      if (scale) cell.scale ??= scale;
    });
  });
  unscaleShares(table.rows);
}

/** Where a table states no scale and its columns or rows of money agree on one, those that are silent share it. */
function agreed(stated: readonly (Scales | undefined)[], units: readonly (string | undefined)[]): Scales | undefined {
  const [money, another] = new Set(stated.flatMap((each, index) => (!units[index] && each?.money) || []));
  return money && !another ? { money, shares: 0 } : undefined;
}

/** A note such as "in thousands" often leaves out that shares are counted singly. No company has this many. */
const MAX_SHARES = 5e10;

function unscaleShares(rows: readonly TableRow[]): void {
  const shares: Cell[] = [];
  for (const { cells } of rows) for (const cell of cells) if (cell?.unit === "shares" && !cell.fact) shares.push(cell);
  if (shares.some(({ value, scale = 0 }) => value * 10 ** scale > MAX_SHARES))
    for (const cell of shares) delete cell.scale;
}

/** Finds a tagged figure that an untagged one must be like: one of the same measure in its row, or else its column. */
function taggedMeasures(
  rows: readonly TableRow[],
): (row: TableRow, column: number, unit: string | undefined) => Cell | undefined {
  const byColumn = new Map<string, Cell>();
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell?.fact && cell.value !== 0) byColumn.set(`${column} ${measureOf(cell.unit)}`, cell);
    });
  }
  return (row, column, unit) => {
    if (byColumn.size === 0) return undefined;
    const inRow = row.cells.find(
      (cell) => cell?.fact && cell.value !== 0 && byColumn.has(`${column} ${measureOf(cell.unit)}`),
    );
    const like = inRow && (unit === undefined || measureOf(unit) === measureOf(inRow.unit)) ? inRow : undefined;
    if (like) return like;
    const measures = [measureOf(unit), ...(unit === undefined ? ["shares", "per-share"] : [])];
    return measures.map((measure) => byColumn.get(`${column} ${measure}`)).find(Boolean);
  };
}
