import { parseFigure } from "@fvb/taxonomy";
import { type RawCell, type RawRow, tidy } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import { isBold, kindOf, offsetOf, type Piece, textOf, type WordParagraph } from "./paragraph.js";
import { child, children, type Element, setting } from "./tree.js";

/** In twentieths of a point. */
const WIDTHS: Readonly<Record<string, number>> = { "\t": 360 };
const SPACE = 50;

interface WordCell {
  start: number;
  end: number;
  above: string | undefined;
  below: string | undefined;
  /** It is the lower part of the cell above. */
  merged: boolean;
  /** Its paragraphs, cut at their line breaks. */
  lines: { paragraph: WordParagraph; pieces: Piece[] }[];
}

/** The rows that are left once tracked changes are accepted. */
export function rowsOf(table: Element): Element[] {
  return children(table, "tr").filter((row) => !child(row, "trPr", "del") && !child(row, "trPr", "hidden"));
}

export function tableRows(table: Element, place: string, read: (cell: Element) => WordParagraph[]): RawRow[] {
  const rows: RawRow[] = [];
  for (const cells of withMerges(rowsOf(table).map((row) => cellsOf(row, read)))) {
    // Some type a whole column of figures into one cell, a line for each row.
    const stacked = cells.slice(1).some(({ lines }) => lines.filter(({ pieces }) => isAmount(pieces)).length > 1);
    const height = stacked ? Math.max(...cells.map(({ lines }) => lines.length)) : 1;
    for (let line = 0; line < height; line++) {
      const own = cells.map((cell) => (stacked ? lineOf(cell, line, height) : cell));
      const printed = own.map(toCell).filter(({ text }) => text !== "");
      // A row may be there only to draw a rule.
      for (const cell of printed.length === 0 ? (rows.at(-1)?.cells ?? []) : []) {
        const rule = own.find(({ start, end }) => start < cell.end && cell.start < end);
        cell.ruleBelow ||= !!(rule?.above ?? rule?.below);
      }
      rows.push({ cells: printed, place });
    }
  }
  return rows;
}

/** Two rows are one if a cell spans both, and each has its figures where the other has none. */
function withMerges(rows: readonly WordCell[][]): WordCell[][] {
  const isWritten = ({ lines }: WordCell): boolean => lines.some(({ pieces }) => offsetOf(pieces) !== undefined);
  const crosses = (a: WordCell, b: WordCell): boolean => a.start < b.end && b.start < a.end;
  const joined: WordCell[][] = [];
  for (const cells of rows) {
    const upper = cells.some(({ merged }) => merged) ? (joined.at(-1) ?? []).filter(isWritten) : [];
    const lower = upper.length > 0 ? cells.filter(isWritten) : [];
    const isOneRow =
      upper.some((each) => cells.some((cell) => cell.merged && crosses(cell, each))) &&
      lower.some(({ lines }) => lines.some(({ pieces }) => isAmount(pieces))) &&
      !upper.some((each) => lower.some((cell) => crosses(cell, each)));
    if (isOneRow) joined[joined.length - 1] = [...upper, ...lower].sort((a, b) => a.start - b.start);
    else joined.push(cells);
  }
  return joined;
}

function isAmount(pieces: readonly Piece[]): boolean {
  const text = tidy(textOf(pieces));
  return !/^(?:\d{4}|\W*000|\(\d\))$/.test(text) && /\d/.test(text) && parseFigure(text) !== undefined;
}

function lineOf(cell: WordCell, line: number, height: number): WordCell {
  const [above, below] = [line === 0 ? cell.above : undefined, line === height - 1 ? cell.below : undefined];
  return { ...cell, above, below, lines: cell.lines.slice(line, line + 1) };
}

function cellsOf(row: Element, read: (cell: Element) => WordParagraph[]): WordCell[] {
  const cells: WordCell[] = [];
  let end = Number(setting(row, "trPr", "gridBefore")) || 0;
  for (const cell of children(row, "tc")) {
    const given = child(cell, "tcPr");
    const start = end;
    end += Math.max(Number(setting(given, "gridSpan")) || 1, 1);
    checkLimit("columns", end);
    const continues = (merge: string): boolean => !!child(given, merge) && setting(given, merge) !== "restart";
    const last = cells.at(-1);
    if (last && continues("hMerge")) last.end = end;
    if (continues("hMerge") || child(given, "cellDel")) continue;
    const [above, below] = ["top", "bottom"].map((side) => kindOf(child(given, "tcBorders", side)));
    const merged = continues("vMerge");
    const lines = (merged ? [] : read(cell)).flatMap((paragraph) =>
      linesIn(paragraph).map((pieces) => ({ paragraph, pieces })),
    );
    cells.push({ start, end, above, below, merged, lines });
  }
  return cells;
}

export function linesIn({ pieces }: WordParagraph): Piece[][] {
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.text === "\n") lines.push([]);
    else lines.at(-1)?.push(piece);
  }
  return lines;
}

function toCell({ start, end, above, below, lines }: WordCell): RawCell {
  const written = lines.filter(({ pieces }) => offsetOf(pieces) !== undefined);
  const pieces = written.flatMap((line) => line.pieces);
  const text = written.map((line) => textOf(line.pieces)).join(" ");
  const lead = [...text.slice(0, text.search(/\S/))].reduce((sum, each) => sum + (WIDTHS[each] ?? SPACE), 0);
  const under = below ?? lines.at(-1)?.paragraph.below ?? pieces.find((each) => /[\d—–-]/.test(each.text))?.underline;
  const over = above ?? lines[0]?.paragraph.above;
  return {
    text: tidy(text),
    start,
    end,
    indent: Math.round(((written[0]?.paragraph.indent ?? 0) + lead) / 20),
    bold: isBold(pieces),
    ruleAbove: !!over && over !== "double",
    ruleBelow: !!under,
    doubleRule: under === "double",
    at: { offset: offsetOf(pieces) },
  };
}
