import { type DecimalMark, parseFigure, roleOfLabel, says } from "@fvb/taxonomy";
import { type Grid, type RawCell, type RawRow, serialDate } from "../grid.js";
import { withoutArtefacts } from "./converted.js";
import { PLACEHOLDER } from "./lines.js";

/** Rearranges a grid that does not have one label to the left of each row's figures. */
export function reshape(grid: Grid, mark: DecimalMark): Grid[] {
  const plain = grid.layout === "sheet" ? withLabelsFirst(withSerialDates(withoutArtefacts(grid, mark)), mark) : grid;
  return pivoted(plain) ?? sideBySide(plain, mark) ?? [plain];
}

/** The days in a month, a quarter or a year, of the calendar or of weeks. */
const STEPS = /^(?:2[89]|3[015]|89|9[0-28]|36[4-6]|371)$/;

/** A spreadsheet that has lost its formats shows 31 December 2023 as 45291. Their even steps give such dates away. */
function withSerialDates(grid: Grid): Grid {
  const isSerial = ({ text }: RawCell): boolean => /^[34]\d{4}(?:\.0)?$/.test(text);
  const areDates = (cells: readonly RawCell[]): boolean => {
    if (!cells.every(isSerial)) return false;
    const steps = cells.slice(1).map(({ text }, index) => Math.abs(Number(text) - Number(cells[index]?.text)));
    return steps.filter((step) => STEPS.test(String(step))).length > steps.length * 0.75;
  };
  const top = grid.rows.findIndex(({ cells }) => cells.length > 2);
  const [corner, ...headings] = grid.rows[top]?.cells ?? [];
  if (!corner) return grid;
  const across = isSerial(corner) ? [corner, ...headings] : roleOfLabel(corner.text) ? [] : headings;
  const below = grid.rows.slice(top + 1);
  const down = below.every(({ cells }) => !cells[0] || isSerial(cells[0]))
    ? below.flatMap(({ cells }) => cells[0] ?? [])
    : [];
  const dates = new Set([across, down].find(areDates));
  if (dates.size === 0) return grid;
  const toDate = (cell: RawCell): RawCell => ({ ...cell, figure: undefined, text: serialDate(Number(cell.text)) });
  return {
    ...grid,
    rows: grid.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => (dates.has(cell) ? toDate(cell) : cell)) })),
  };
}

/** Moves a last column of labels to the front. */
function withLabelsFirst(grid: Grid, mark: DecimalMark): Grid {
  const reporting = grid.rows
    .slice(0, 200)
    .filter(({ cells }) => cells.length > 1 && cells.some((cell) => isFigure(cell, mark)));
  const backwards = reporting.filter(
    ({ cells }) =>
      isFigure(
        cells.find(({ text }) => !PLACEHOLDER.test(text)),
        mark,
      ) && !isFigure(cells.at(-1), mark),
  );
  const start = backwards[0]?.cells.at(-1)?.start;
  if (start === undefined || backwards.length < reporting.length * 0.8) return grid;
  const moved = (cell: RawCell): RawCell =>
    cell.start === start ? { ...cell, start: 0, end: 1 } : { ...cell, start: cell.start + 1, end: cell.end + 1 };
  return {
    ...grid,
    rows: grid.rows.map((row) => ({ ...row, cells: row.cells.map(moved).sort((a, b) => a.start - b.start) })),
  };
}

function isFigure(cell: RawCell | undefined, mark: DecimalMark): boolean {
  return cell !== undefined && (cell.figure ?? parseFigure(cell.text, mark)) !== undefined;
}

const FIELDS = ["labelField", "periodField", "valueField", "statementField"] as const;

/** A database's export, with one figure on each row beside its label and period, as a table for each statement. */
function pivoted(grid: Grid): Grid[] | undefined {
  const top = grid.rows.findIndex(({ cells }) => cells.length > 2);
  const header = grid.rows[top]?.cells ?? [];
  const [label, period, value, statement] = FIELDS.map((name) => header.find(({ text }) => says(text, name))?.start);
  if (label === undefined || period === undefined || value === undefined) return undefined;
  const tables = new Map<string, { periods: Map<string, number>; lines: Map<string, RawRow> }>();
  const seen = new Set<string>();
  const records = grid.rows.slice(top + 1).filter(({ cells }) => cells.length > 0);
  for (const { cells, place } of records) {
    const [name, date, figure, title] = [label, period, value, statement].map((start) =>
      cells.find((cell) => cell.start === start),
    );
    const key = [title, name, date].map((cell) => cell?.text).join("\n");
    // A ledger has the same columns, but repeats its accounts and ends in a total with no date.
    if (!name || !date || seen.has(key)) return undefined;
    seen.add(key);
    const { periods, lines } = entry(tables, title?.text ?? "", () => ({ periods: new Map(), lines: new Map() }));
    const start = entry(periods, date.text, () => periods.size + 1);
    const line = entry(lines, name.text, (): RawRow => ({ cells: [{ ...name, start: 0, end: 1 }], place }));
    if (figure) line.cells.push({ ...figure, start, end: start + 1, place: figure.place ?? place });
  }
  if ([...tables.values()].some(({ periods, lines }) => periods.size * lines.size > records.length * 4))
    return undefined;
  return [...tables].map(([title, { periods, lines }]) => ({
    ...grid,
    above: title ? [{ text: title.replaceAll("_", " ") }] : [],
    rows: [
      { cells: [...periods].map(([text, start]) => ({ text, start, end: start + 1 })) },
      ...[...lines.values()].map(({ cells, place }) => ({ cells: cells.sort((a, b) => a.start - b.start), place })),
    ],
  }));
}

function entry<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

/** Two tables beside each other, such as assets and liabilities. The right one gives itself away by its totals. */
function sideBySide(grid: Grid, mark: DecimalMark): Grid[] | undefined {
  const figure = (cell: RawCell | undefined): boolean => isFigure(cell, mark);
  const isLabel = (cell: RawCell): boolean => !cell.figure && /\p{L}{3}/u.test(cell.text) && !figure(cell);
  const hasSecondTotal = ({ cells }: RawRow): boolean =>
    cells.some(
      (cell, index) =>
        index > 1 &&
        !cell.figure &&
        cell.text.includes(" ") &&
        says(cell.text, "totalFirst") &&
        figure(cells[index - 1]) &&
        figure(cells.at(-1)),
    );
  if (!grid.rows.some(hasSecondTotal)) return undefined;
  const cut = grid.rows.reduce((least, { cells }) => {
    const label = cells.find(
      (cell, index) => index > 1 && isLabel(cell) && figure(cells[index - 1]) && figure(cells.at(-1)),
    );
    return Math.min(least, label?.start ?? least);
  }, Infinity);
  const side = (right: boolean): RawRow[] =>
    grid.rows.map(({ cells, place }) => ({ cells: cells.filter((cell) => cell.start >= cut === right), place }));
  const right = side(true);
  const reporting = right.filter(({ cells }) => cells.some(figure));
  if (reporting.filter(({ cells }) => cells.some(isLabel)).length < reporting.length * 0.75) return undefined;
  return [
    { ...grid, rows: side(false) },
    { ...grid, rows: right, above: [] },
  ];
}
