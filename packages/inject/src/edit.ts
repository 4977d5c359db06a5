import {
  decimalsOf,
  formatFigure,
  groupBy,
  oppositeOf,
  type Paragraph,
  type Row,
  type StatementSet,
} from "@fvb/taxonomy";
import type { Change } from "./error-type.js";

/** In words and the gaps between them. */
const DIRECTION_REACH = 20;

/** The statements with some figures changed. What is not changed is shared, not copied. */
export function withChanges(set: StatementSet, changes: readonly Change[]): StatementSet {
  const statements = [...set.statements];
  for (const { figure, value } of changes.filter(({ line }) => !line)) {
    const { ref, cell } = figure;
    const statement = statements[ref.statement];
    const row = statement?.rows[ref.row];
    if (!statement || !row) continue;
    const places = decimalsOf(value);
    const cells = [...row.cells];
    cells[ref.column] = { ...cell, value, decimals: places > Math.max(cell.decimals, 0) ? places : cell.decimals };
    const rows = [...statement.rows];
    rows[ref.row] = { ...row, cells };
    statements[ref.statement] = { ...statement, rows };
  }
  // Last, and from the bottom up, since it renumbers the rows below.
  const lines = [
    ...groupBy(
      changes.filter(({ line }) => line),
      ({ figure }) => figure.row,
    ).values(),
  ];
  for (const own of lines.sort(([a], [b]) => b.figure.ref.row - a.figure.ref.row)) {
    const { ref, row } = own[0].figure;
    const statement = statements[ref.statement];
    const rows = own[0].line === "added" ? [row, addedLine(row, own)] : [];
    if (statement) statements[ref.statement] = { ...statement, rows: statement.rows.toSpliced(ref.row, 1, ...rows) };
  }
  return { ...set, statements, ...(set.prose && { prose: rewritten(set.prose, changes) }) };
}

/** From the end of each paragraph, since a change moves what follows it. */
function rewritten(prose: readonly Paragraph[], changes: readonly Change[]): Paragraph[] {
  const paragraphs = [...prose];
  for (const { figure, value, reverses } of changes.toSorted((a, b) => b.figure.ref.row - a.figure.ref.row)) {
    const { quote } = figure.row;
    const paragraph = quote && paragraphs[quote.paragraph];
    if (!paragraph) continue;
    const [before, rest] = [paragraph.text.slice(0, quote.start), paragraph.text.slice(quote.start)];
    const digits = formatFigure(value, Math.max(figure.cell.decimals, 0));
    const text = reverses ? reversed(before) + rest : before + rest.replace(/\d+(?:,\d{3})*(?:\.\d+)?|\.\d+/, digits);
    paragraphs[quote.paragraph] = { ...paragraph, text };
  }
  return paragraphs;
}

/** The text with the last of its final words that gives a direction turned round. */
export function reversed(text: string): string {
  const words = text.split(/\b/);
  const at = words.findLastIndex((word, index) => index > words.length - DIRECTION_REACH && oppositeOf(word));
  return at < 0 ? text : words.with(at, oppositeOf(words[at] ?? "") ?? "").join("");
}

export function addedLabel(above: string): string {
  return `Other ${above.toLowerCase().replace(/^other /, "sundry ")}`;
}

function addedLine({ label, depth, cells }: Row, changes: readonly Change[]): Row {
  const values = new Map(changes.map(({ figure, value }) => [figure.cell, value]));
  const added = cells.map((cell) => cell && { ...cell, fact: undefined, value: values.get(cell) ?? 0 });
  return { label: addedLabel(label), depth, cells: added };
}
