import type { Found, Grid, RawRow, TextBlock } from "@fvb/statements";
import { formatFigure, type Statement } from "@fvb/taxonomy";
import { type Block, textBlock } from "./blocks.js";
import { tableBlocks } from "./tables.js";

/** A line this short between two rows of figures is a caption within their table. */
const LONGEST_CAPTION = 80;

/** What a format found, as headings, paragraphs and tables in their order. */
export function blocksOf(found: Found): Block[] {
  if ("grids" in found) {
    const grids = found.grids.flatMap((grid) => [...(grid.above ?? []).map(proseBlock), ...gridBlocks(grid)]);
    return [...grids, ...(found.below ?? []).map(proseBlock)];
  }
  const { statements, prose = [] } = found;
  const placed = [
    ...prose.map((paragraph) => ({ place: paragraph.after, blocks: [proseBlock(paragraph)] })),
    ...statements.map((statement, at) => ({ place: at + 0.5, blocks: statementBlocks(statement) })),
  ];
  return placed.sort((first, second) => first.place - second.place).flatMap(({ blocks }) => blocks);
}

function proseBlock({ text, heading, place }: TextBlock): Block {
  return { ...textBlock(text, heading), page: pageOf(place) };
}

function pageOf(place: string | undefined): number | undefined {
  return place?.startsWith("page ") ? Number.parseInt(place.slice("page ".length), 10) : undefined;
}

function gridBlocks({ rows, layout, name }: Grid): Block[] {
  if (layout !== "page") return [...(name ? [textBlock(name, 0)] : []), ...tableBlocks(rows)];
  const blocks: Block[] = [];
  const hasColumns = (row: RawRow | undefined): boolean =>
    (row?.cells.length ?? 0) > 1 && /\d|[—–-]$/.test(row?.cells.at(-1)?.text ?? "");
  let open: Block | undefined;
  for (const [at, row] of rows.entries()) {
    const [text, page] = [row.cells.map((cell) => cell.text).join("  "), pageOf(row.place)];
    const isCaption =
      open?.kind === "table" && text.length < LONGEST_CAPTION && rows.slice(at + 1, at + 4).some(hasColumns);
    const isTable = hasColumns(row) || isCaption;
    const goesOn = isTable
      ? open?.kind === "table"
      : open?.kind !== "table" && (row.continues ?? row.heading === undefined);
    if (open && text && goesOn) open.text += `${isTable || row.continues === undefined ? "\n" : " "}${text}`;
    else if (text) {
      open = { ...(isTable ? { kind: "table", text } : textBlock(text.replaceAll("  ", " "), row.heading)), page };
      blocks.push(open);
    } else if (!isCaption) open = undefined;
  }
  return blocks;
}

function statementBlocks({ title, kind, columns, rows }: Statement): Block[] {
  if (kind === "narrative") return [];
  const lines = rows.map(({ label, cells }) => [
    label,
    ...cells.map((cell) => (cell ? formatFigure(cell.value, cell.decimals) : "")),
  ]);
  const lattice = [["", ...columns.map(({ label }) => label)], ...lines].map((texts) => ({
    cells: texts.map((text, start) => ({ text, start, end: start + 1 })).filter(({ text }) => text),
  }));
  const scale = rows.flatMap(({ cells }) => cells).find((cell) => cell?.scale)?.scale;
  const note = { 3: "(In thousands)", 6: "(In millions)", 9: "(In billions)" }[scale ?? 0];
  return [textBlock(title, Number.MAX_SAFE_INTEGER), ...(note ? [textBlock(note)] : []), ...tableBlocks(lattice)];
}
