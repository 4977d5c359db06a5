import { type Column, type Meaning, meaningsFor, type Period, parsePeriod, type Row } from "@fvb/taxonomy";
import { DAY } from "./periods.js";
import { hasFigures } from "./table.js";

/** Marks the ends of roll-forwards. Where the columns have no periods, dated balances give the rows theirs. */
export function markBalances(rows: readonly Row[], columns: readonly Column[], dayFirst?: true): void {
  const periodsRunDown = columns.every((column) => !column.period);
  let opening: Row | undefined;
  let movements: Row[] = [];
  const read = meaningsFor(rows.length);
  for (const row of rows.filter(hasFigures)) {
    const label = read(row.label);
    const period = label.says("balanceAt") || label.says("date") ? parsePeriod(row.label, dayFirst) : undefined;
    const balance = balanceOf(label, period, opening, movements);
    if (!balance && !period) {
      movements.push(row);
      continue;
    }
    if (period && periodsRunDown) row.period = { end: period.end };
    if (balance) row.balance = balance;
    if (balance === "opening") delete row.total;
    if (balance === "closing" && opening) {
      opening.balance ??= "opening";
      dateMovements(movements, opening.period, row.period);
    }
    [opening, movements] = [row, []];
  }
}

function balanceOf(
  label: Meaning,
  period: Period | undefined,
  opening: Row | undefined,
  movements: readonly Row[],
): Row["balance"] {
  if (label.says("opensPeriod")) return "opening";
  if (label.says("closesPeriod")) return "closing";
  if (label.says("balanceWithoutYear") || (period && label.says("balanceAt")))
    return closes(opening, movements, period) ? "closing" : "opening";
  // A bare date is a balance only if movements lead to it from another.
  return period && opening && movements.length > 0 ? "closing" : undefined;
}

function closes(opening: Row | undefined, movements: readonly Row[], period: Period | undefined): boolean {
  if (!opening || movements.length === 0) return false;
  // A per-share memo may stand between one roll-forward's end and the next one's start.
  if (
    opening.balance === "closing" &&
    movements.every((row) => row.cells.every((cell) => !cell || cell.unit?.endsWith("/shares")))
  )
    return false;
  return !period || !opening.period || period.end > opening.period.end;
}

function dateMovements(movements: readonly Row[], opening: Period | undefined, closing: Period | undefined): void {
  if (opening?.end.length !== 10 || closing?.end.length !== 10 || opening.end >= closing.end) return;
  // "Balance at January 1" is the balance as that day starts.
  const start =
    opening.end.endsWith("-01-01") && closing.end.endsWith("-12-31")
      ? opening.end
      : new Date(Date.parse(opening.end) + DAY).toISOString().slice(0, 10);
  for (const row of movements) row.period = { start, end: closing.end };
}
