import type { Grid, RawCell } from "../grid.js";
import { checkLimit } from "../limits.js";
import { type Figure, LEFT_OPEN, type Line } from "./lines.js";

/** A column of figures, as a strip of the grid. */
export interface Lane {
  start: number;
  end: number;
  /** The lines that have a figure in it, the fullest first. */
  lines: Line[];
  /** By the `index` of each line. */
  figures: (Figure | undefined)[];
}

function laneAt({ start, end }: Extent, rows: number): Lane {
  return { start, end, lines: [], figures: new Array(rows) };
}

function add(lane: Lane, line: Line, figure: Figure): void {
  lane.lines.push(line);
  lane.figures[line.index] = figure;
}

export function figureIn(lane: Lane, line: Line): Figure | undefined {
  return lane.figures[line.index];
}

interface Extent {
  start: number;
  end: number;
}

export function overlap(a: Extent, b: Extent): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}

/** Sorts a table's figures into columns, from left to right. */
export function toLanes(body: readonly Line[], header: readonly RawCell[][], layout: Grid["layout"]): Lane[] {
  body.forEach((line, index) => {
    line.index = index;
  });
  // The fullest rows show best where the columns are, so they go first.
  const lines = body.filter((line) => line.figures.length > 0).sort((a, b) => b.figures.length - a.figures.length);
  const lanes: Lane[] = [];
  for (const line of lines) {
    checkLimit("tableCells", line.figures.length * body.length);
    place(line, lanes, body.length);
    checkLimit("columns", lanes.length);
    checkLimit("tableCells", lanes.length * body.length);
  }
  const merged = mergeStaggered(lanes, header);
  if (layout !== "table" && isRagged(lines, merged, header)) return byOrder(lines, body.length);
  if (layout === "page" && isScattered(lines, merged, header))
    for (const { figures } of lines) for (const { raw } of figures) raw.doubt ??= "column";
  return withOpenLanes(merged, lines, header.at(-1) ?? []);
}

/** Far more columns than any row fills or any row of headings names: the figures do not stand where they seem to. */
function isScattered(lines: readonly Line[], lanes: readonly Lane[], header: readonly RawCell[][]): boolean {
  const most = Math.max(lines[0]?.figures.length ?? 0, ...header.map((cells) => cells.length));
  return most > 2 && lanes.length > most * 1.4;
}

/** A draft may leave a whole column open under its heading. */
function withOpenLanes(lanes: Lane[], lines: readonly Line[], headings: readonly RawCell[]): Lane[] {
  for (const heading of headings.filter((cell) => !lanes.some((lane) => overlap(lane, cell) > 0))) {
    const under = lines.slice(0, 20).map(({ cells }) => cells.findLast((cell) => overlap(cell, heading) > 0));
    const [first] = under;
    if (first && under.every((cell) => cell && LEFT_OPEN.test(cell.text))) lanes.push(laneAt(first, 0));
  }
  return lanes.sort((a, b) => a.start - b.start);
}

function place(line: Line, lanes: Lane[], rows: number): void {
  let index = 0;
  for (const figure of line.figures) {
    const { raw } = figure;
    while (index < lanes.length && (lanes[index] as Lane).end <= raw.start) index++;
    const [here, next] = [lanes[index], lanes[index + 1]];
    const isLast = figure === line.figures.at(-1);
    if (here && next && overlap(next, raw) > overlap(here, raw) && (isLast || index + 2 < lanes.length)) index++;
    let lane = lanes[index];
    if (!lane || overlap(lane, raw) <= 0) {
      lane = laneAt(raw, rows);
      lanes.splice(index, 0, lane);
    }
    add(lane, line, figure);
    if (index === 0 || raw.start >= (lanes[index - 1] as Lane).end) lane.start = Math.min(lane.start, raw.start);
    if (raw.end <= (lanes[index + 1]?.start ?? Infinity)) lane.end = Math.max(lane.end, raw.end);
    index++;
  }
}

/** Neighbours that share no row and have one heading between them are one column: parts inside, totals outside. */
function mergeStaggered(lanes: readonly Lane[], header: readonly RawCell[][]): Lane[] {
  const headingOf = (lane: Lane, cells: readonly RawCell[] = []): string | undefined =>
    cells.find((cell) => overlap(cell, lane) > 0)?.text;
  const merged: Lane[] = [];
  for (const lane of lanes) {
    const last = merged.at(-1);
    if (last && !sharesRow(last, lane)) {
      // Two headings that wrap may end in the same word.
      const headedApart = header.some((cells) => {
        const [left, right] = [headingOf(last, cells), headingOf(lane, cells)];
        return left && right && left !== right;
      });
      const next = lanes[lanes.indexOf(lane) + 1];
      const isBare = !headingOf(lane, header.at(-1));
      const nearerToNext = next && isBare && !sharesRow(lane, next) && next.start - lane.end < lane.start - last.end;
      if (!headedApart && !nearerToNext) {
        last.end = lane.end;
        for (const line of lane.lines) add(last, line, figureIn(lane, line) as Figure);
        continue;
      }
    }
    merged.push(lane);
  }
  return merged;
}

function sharesRow(a: Lane, b: Lane): boolean {
  return b.lines.some((line) => figureIn(a, line));
}

/** Converters and typists shift rows sideways. Then most rows have a figure for each heading, but not in line. */
function isRagged(lines: readonly Line[], lanes: readonly Lane[], header: readonly RawCell[][]): boolean {
  const most = lines[0]?.figures.length ?? 0;
  const full = lines.filter((line) => line.figures.length === most).length;
  if (lanes.length <= most || full < lines.length * 0.6 || header.some((cells) => cells.length > most)) return false;
  if (most > 1 && header.at(-1)?.length === most) return true;
  const headings = header.flat();
  return (
    lanes.some((lane) => !headings.some((cell) => overlap(cell, lane) > 0)) ||
    lanes.every((lane) => lane.lines.length < full)
  );
}

/** Full rows fill the columns in order. A shorter row's figures go, with a doubt, to the nearest that keep their order. */
function byOrder(lines: readonly Line[], rows: number): Lane[] {
  const lanes = (lines[0]?.figures ?? []).map(({ raw }) => laneAt(raw, rows));
  for (const line of lines) {
    let index = 0;
    line.figures.forEach((figure, position) => {
      const distance = (at: number): number => Math.abs((lanes[at]?.end ?? Infinity) - figure.raw.end);
      const last = lanes.length - line.figures.length + position;
      while (index < last && distance(index + 1) < distance(index)) index++;
      if (line.figures.length < lanes.length) figure.raw.doubt ??= "column";
      add(lanes[index++] as Lane, line, figure);
    });
  }
  return lanes;
}
