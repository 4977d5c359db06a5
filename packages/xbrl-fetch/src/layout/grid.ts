import type { TaggedCell } from "@fvb/statements/inline";
import { type Cell, type Column, measureOf, type Row } from "@fvb/taxonomy";
import { checkCells } from "../limits.js";
import type { Labels } from "../xbrl/labels.js";
import { periodKey, periodLabel } from "../xbrl/periods.js";
import { describeColumns } from "./columns.js";

/** A row whose cells name their columns. A heading has none. */
export interface Line extends Omit<Row, "cells"> {
  cells: (readonly [column: string, cell: TaggedCell])[];
  untagged?: (readonly [column: string, cell: Cell])[];
}

export interface Grid {
  columns: Column[];
  rows: Row[];
}

type Cells = (TaggedCell | null)[];

/** Puts lines into columns, given in order with their printed headings, and says what each row and column is of. */
export function gridOf(lines: readonly Line[], headings: ReadonlyMap<string, string>, labels: Labels): Grid {
  const used = new Set<string>();
  for (const line of lines) for (const [column] of line.cells) used.add(column);
  const names = [...headings.keys()].filter((name) => used.has(name));
  const positions = new Map(names.map((name, index) => [name, index]));
  const contents = names.map((): TaggedCell[] => []);
  const placed: { line: Line; cells: Cells }[] = [];

  for (const line of lines) {
    const rows: Cells[] = [];
    const addRow = (): Cells => {
      const cells: Cells = names.map(() => null);
      rows.push(cells);
      checkCells(placed.push({ line, cells }) * names.length);
      return cells;
    };
    addRow();
    // A second figure in one cell, as at the far end of a range, goes in a row of its own.
    const depths: number[] = [];
    for (const [column, cell] of line.cells) {
      const position = positions.get(column) ?? 0;
      const depth = depths[position] ?? 0;
      (rows[depth] ?? addRow())[position] = cell;
      depths[position] = depth + 1;
      contents[position]?.push(cell);
    }
  }

  const described = describeColumns(contents);
  const byPeriod = new Set(described.map(({ period }) => period && periodKey(period))).size === names.length;
  const columns = described.map((column, index) => {
    const heading = headings.get(names[index] ?? "") || (byPeriod ? "" : nameOf(column, contents[index] ?? [], labels));
    const dated = column.period && periodLabel(column.period);
    const parts = byPeriod && dated ? [dated] : [/\b\d{4}\b/.test(heading) ? "" : dated, heading];
    return { label: parts.filter(Boolean).join(", "), ...column };
  });
  const rows = placed.map(({ line: { untagged = [], ...line }, cells }, index) => {
    const row = toRow(line, cells, columns);
    for (const [column, cell] of placed[index - 1]?.line.untagged === untagged ? [] : untagged) {
      const position = positions.get(column) ?? -1;
      if (row.cells[position] === null) row.cells[position] = likeNeighbours(cell, contents[position] ?? []);
    }
    return row;
  });
  return { columns, rows };
}

/** An untagged figure is in the unit and scale of the figures in its column that have as many decimal places. */
function likeNeighbours(cell: Cell, column: readonly TaggedCell[]): Cell {
  const { unit = "pure", scale } = column.find((each) => each.decimals > 0 === cell.decimals > 0) ?? {};
  return { ...cell, unit, ...(scale && { scale }) };
}

function nameOf({ members }: Omit<Column, "label">, cells: readonly TaggedCell[], labels: Labels): string {
  const name = labels.ofMembers(members) || "Total";
  const measure = measureOf(cells[0]?.unit);
  const uniform = measure !== "money" && cells.every((cell) => measureOf(cell.unit) === measure);
  return uniform ? `${name}, ${measure.replace("-", " ")}` : name;
}

/** A row takes the concept, members and period that all its cells share, unless its columns say so already. */
function toRow(line: Line, cells: Cells, columns: readonly Column[]): Row {
  const row: Row = { ...line, cells: [...cells] };
  const position = cells.findIndex((cell) => cell !== null);
  const first = cells[position]?.fact;
  if (!first) return row;
  const all = (test: (fact: TaggedCell["fact"], column: Column | undefined) => boolean): boolean =>
    cells.every((cell, index) => !cell || test(cell.fact, columns[index]));

  if (all((fact) => fact.concept === first.concept)) row.concept = first.concept;
  const members = Object.entries(first.members ?? {}).filter(
    ([axis, member]) =>
      all((fact) => fact.members?.[axis] === member) && !all((_, column) => column?.members?.[axis] === member),
  );
  if (members.length > 0) row.members = Object.fromEntries(members);
  const { start, end } = first.period;
  const dated = columns[position]?.period?.end === end;
  if (!dated && all(({ period }) => period.end === end && period.start === start)) row.period = first.period;
  return row;
}
