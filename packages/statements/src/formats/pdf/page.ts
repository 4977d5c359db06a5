import { type RawCell, tidy } from "../../grid.js";
import { splitFigures } from "../aligned.js";
import type { Run } from "./document.js";

/** As shares of the type size: baselines this close are one line, and gaps this wide part words and cells. */
const SAME_LINE = 0.45;
const WORD_GAP = 0.12;
const CELL_GAP = 0.7;

/** A page's lines from top to bottom, each as its cells. */
export function linesOf(runs: readonly Run[]): RawCell[][] {
  const lines: Run[][] = [];
  for (const run of [...runs].sort((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    const last = line?.at(-1);
    const near =
      line &&
      last &&
      run.y - last.y <= Math.max(run.size, last.size) * SAME_LINE &&
      run.y - (line[0]?.y ?? 0) < run.size * 0.8;
    if (near) line.push(run);
    else lines.push([run]);
  }
  return lines.map((line) => cellsOf(withoutMarks(line).sort((a, b) => a.x - b.x)));
}

/** Footnote marks are smaller than their line and raised above it. */
function withoutMarks(line: readonly Run[]): Run[] {
  const main = line.reduce((best, run) => (run.size > best.size ? run : best));
  return line.filter(
    (run) =>
      run.size > main.size * 0.85 ||
      run.y > main.y - main.size * 0.15 ||
      !/^(?:[(), ]|\w{1,2}\b|[*†]){1,12}$/.test(run.text),
  );
}

function cellsOf(line: readonly Run[]): RawCell[] {
  const cells: RawCell[] = [];
  let previous: Run | undefined;
  for (const run of line) {
    // Bold is sometimes made by printing twice.
    if (previous?.text === run.text && run.x - previous.x < run.size * WORD_GAP) continue;
    const cell = cells.at(-1);
    const gap = (run.x - (cell?.end ?? -Infinity)) / run.size;
    const newFigure = gap > WORD_GAP && /^\p{Sc}\s*$/u.test(run.text);
    if (!cell || gap > CELL_GAP || newFigure) cells.push({ text: run.text, start: run.x, end: run.x + run.width });
    else Object.assign(cell, { text: cell.text + (gap > WORD_GAP ? " " : "") + run.text, end: run.x + run.width });
    previous = run;
  }
  return cells.flatMap((cell) => splitFigures({ ...cell, text: tidy(cell.text) }));
}
