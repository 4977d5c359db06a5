import { daysNamed, monthsNamed, parsePeriod, says } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import { type Lane, overlap } from "./lanes.js";
import { isScaleNote, scalesOf } from "./scale-note.js";

/** Each column's headings from top to bottom. */
export function headingsOf(lanes: readonly Lane[], header: readonly RawCell[][], layout: Grid["layout"]): string[][] {
  const headings = lanes.map((): string[] => []);
  const notes = header.flat().filter(({ text }) => isScaleNote(text));
  // Figures in millions of yen may stand beside a translation in thousands of dollars.
  const differ = layout === "page" && new Set(notes.map(({ text }) => scalesOf(text)?.money)).size > 1;
  if (differ) for (const [index, lane] of lanes.entries()) headings[index]?.push(nearest(notes, lane)?.text ?? "");
  let wraps = false;
  const rows = layout === "page" ? levelled(header) : header;
  rows.forEach((all, row) => {
    const cells = differ ? all.filter((cell) => !notes.includes(cell)) : all;
    const only = cells.length === 1 && lanes.length > 1 ? (cells[0]?.text ?? "") : undefined;
    const isNote = only !== undefined && (wraps || isScaleNote(only) || says(only, "unaudited"));
    wraps = isNote && /\([^)]*$/.test(only);
    if (isNote || cells.length === 0) return;
    assign(cells, lanes, layout, rows.slice(row + 1)).forEach((cell, lane) => {
      if (cell) headings[lane]?.push(cell.text);
    });
  });
  return headings;
}

/** Periods that stand side by side are one row of headings, though one that wraps starts a line higher. */
function levelled(header: readonly RawCell[][]): RawCell[][] {
  const rows: RawCell[][] = [];
  const arePeriods = (cells: readonly RawCell[]): boolean => cells.every((cell) => spans(cell, true));
  for (const cells of header) {
    const above = rows.at(-1) ?? [];
    const both = [...above, ...cells];
    const beside = above.length > 0 && !above.some((cell) => cells.some((other) => overlap(cell, other) > 0));
    if (beside && cells !== header.at(-1) && arePeriods(both))
      rows[rows.length - 1] = both.sort((a, b) => a.start - b.start);
    else rows.push(cells);
  }
  return rows;
}

function assign(
  cells: readonly RawCell[],
  lanes: readonly Lane[],
  layout: Grid["layout"],
  lower: readonly RawCell[][],
): (RawCell | undefined)[] {
  const lowest = lower.length === 0;
  const grouped = layout === "table" || cells.length < 2 ? undefined : overGroups(cells, lanes, lower);
  if (grouped) return grouped;
  const above = directlyAbove(cells, lanes);
  if (layout === "page") adopt(cells, lanes, above);
  if (above.every((cell) => cell !== undefined) && (layout === "table" || new Set(above).size === cells.length))
    return above;
  if (cells.length === lanes.length && (layout !== "table" || new Set(above).size <= cells.length)) return [...cells];
  if (layout === "table" || !cells.some((cell) => spans(cell, lowest))) return above;
  if (lanes.length % cells.length === 0 && cells.every((cell) => spans(cell, lowest))) {
    return lanes.map((_, index) => cells[Math.floor((index * cells.length) / lanes.length)]);
  }
  return lanes.map((lane, index) => {
    const cell =
      above[index] ?? (layout === "sheet" ? cells.findLast((each) => each.start <= lane.start) : nearest(cells, lane));
    return cell && (cell === above[index] || spans(cell, lowest)) ? cell : undefined;
  });
}

/** Where the headings below repeat, as the years do under "Group" and "Company", each cell heads one round of them. */
function overGroups(
  cells: readonly RawCell[],
  lanes: readonly Lane[],
  lower: readonly RawCell[][],
): (RawCell | undefined)[] | undefined {
  const rows = lower
    .filter((row) => row.length > 1)
    .slice(0, 4)
    .map((row) => directlyAbove(row, lanes));
  const keys = lanes.map((_, index) => rows.map((row) => row[index]?.text ?? "").join(""));
  const first = keys.slice(0, 3).find((key) => key !== "" && keys.indexOf(key) !== keys.lastIndexOf(key));
  const starts = keys.flatMap((key, index) => (key === first ? [index] : []));
  // "Carrying" over "amount" is one heading that wraps, and neither part heads more columns.
  const wraps = [first, cells[0]?.text].some((text = "") => /^\p{Ll}{3}/u.test(text));
  if (starts.length !== cells.length || wraps) return undefined;
  const assigned = lanes.map((): RawCell | undefined => undefined);
  for (const [order, from] of starts.entries()) {
    const [cell, left] = [cells[order] as RawCell, lanes[from] as Lane];
    // The last round is as long as the first, or longer if its heading is centred over more.
    const centred =
      lanes.findLastIndex(
        ({ start }, index) =>
          start < cell.start + cell.end - left.start ||
          (lanes[index - 1]?.end ?? Infinity) < (cell.start + cell.end) / 2,
      ) + 1;
    const to =
      starts[order + 1] ?? Math.min(Math.max(from + (starts[1] ?? 0) - (starts[0] ?? 0), centred), lanes.length);
    if (overlap(cell, { start: lanes[from - 1]?.end ?? -Infinity, end: lanes[to - 1]?.end ?? 0 }) <= 0)
      return undefined;
    assigned.fill(cell, from, to);
  }
  return assigned;
}

function directlyAbove(cells: readonly RawCell[], lanes: readonly Lane[]): (RawCell | undefined)[] {
  let index = 0;
  return lanes.map((lane) => {
    while ((cells[index]?.end ?? Infinity) <= lane.start) index++;
    const [here, next] = [cells[index], cells[index + 1]];
    if (!here || overlap(here, lane) <= 0) return undefined;
    return next && overlap(next, lane) > overlap(here, lane) ? next : here;
  });
}

/** A centred heading may stand clear of narrow figures, to their left. */
function adopt(cells: readonly RawCell[], lanes: readonly Lane[], above: (RawCell | undefined)[]): void {
  const placed = new Set(above);
  for (const cell of cells.filter((each) => !placed.has(each))) {
    const index = lanes.findIndex((lane) => lane.end > cell.start);
    if (index >= 0) above[index] ??= cell;
  }
}

/** Without true spans, only a period is taken to head more columns than the one below it. */
function spans({ text }: RawCell, lowest: boolean): boolean {
  if (
    monthsNamed(text) !== undefined ||
    (daysNamed(text).length > 0 && !/\d{4}/.test(text)) ||
    says(text, "leadsToDate")
  )
    return !lowest || !parsePeriod(text);
  return !lowest && parsePeriod(text) !== undefined;
}

function nearest(cells: readonly RawCell[], lane: Lane): RawCell | undefined {
  const distance = (cell: RawCell): number => Math.abs(cell.start + cell.end - lane.start - lane.end);
  return cells.reduce<RawCell | undefined>(
    (best, cell) => (best && distance(best) <= distance(cell) ? best : cell),
    undefined,
  );
}
