import type { RawCell, RawRow } from "../../grid.js";
import { isAmount, isEntry } from "./figures.js";

export interface PrintedRow extends RawRow {
  /** Of its baseline. */
  y: number;
  size: number;
}

/** Fewer rows than this may be level by chance. */
const FEWEST = 4;
/** The share of the rows that must have no label, and be level with one that has. */
const MOST = 0.75;

/**
 * The parts of each page in turn. A table too wide for one page goes on across the next without its labels,
 * and each of its rows is made whole again.
 */
export function joinFacing(pages: readonly PrintedRow[][][]): PrintedRow[][] {
  const joined: PrintedRow[][] = [];
  let opposite: PrintedRow[][] = [];
  for (const parts of pages) {
    const [first, ...others] = parts;
    const rest =
      first && opposite.reduce<PrintedRow[] | undefined>((done, left) => done ?? extend(left, first), undefined);
    if (!rest) opposite = parts;
    joined.push(...(rest ? [rest, ...others] : parts));
  }
  return joined.filter((rows) => rows.length > 0);
}

function reports({ cells }: PrintedRow): boolean {
  return cells.some(isAmount) && !cells.every(({ text }) => /^\D*(?:19|20)\d\d\D*$/.test(text));
}

/** A year may label a row, and a code or a number may come before its label. */
function isLabelled({ cells }: PrintedRow): boolean {
  const [first, second] = cells.filter(({ text }) => !/^\p{Sc}$|^n\/?a$/iu.test(text));
  if (!first) return false;
  return (
    !isEntry(first) || /^\d{4}$/.test(first.text) || (/^[\d.()]+$/.test(first.text) && !!second && !isEntry(second))
  );
}

/** Adds the right page's cells to the left's rows and gives the rows that remain, if the two are one table. */
function extend(left: PrintedRow[], right: readonly PrintedRow[]): PrintedRow[] | undefined {
  const reporting = right.filter(reports);
  const bare = reporting.filter((row) => !isLabelled(row));
  if (bare.length < FEWEST || bare.length < reporting.length * MOST) return undefined;
  const targets = left.filter((row) => row.cells.some(isEntry));
  const isLevel = (row: PrintedRow, other: PrintedRow, drop: number): boolean =>
    Math.abs(row.y - drop - other.y) < row.size / 3;
  const levelAt = (drop: number): PrintedRow[] =>
    bare.filter((row) => targets.some((other) => isLevel(row, other, drop)));
  // The two pages may be set a little apart, but by less than half a line.
  const [top] = bare as [PrintedRow];
  const drops = targets.map(({ y }) => top.y - y).filter((drop) => Math.abs(drop) < top.size * 0.6);
  const drop = [0, ...drops].find((each) => levelAt(each).length >= bare.length * MOST);
  if (drop === undefined || targets.filter(isLabelled).length < targets.length / 2) return undefined;
  const level = levelAt(drop);
  const [from, to] = [(level[0] as PrintedRow).y, (level.at(-1) as PrintedRow).y];
  const spanned = targets.filter(({ y }) => y > from - drop - top.size && y < to - drop + top.size);
  if (level.length < spanned.length / 2) return undefined;
  const shift = left.reduce((most, { cells }) => Math.max(most, cells.at(-1)?.end ?? 0), 0) + top.size - startOf(right);
  const rest: PrintedRow[] = [];
  for (const row of right) {
    const cells = row.cells.map(
      (cell): RawCell => ({ ...cell, start: cell.start + shift, end: cell.end + shift, place: row.place }),
    );
    const partner = left.find((other) => isLevel(row, other, drop));
    const heads = row.y < from && from - row.y < HEADER_HEIGHT * row.size && !row.running;
    if (row.y > to || (row.y < from && !heads)) rest.push(row);
    else if (partner && (partner.cells.length > 1 || !heads)) partner.cells.push(...cells);
    else if (!heads) rest.push(row);
    else {
      const index = left.findIndex(({ y }) => y > row.y - drop - row.size / 3);
      left.splice(index, 0, { ...row, y: row.y - drop, cells });
    }
  }
  return rest.some(reports) || rest.some(({ y }) => y > to) ? rest : [];
}

/** In type sizes: how far over its first figures a table's headings start. */
const HEADER_HEIGHT = 10;

function startOf(rows: readonly PrintedRow[]): number {
  return rows.reduce((least, { cells }) => Math.min(least, cells[0]?.start ?? least), Infinity);
}
