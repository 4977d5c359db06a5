import type { TaggedCell } from "@fvb/statements/inline";
import { addTo, type Cell, type Column, measureOf, type Row, type Unread } from "@fvb/taxonomy";
import { checkCells } from "../limits.js";
import type { Labels } from "../xbrl/labels.js";
import { periodKey, periodLabel } from "../xbrl/periods.js";
import { describeColumns } from "./columns.js";

/** A row whose cells name their columns. A heading has none. */
export interface FactLine extends Pick<Row, "label" | "depth" | "total" | "balance"> {
  cells: { column: string; cell: TaggedCell }[];
  untagged?: { column: string; cell: Cell }[];
  unread?: { column: string; unread: Unread }[];
}

export interface Tabulated {
  columns: Column[];
  rows: Row[];
}

type Cells = (TaggedCell | null)[];

/** Puts lines into columns, given in order with their printed headings, and says what each row and column is of. */
export function gridOf(lines: readonly FactLine[], headings: ReadonlyMap<string, string>, labels: Labels): Tabulated {
  const used = new Map<string, TaggedCell[]>();
  for (const line of lines) for (const { column, cell } of line.cells) addTo(used, column, cell);
  const names = [...headings.keys()].filter((name) => used.has(name));
  const positions = new Map(names.map((name, index) => [name, index]));
  const contents = names.map((name) => used.get(name) ?? []);
  const columns = columnsOf(
    contents,
    names.map((name) => headings.get(name) ?? ""),
    labels,
  );

  const rows: Row[] = [];
  for (const line of lines) {
    const own = spread(line.cells, positions).map((cells) => toRow(line, cells, columns));
    const first = own[0] as Row;
    const { cells } = first;
    if (line.unread?.length)
      first.unread = line.unread.map(({ column, unread }) => ({ ...unread, column: positions.get(column) ?? 0 }));
    for (const { column, cell } of line.untagged ?? []) {
      const position = positions.get(column) ?? -1;
      if (cells[position] === null) cells[position] = likeNeighbours(cell, contents[position] ?? []);
    }
    for (const row of own) checkCells(rows.push(row) * columns.length);
  }
  return { columns, rows };
}

/** One row or, where a cell holds several figures, as the ends of a range, as many rows as that takes. */
function spread(cells: FactLine["cells"], positions: ReadonlyMap<string, number>): Cells[] {
  const blank = (): Cells => new Array<TaggedCell | null>(positions.size).fill(null);
  const rows = [blank()];
  const depths: number[] = [];
  for (const { column, cell } of cells) {
    const position = positions.get(column) ?? 0;
    const depth = depths[position] ?? 0;
    if (depth === rows.length) checkCells(rows.push(blank()) * positions.size);
    (rows[depth] as Cells)[position] = cell;
    depths[position] = depth + 1;
  }
  return rows;
}

/** Columns that differ by period are named by it. Others keep their printed headings, with the period if it is lacking. */
function columnsOf(contents: readonly TaggedCell[][], headings: readonly string[], labels: Labels): Column[] {
  const described = describeColumns(contents);
  const byPeriod = new Set(described.map(({ period }) => period && periodKey(period))).size === contents.length;
  return described.map((column, index) => {
    const dated = column.period && periodLabel(column.period);
    if (byPeriod && dated) return { label: dated, ...column };
    const heading = headings[index] || nameOf(column, contents[index] ?? [], labels);
    return { label: dated && !/\b\d{4}\b/.test(heading) ? `${dated}, ${heading}` : heading, ...column };
  });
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
function toRow({ label, depth, total, balance }: FactLine, cells: Cells, columns: readonly Column[]): Row {
  const row: Row = { label, cells };
  if (depth !== undefined) row.depth = depth;
  if (total) row.total = total;
  if (balance) row.balance = balance;
  const position = cells.findIndex((cell) => cell !== null);
  const first = cells[position]?.fact;
  if (!first) return row;
  const all = (test: (fact: TaggedCell["fact"], column: Column | undefined) => boolean): boolean =>
    cells.every((cell, index) => !cell || test(cell.fact, columns[index]));

  if (all((fact) => fact.concept === first.concept)) row.concept = first.concept;
  let members: Record<string, string> | undefined;
  for (const axis in first.members) {
    const member = first.members[axis] as string;
    if (!all((fact) => fact.members?.[axis] === member) || all((_, column) => column?.members?.[axis] === member))
      continue;
    members ??= {};
    members[axis] = member;
  }
  if (members) row.members = members;
  const { start, end } = first.period;
  const dated = columns[position]?.period?.end === end;
  if (!dated && all(({ period }) => period.end === end && period.start === start)) row.period = first.period;
  return row;
}
