import type { Cell, Paragraph, Position, Statement, StatementSet } from "./statement.js";

/**
 * Makes several documents one set, such as three statements that were saved as three files. With `files`, a name for
 * each document, every position says which one it is in.
 */
export function joinSets(sets: readonly StatementSet[], files: readonly string[] = []): StatementSet {
  const statements: Statement[] = [];
  const prose: Paragraph[] = [];
  sets.forEach((set, document) => {
    const file = files[document];
    const filed = <Item extends { at?: Position }>(item: Item): Item =>
      file === undefined ? item : { ...item, at: { file, ...item.at } };
    // Each document numbers its own occurrences, so the same id in two of them is not the same figure.
    const apart = (cell: Cell): Cell =>
      cell.fact?.id === undefined ? cell : { ...cell, fact: { ...cell.fact, id: `${document}:${cell.fact.id}` } };
    for (const each of set.prose ?? []) prose.push(filed({ ...each, after: each.after + statements.length }));
    for (const statement of set.statements) {
      const rows = statement.rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell) => cell && filed(apart(cell))),
        ...(row.unread && { unread: row.unread.map(filed) }),
      }));
      statements.push({ ...statement, rows });
    }
  });
  return { ...sets[0], statements, prose, notices: sets.flatMap((set) => set.notices ?? []) };
}
