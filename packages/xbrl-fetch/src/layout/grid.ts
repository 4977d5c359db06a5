import type { TaggedCell } from "@fvb/statements/inline";
import { type Column, FvbError, type Members, measureOf, type Period, type Row } from "@fvb/taxonomy";
import { LIMITS } from "../limits.js";
import type { Labels } from "../xbrl/labels.js";
import { opens, periodKey, periodLabel } from "../xbrl/periods.js";

/** A row whose cells are not yet in columns. A heading has none. */
export interface Line extends Omit<Row, "cells"> {
  cells: TaggedCell[];
}

/** What sets one column apart from another. */
export interface Aspects {
  period: boolean;
  axes: readonly string[];
  /** Shares stand beside amounts. */
  measure: boolean;
  concept: boolean;
}

export interface Grid {
  columns: Column[];
  rows: Row[];
}

/** A column in the making. */
export interface Slot {
  period: Period | undefined;
  cells: TaggedCell[];
}

export type ColumnOrder = (a: Slot, b: Slot) => number;

/** A key that is the same for the cells of one column, as far as these aspects tell. */
export function columnKey(cell: TaggedCell, aspects: Aspects, period: Period = cell.fact.period): string {
  let key = aspects.period ? periodKey(period) : "";
  for (const axis of aspects.axes) key += ` ${cell.fact.members?.[axis] ?? ""}`;
  if (aspects.measure) key += ` ${measureOf(cell.unit)}`;
  return aspects.concept ? `${key} ${cell.fact.concept}` : key;
}

/** Puts each line's cells in columns, which keep the order that the lines give them unless `compare` is given. */
export function gridOf(lines: readonly Line[], aspects: Aspects, labels: Labels, compare?: ColumnOrder): Grid {
  const slots = new Map<string, Slot>();
  const order: Slot[] = [];
  const placed = new Map<Line, Map<Slot, TaggedCell>[]>();
  const fullestFirst = lines.toSorted((a, b) => b.cells.length - a.cells.length);
  const durations = aspects.period ? durationsOf(fullestFirst) : [];

  for (const line of fullestFirst) {
    const periods = columnPeriods(line, durations);
    const rows = [new Map<Slot, TaggedCell>()];
    let previous: Slot | undefined;
    line.cells.forEach((cell, index) => {
      let key = columnKey(cell, aspects, periods[index]);
      // Where concepts head the columns, one may head two: an opening and a closing balance.
      while (aspects.concept && rows[0]?.has(slots.get(key) as Slot)) key += "+";
      let slot = slots.get(key);
      if (!slot) {
        slot = { period: aspects.period ? periods[index] : undefined, cells: [] };
        slots.set(key, slot);
        order.splice(previous ? order.indexOf(previous) + 1 : order.length, 0, slot);
        refuseBeyondLimit(Math.max(lines.length, order.length) * order.length);
      }
      slot.cells.push(cell);
      const free = rows.find((row) => !row.has(slot));
      if (free) free.set(slot, cell);
      else refuseBeyondLimit(rows.push(new Map([[slot, cell]])) ** 2);
      previous = slot;
    });
    placed.set(line, rows);
  }

  if (compare) order.sort(compare);
  const common = sharedMembers(lines.flatMap((line) => line.cells));
  const inColumns = (axis: string): boolean => aspects.axes.includes(axis) || common?.[axis] !== undefined;
  const rows = lines.flatMap((line) =>
    (placed.get(line) ?? []).map((row) => toRow(line, row, order, aspects, inColumns)),
  );
  const rowAxes = new Set(rows.flatMap((row) => Object.keys(row.members ?? {})));
  return { columns: order.map((slot) => toColumn(slot, aspects, rowAxes, labels)), rows };
}

function refuseBeyondLimit(cells: number): void {
  if (cells > LIMITS.cells) throw new FvbError("limit", `A table has more than ${LIMITS.cells} cells`);
}

function durationsOf(lines: readonly Line[]): Period[] {
  const durations = new Map<string, Period>();
  for (const line of lines) {
    for (const { fact } of line.cells) if (fact.period.start) durations.set(periodKey(fact.period), fact.period);
  }
  return [...durations.values()];
}

/** The period of each cell's column. A balance stands under the period that it closes or, failing that, opens. */
function columnPeriods(line: Line, durations: readonly Period[]): Period[] {
  const own = line.cells.map((cell) => cell.fact.period);
  if (durations.length === 0 || own.every((period) => period.start)) return own;
  const under = (fits: (date: string, duration: Period) => boolean): Period[] => {
    const taken = new Set<string>();
    return line.cells.map(({ fact, unit }) => {
      if (fact.period.start) return fact.period;
      const keyOf = (duration: Period): string =>
        `${periodKey(duration)} ${fact.concept} ${unit} ${Object.values(fact.members ?? {})}`;
      const duration = durations.find((each) => fits(fact.period.end, each) && !taken.has(keyOf(each)));
      if (duration) taken.add(keyOf(duration));
      return duration ?? fact.period;
    });
  };
  const fit = (periods: readonly Period[]): boolean => periods.every((period) => period.start);
  if (line.balance === "opening") return under(opens);
  const closing = under((date, duration) => date === duration.end);
  if (line.balance === "closing" || fit(closing)) return closing;
  const opening = under(opens);
  return fit(opening) ? opening : closing;
}

/** The members that all the cells have, on the axes that `keep` accepts. */
function sharedMembers(cells: readonly TaggedCell[], keep?: (axis: string) => boolean): Members | undefined {
  const first = cells[0]?.fact.members;
  if (!first) return undefined;
  const shared = Object.entries(first).filter(
    ([axis, member]) => keep?.(axis) !== false && cells.every((cell) => cell.fact.members?.[axis] === member),
  );
  return shared.length > 0 ? Object.fromEntries(shared) : undefined;
}

function sharedPeriod(cells: readonly TaggedCell[]): Period | undefined {
  const period = cells[0]?.fact.period;
  const same = ({ fact }: TaggedCell): boolean => fact.period.end === period?.end && fact.period.start === period.start;
  return cells.every(same) ? period : undefined;
}

function toRow(
  line: Line,
  placed: Map<Slot, TaggedCell>,
  order: readonly Slot[],
  aspects: Aspects,
  inColumns: (axis: string) => boolean,
): Row {
  const row: Row = { ...line, cells: order.map((slot) => placed.get(slot) ?? null) };
  const cells = [...placed.values()];
  const concept = cells[0]?.fact.concept;
  if (concept && cells.every((cell) => cell.fact.concept === concept)) row.concept = concept;
  const members = sharedMembers(cells, (axis) => !inColumns(axis));
  if (members) row.members = members;
  const period = aspects.period ? undefined : sharedPeriod(cells);
  if (period) row.period = period;
  return row;
}

function toColumn({ period, cells }: Slot, aspects: Aspects, rowAxes: Set<string>, labels: Labels): Column {
  const members = sharedMembers(cells, (axis) => !rowAxes.has(axis));
  const [first] = cells;
  const parts = [
    period && periodLabel(period),
    labels.ofMembers(members) || (aspects.axes.length > 0 && !aspects.concept && "Total"),
    aspects.concept && first && labels.of(first.fact.concept),
    aspects.measure && measureOf(first?.unit) !== "money" && first?.unit,
  ];
  return { label: parts.filter(Boolean).join(", "), ...(period && { period }), ...(members && { members }) };
}
