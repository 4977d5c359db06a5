import { groupBy, parseFigure, parsePeriod } from "@fvb/taxonomy";
import type { Grid, RawRow, TextBlock } from "../../grid.js";
import type { Host } from "./tags.js";

/** A short paragraph, which may be a cell of a table that is built from `<div>`s. */
export interface LooseCell extends Host {
  bold?: boolean;
  /** The fewest elements that were open since the paragraph before. It is lower between rows than within one. */
  depth: number;
  /** The empty elements just before it. */
  blanks: number;
}

/** Fewer labels with figures after them are no table. */
const FEWEST = 3;
/** More paragraphs than this with no figure end a table. */
const MOST_BETWEEN = 6;

/** Finds such tables among some paragraphs. Each grid has the text above it, and the last has no rows. */
export function looseTables(blocks: TextBlock[], cells: ReadonlyMap<TextBlock, LooseCell>): Grid[] {
  const isAmount = (block: TextBlock): boolean =>
    block.text.length < 30 && (cells.get(block)?.figure ?? parseFigure(block.text)) !== undefined;
  const stretches: number[][] = [];
  let last = -Infinity;
  blocks.forEach((block, index) => {
    if (!cells.has(block)) last = -Infinity;
    else if (isAmount(block)) {
      if (index - last > MOST_BETWEEN) stretches.push([]);
      stretches.at(-1)?.push(index);
      last = index;
    }
  });
  const grids: Grid[] = [];
  let next = 0;
  for (const amounts of stretches) {
    const labelled = amounts.filter((index, order) => amounts[order - 1] !== index - 1 && index > next);
    // Numbers of pages and of footnotes, and years, also follow some text.
    const large = labelled.filter(
      (index) => /\d[\d,. ]{2}/.test(blocks[index]?.text ?? "") && !parsePeriod(blocks[index]?.text ?? ""),
    );
    if (large.length < FEWEST) continue;
    const depths = groupBy(labelled, (index) => cells.get(blocks[index] as TextBlock)?.depth ?? 0);
    const [depth = 0] = [...depths].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
    let from = amounts[0] as number;
    while (from > Math.max(next, (amounts[0] as number) - 3 * MOST_BETWEEN) && cells.has(blocks[from - 1] as TextBlock))
      from--;
    const to = (amounts.at(-1) as number) + 1;
    const rows = rowsOf(blocks.slice(from, to), cells, depth);
    const top = Math.max(rows.findIndex((row) => row.cells.length > 1) - 1, 0);
    grids.push({ rows: rows.slice(top), layout: "sheet", above: blocks.slice(next, from + top) });
    next = to;
  }
  return [...grids, { rows: [], layout: "table", above: blocks.slice(next) }];
}

/** `within` is the depth between the cells of a row. Where rows have no element of their own, labels start them. */
function rowsOf(blocks: readonly TextBlock[], cells: ReadonlyMap<TextBlock, LooseCell>, within: number): RawRow[] {
  const rows: RawRow[] = [];
  const hasRows = blocks.filter((block) => (cells.get(block)?.depth ?? 0) < within).length > FEWEST;
  for (const block of blocks) {
    const { depth, blanks, figure, doubt, bold, tagged } = cells.get(block) as LooseCell;
    const { text, at, heading } = block;
    const isLabel = !hasRows && !figure && /\p{L}{3}/u.test(text) && !(text.length < 20 && parsePeriod(text));
    if (rows.length === 0 || depth < within || isLabel) rows.push({ cells: [], heading });
    const row = rows.at(-1) as RawRow;
    const start = (row.cells.at(-1)?.end ?? 0) + (isLabel ? 0 : blanks);
    row.cells.push({ text, start, end: start + 1, at, figure, doubt, bold, ...(tagged && { tagged }) });
  }
  return rows;
}
