import type { RawCell } from "../grid.js";
import { figureIn, type Lane, overlap } from "./lanes.js";
import type { Line } from "./lines.js";

/**
 * Accounts add an inner column into the next, and may print that sum beside the last of its parts. This gives each
 * such sum a row of its own below them, after which the two columns share no row and are read as one.
 */
export function withSumsBelow(
  body: readonly Line[],
  lanes: readonly Lane[],
  headings: readonly RawCell[],
): Line[] | undefined {
  const pairs = lanes.slice(1).flatMap((outer, index) => {
    const inner = lanes[index] as Lane;
    const [one, other] = [inner, outer].map((lane) => headings.find((cell) => overlap(cell, lane) > 0)?.text);
    return (!one || !other || one === other) && carries(body, inner, outer) ? [{ inner, outer }] : [];
  });
  if (pairs.length === 0) return undefined;
  return body.flatMap((line) => {
    const sums = pairs.flatMap(({ inner, outer }) => (figureIn(inner, line) && figureIn(outer, line)) || []);
    if (sums.length === 0) return line;
    const cells = sums.map(({ raw }) => raw);
    const figures = line.figures.filter((figure) => !sums.includes(figure));
    return [
      { ...line, figures, cells: line.cells.filter((cell) => !cells.includes(cell)) },
      { cells, figures: sums, words: [], place: line.place, index: line.index },
    ];
  });
}

/** Whether every row with a figure in both columns ends a run of several parts, and most add it up. */
function carries(body: readonly Line[], inner: Lane, outer: Lane): boolean {
  let [sum, parts, shared, added] = [0, 0, 0, 0];
  for (const line of body) {
    const [part, total] = [inner, outer].map((lane) => figureIn(lane, line)?.cell.value);
    if (part !== undefined) [sum, parts] = [sum + part, parts + 1];
    if (total === undefined) continue;
    if (part !== undefined) {
      if (parts < 2) return false;
      shared++;
      if (total !== 0 && total !== part && Math.abs(Math.abs(sum) - Math.abs(total)) < 0.005) added++;
    }
    [sum, parts] = [0, 0];
  }
  return added > 0 && added >= shared / 2;
}
