import type { TaggedCell } from "@fvb/statements/inline";
import type { Cell, Statement } from "@fvb/taxonomy";
import type { TaggedTable } from "./printed-table.js";

function isTagged(cell: Cell | null): cell is TaggedCell {
  return cell?.fact !== undefined;
}

export function isMostlyTagged({ rows }: Statement): boolean {
  const figures = rows.flatMap(({ cells }) => cells.filter((cell) => cell && (cell.fact || cell.value !== 0)));
  return figures.filter(isTagged).length * 2 > figures.length;
}

/** A table that was found from the positions of its text. Gives nothing if a row or a column seems to be torn. */
export function drawnTable({ columns, rows, kind }: Statement): TaggedTable | undefined {
  const labelled = rows.filter(({ label, cells }) => label !== "" && cells.some(isTagged));
  if (labelled.length * 2 < rows.filter(({ cells }) => cells.some(isTagged)).length) return undefined;
  return {
    headings: columns.map(({ label }) => label),
    rows: rows.map(({ label, cells, unread = [] }) => ({
      label,
      figures: cells.flatMap((cell, column) => (isTagged(cell) ? { column, tags: [cell] } : [])),
      untagged: cells.flatMap((cell, column) => (cell && !cell.fact ? { column, cell } : [])),
      unread,
    })),
    inNote: kind === "other",
    drawn: true,
  };
}
