import { type Block, textBlock } from "./blocks.js";

interface Columns {
  start: number;
  end: number;
}

interface Cell extends Columns {
  blocks: Block[];
}

interface PrintedCell extends Columns {
  text: string;
  bold: boolean;
}

const WIDEST_SPAN = 200;
/** Aligning more would make the Markdown far larger than the table. */
const MOST_ALIGNED_CELLS = 60;
const MOST_LINES_IN_CELL = 30;

/** Gathers the cells of one HTML table. */
export class HtmlTable {
  readonly #rows: Cell[][] = [];
  /** Cells of earlier rows that reach down into this one. */
  #tall: (Columns & { lastRow: number })[] = [];

  openRow(): void {
    this.#rows.push([]);
    this.#tall = this.#tall.filter(({ lastRow }) => lastRow >= this.#rows.length).sort((a, b) => a.start - b.start);
  }

  /** Returns the list that takes the cell's content. */
  openCell(columnSpan: number, rowSpan: number): Block[] {
    if (this.#rows.length === 0) this.openRow();
    const row = this.#rows.at(-1) as Cell[];
    let start = row.at(-1)?.end ?? 0;
    for (const tall of this.#tall) if (tall.start <= start && start < tall.end) start = tall.end;
    const cell: Cell = { start, end: start + Math.min(Math.max(columnSpan, 1), WIDEST_SPAN), blocks: [] };
    if (rowSpan > 1 && this.#tall.length < WIDEST_SPAN) {
      this.#tall.push({ start, end: cell.end, lastRow: this.#rows.length + rowSpan - 1 });
    }
    row.push(cell);
    return cell.blocks;
  }

  /** A Markdown table or, where the table only lays out text, that text. */
  blocks(): Block[] {
    const cells = this.#rows.flat();
    const holdsPage = ({ blocks }: Cell): boolean =>
      blocks.length > MOST_LINES_IN_CELL || blocks.some(({ kind }) => kind === "table");
    if (cells.some(holdsPage)) return cells.flatMap(({ blocks }) => blocks);
    const rows = this.#rows.map(printedCells).filter((row) => row.length > 0);
    if (rows.every((row) => row.length === 1)) return cells.flatMap(({ blocks }) => blocks);
    return splitAtItems(rows).flatMap(blocksOf);
  }
}

function blocksOf(rows: readonly PrintedCell[][]): Block[] {
  if (rows.length > 1 && !rows.every(isLine)) return [{ kind: "table", text: markdownTable(rows) }];
  return rows.map((row) => textBlock(row.map(({ text }) => text).join(" "), row.at(-1)?.bold ?? false));
}

/** A row that heads an item stands apart, unless page numbers show that the table is one of contents. */
function splitAtItems(rows: readonly PrintedCell[][]): PrintedCell[][][] {
  const headings = new Set(rows.filter(([first]) => /^item\s*\d/i.test(first?.text ?? "")));
  const isContents = [...headings].some(
    (row) => row.length > 1 && /^(?:pages? )?(?:[A-Z]-)?\d{1,3}\b(?!\s*\w)/i.test(row.at(-1)?.text ?? ""),
  );
  const groups: PrintedCell[][][] = [];
  for (const [index, row] of rows.entries()) {
    const apart = !isContents && (headings.has(row) || headings.has(rows[index - 1] ?? []));
    if (apart || index === 0) groups.push([]);
    groups.at(-1)?.push(row);
  }
  return groups;
}

/** A list entry, with its bullet or number in a cell of its own. */
function isLine(row: readonly PrintedCell[]): boolean {
  const [first, second] = row;
  if (second === undefined) return true;
  return row.length === 2 && /^(?:•|\(?\w{1,2}[.)])$/i.test(first?.text ?? "") && /[a-z]{3}/i.test(second.text);
}

/** Filers give "$", ")" and "%" cells of their own, so that figures line up. */
function printedCells(row: readonly Cell[]): PrintedCell[] {
  const printed: PrintedCell[] = [];
  for (const { start, end, blocks } of row) {
    const text = blocks.map((block) => (block.kind === "listItem" ? `• ${block.text}`.trim() : block.text)).join(" ");
    if (text === "") continue;
    const last = printed.at(-1);
    if (last && (/^[$€£¥(]{1,2}$/.test(last.text) || /^[)%]{1,2}$/.test(text))) {
      Object.assign(last, { text: last.text + text, end });
    } else printed.push({ start, end, text, bold: blocks.every(({ kind }) => kind === "heading") });
  }
  return printed;
}

function markdownTable(rows: readonly PrintedCell[][]): string {
  const columns = columnsOf(rows);
  const lines = rows.map((row) => {
    if (!columns) return row.map(({ text }) => text);
    const texts = columns.map(() => "");
    for (const cell of row) {
      const at = columns.findIndex((column) => overlap(column, cell));
      texts[at] = texts[at] ? `${texts[at]} ${cell.text}` : cell.text;
    }
    return texts;
  });
  const [header = [], ...body] = lines;
  return [header, header.map(() => "---"), ...body]
    .map((cells) => `| ${cells.map((text) => text.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

/** The narrowest cells mark the columns, and a wider cell goes in the first column that it covers. */
function columnsOf(rows: readonly PrintedCell[][]): Columns[] | undefined {
  const columns: Columns[] = [];
  for (const cell of rows.flat().sort((a, b) => a.end - a.start - (b.end - b.start))) {
    if (!columns.some((column) => overlap(column, cell)) && columns.push(cell) > MOST_ALIGNED_CELLS) return undefined;
  }
  return columns.sort((first, second) => first.start - second.start);
}

function overlap(first: Columns, second: Columns): boolean {
  return first.start < second.end && second.start < first.end;
}
