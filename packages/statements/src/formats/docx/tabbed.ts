import type { Grid } from "../../grid.js";
import { alignedGrid } from "../aligned.js";
import { offsetOf, type Piece, type WordParagraph } from "./paragraph.js";
import { linesIn } from "./table.js";

/** In twentieths of a point: Word's default tab stops, and a column of the text that the lines are set as. */
const DEFAULT_STOP = 720;
const COLUMN = 60;
/** Wider than any page, so that a stray tab stop cannot make a huge line. */
const MAX_COLUMNS = 600;
/** A letter's usual width, for each half point of its size. */
const LETTER = 4.7;
/** Between two lines of one table stand no more headings than this, and none longer. */
const MAX_HEADINGS = 7;
const LONGEST_HEADING = 120;

/** Whether a paragraph has a figure or a year that a tab, spaces or dots set apart from the rest. */
function isTabular({ text, contents }: WordParagraph): boolean {
  return (
    !contents && /(?:\t|\S {2}|\.{3})[\s\p{Sc}(–—−-]*(?:\d[\d.,\s)%]*|[–—-] *)(?:\t|$| {2})/mu.test(text.slice(-300))
  );
}

/** The stretches of paragraphs that are tables, each from its first index to the one after its last. */
export function tabbedStretches(paragraphs: readonly WordParagraph[]): [number, number][] {
  const stretches: [number, number][] = [];
  const isShort = ({ text, heading }: WordParagraph): boolean => heading === undefined && text.length < LONGEST_HEADING;
  paragraphs.forEach((paragraph, index) => {
    if (!isTabular(paragraph)) return;
    const last = stretches.at(-1);
    if (last && index - last[1] <= MAX_HEADINGS && paragraphs.slice(last[1], index).every(isShort)) last[1] = index + 1;
    else {
      // Its column headings and its first section's heading come before its first figures.
      let first = index;
      const reach = Math.max(last?.[1] ?? 0, index - MAX_HEADINGS);
      while (first > reach && isShort(paragraphs[first - 1] as WordParagraph)) first--;
      stretches.push([first, index + 1]);
    }
  });
  return stretches.filter(([first, end]) => paragraphs.slice(first, end).filter(isTabular).length > 1);
}

/** Sets paragraphs as aligned text, with each tab taken to its stop. */
export function tabbedGrid(paragraphs: readonly WordParagraph[]): Grid {
  const lines = paragraphs.flatMap((paragraph) => linesIn(paragraph).map((pieces) => setLine(paragraph, pieces)));
  const grid = alignedGrid(
    lines.map(({ text }) => text),
    String,
  );
  const rows = grid.rows.map(({ cells, place }) => {
    const { sources, paragraph } = lines[Number(place)] as SetLine;
    for (const cell of cells) {
      const source = grid.unaligned ? undefined : sources[Math.round(cell.start)];
      const under = paragraph.below ?? sources[Math.round(cell.end) - 1]?.underline;
      cell.at = { offset: source?.offset ?? offsetOf(paragraph.pieces) };
      cell.bold = source?.bold;
      cell.ruleAbove = !!paragraph.above;
      cell.ruleBelow ||= !!under;
      cell.doubleRule ||= under === "double";
    }
    return { cells, continues: false };
  });
  return { ...grid, rows };
}

interface SetLine {
  text: string;
  /** Where each character comes from. */
  sources: Piece[];
  paragraph: WordParagraph;
}

function setLine(paragraph: WordParagraph, pieces: readonly Piece[]): SetLine {
  const parts: Piece[][] = [[]];
  for (const piece of pieces) {
    if (piece.text === "\t") parts.push([]);
    else
      piece.text
        .split("")
        .forEach((text, at) => void parts.at(-1)?.push({ ...piece, text, offset: piece.offset + at }));
  }
  const line: SetLine = { text: "", sources: [], paragraph };
  let x = paragraph.indent;
  parts.forEach((part, index) => {
    const text = part.map((each) => each.text).join("");
    const stop = index === 0 ? { position: x, align: "left" } : stopAfter(x, paragraph);
    const share = /^(?:right|end|decimal)$/.test(stop.align) ? 1 : stop.align === "center" ? 0.5 : 0;
    x = stop.position + part.reduce((sum, { size }) => sum + size * LETTER, 0) * (1 - share);
    if (text === "") return;
    const column = Math.min(Math.round(stop.position / COLUMN - text.length * share), MAX_COLUMNS);
    line.text = line.text.padEnd(Math.max(column, (line.text && line.text.length + 3) || 0));
    for (const [at, each] of part.entries()) line.sources[line.text.length + at] = each;
    line.text += text;
  });
  return line;
}

function stopAfter(x: number, { stops }: WordParagraph): WordParagraph["stops"][number] {
  const position = (Math.floor(x / DEFAULT_STOP) + 1) * DEFAULT_STOP;
  return stops.find((stop) => stop.position > x) ?? { position, align: "left" };
}
