import type { Area, DrawnRule, Page, TextRun } from "../page/page.js";
import type { Box } from "./artwork.js";

/** What shows on one page of a PDF. */
export interface Sheet {
  /** For text turned by no, one, two and three quarters to the left, each measured as it is read. */
  words: TextRun[][];
  lines: Box[];
}

/** From the page's own points to the distance along a turned line of text. With `acrossLine`, it also leads back. */
export function alongLine(turns: number, x: number, y: number): number {
  return turns === 0 ? x : turns === 1 ? y : turns === 2 ? -x : -y;
}

/** The distance down the lines. */
export function acrossLine(turns: number, x: number, y: number): number {
  return turns === 0 ? -y : turns === 1 ? x : turns === 2 ? y : -x;
}

/** Text in a second direction with fewer words than this is a margin's tab or a chart's axis. */
const FEWEST_WORDS = 40;
/** How far letters reach above and below their baseline, as shares of the type size. */
const [ASCENT, DESCENT] = [0.8, 0.2];

/** A sheet as it is read, since wide tables are often printed sideways. */
export function uprightPages({ words, lines }: Sheet, page: number): Page[] {
  const most = Math.max(...words.map((runs) => runs.length));
  return words.flatMap((runs, turns): Page[] => {
    if (runs.length === 0 || runs.length < Math.min(most, FEWEST_WORDS)) return [];
    const rules = lines.flatMap((box): DrawnRule[] => {
      const [start, top, end, bottom] = turned(turns, box);
      return end - start > 2 * (bottom - top) ? [{ start, end, y: (top + bottom) / 2 }] : [];
    });
    const locate = ({ start, end, y, size }: Area) => ({
      page,
      box: turned(turns, [start, y - size * ASCENT, end, y + size * DESCENT]),
    });
    return [{ runs, rules, place: `page ${page}`, locate }];
  });
}

function turned(turns: number, [x0, y0, x1, y1]: Box): Box {
  const [a, b] = [rounded(alongLine(turns, x0, y0)), rounded(alongLine(turns, x1, y1))];
  const [c, d] = [rounded(acrossLine(turns, x0, y0)), rounded(acrossLine(turns, x1, y1))];
  return [Math.min(a, b), Math.min(c, d), Math.max(a, b), Math.max(c, d)];
}

function rounded(points: number): number {
  return Math.round(points * 10) / 10;
}
