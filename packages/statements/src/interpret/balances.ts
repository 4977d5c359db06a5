import { type Column, type Period, parsePeriod, type Row } from "@fvb/taxonomy";
import { DAY } from "./periods.js";
import { hasFigures } from "./table.js";

const OPENING = /\b(?:beginning|opening|start)\b(?! (?:after|in|on)\b)/i;
const CLOSING =
  /\b(?:ending|closing) (?:\S+ ){0,2}?(?:balances?|cash)|\bend of (?:the )?(?:fiscal )?(?:year|period|quarter|month)|\bbalances?,? (?:at )?end(?:ing)?\b|^end(?:ing)? cash/i;
const BALANCE = /^(?:\S+ ){0,3}?(?:balances?|outstanding|(?:un|non-?)vested)\b|^(?:as (?:of|at)|at) /i;

const OF_A_PERIOD = /balance|cash|\bof (?:the )?(?:fiscal )?(?:year|period|quarter|month)/i;
const BARE_DATE = /^[a-z]+\.? \d\d?, \d{4}$/i;
const WITHOUT_YEAR = /^balances?,? (?:at|as of) [a-z]+\.? \d\d?,?$/i;

/** Marks the ends of roll-forwards. Where the columns have no periods, dated balances give the rows theirs. */
export function markBalances(rows: readonly Row[], columns: readonly Column[]): void {
  const periodsRunDown = columns.every((column) => !column.period);
  let opening: Row | undefined;
  let movements: Row[] = [];
  for (const row of rows.filter(hasFigures)) {
    const period = BALANCE.test(row.label) || BARE_DATE.test(row.label) ? parsePeriod(row.label) : undefined;
    const balance = balanceOf(row.label, period, opening, movements);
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
  label: string,
  period: Period | undefined,
  opening: Row | undefined,
  movements: readonly Row[],
): Row["balance"] {
  if (OPENING.test(label) && OF_A_PERIOD.test(label)) return "opening";
  if (CLOSING.test(label)) return "closing";
  if (WITHOUT_YEAR.test(label) || (period && BALANCE.test(label)))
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
