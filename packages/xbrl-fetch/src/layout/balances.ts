import type { Period, Row } from "@fvb/taxonomy";
import { membersKey } from "../xbrl/facts.js";
import { opensPeriod } from "../xbrl/periods.js";
import type { Tabulated } from "./grid.js";

/** Marks the ends of a printed table's roll-forwards, from the dates of its rows of balances. */
export function markTaggedBalances({ columns, rows }: Tabulated): void {
  const figures = rows.filter((row) => row.cells.some((cell) => cell !== null));
  if (columns.some((column) => column.period)) markAcross(figures, columns);
  else markDown(figures);
}

function markAcross(rows: readonly Row[], columns: Tabulated["columns"]): void {
  const awaiting = new Map<string, Row>();
  for (const row of rows) {
    const column = row.cells.findIndex((cell) => cell?.fact);
    const fact = row.cells[column]?.fact;
    const period = columns[column]?.period;
    if (!fact || fact.period.start || !period?.start) continue;
    const key = `${fact.concept} ${membersKey(row.members)}`;
    const opening = awaiting.get(key);
    if (fact.period.end !== period.end) {
      awaiting.set(key, row);
    } else if (opening) {
      [opening.balance, row.balance] = ["opening", "closing"];
      awaiting.delete(key);
    }
  }
}

/** A balance between two periods closes one and opens the next; it is marked as closing. */
function markDown(rows: readonly Row[]): void {
  let opening: Row | undefined;
  let changes: Period | undefined;
  for (const row of rows) {
    const { period } = row;
    if (!period) continue;
    if (period.start) {
      if (opening?.period && !opening.balance && opensPeriod(opening.period.end, period)) opening.balance = "opening";
      changes = period;
    } else if (opening && changes?.end === period.end && membersKey(opening.members) === membersKey(row.members)) {
      row.balance = "closing";
      [opening, changes] = [row, undefined];
    } else if (opening?.period?.end !== period.end && (!changes || !row.members)) {
      [opening, changes] = [row, undefined];
    }
  }
}
