import type { RawCell, RawRow } from "@fvb/statements";
import { type Block, textBlock } from "./blocks.js";

type Columns = Pick<RawCell, "start" | "end">;
type PrintedCell = Columns & { text: string; heading: number | undefined };

/** Aligning more would make the Markdown far larger than the table. */
const MOST_ALIGNED_CELLS = 60;

/** A Markdown table or, where the rows only lay out text, that text. */
export function tableBlocks(rows: readonly RawRow[]): Block[] {
  return splitAtItems(rows.map(printedCells).filter((row) => row.length > 0)).flatMap((group): Block[] => {
    if (group.length > 1 && !group.every(isLine)) return [{ kind: "table", text: markdownTable(group) }];
    return group.map((row) => textBlock(row.map(({ text }) => text).join(" "), row.at(-1)?.heading));
  });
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
function printedCells({ cells, heading }: RawRow): PrintedCell[] {
  const printed: PrintedCell[] = [];
  for (const { start, end, text, bold } of cells) {
    const last = printed.at(-1);
    if (last && (/^[$€£¥(]{1,2}$/.test(last.text) || /^[)%]{1,2}$/.test(text))) {
      Object.assign(last, { text: last.text + text, end });
    } else printed.push({ start, end, text, heading: heading ?? (bold ? Number.MAX_SAFE_INTEGER : undefined) });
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
