import type { TaggedCell } from "@fvb/statements/inline";
import { groupBy, type Period } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";
import { daysBetween, lengthInDays, opensPeriod, periodKey, quartersIn } from "../xbrl/periods.js";
import type { Presentation } from "../xbrl/presentation.js";

/**
 * An instance does not say which facts a statement prints. Its concepts also have facts from the notes, for quarters
 * or earlier dates, and those fill only a few of its lines. A printed column fills at least this share of the fullest.
 */
const FILLED = 0.5;
const YEAR_DAYS = 380;
const GRAND_TOTAL = /:(?:LiabilitiesAndStockholdersEquity|EquityAndLiabilities)$|^us-gaap:Cash.*PeriodIncreaseDecrease/;

function periodOf(group: readonly TaggedCell[]): Period {
  return (group[0] as TaggedCell).fact.period;
}

function countLines(cells: readonly TaggedCell[]): number {
  return new Set(cells.map((cell) => cell.fact.concept)).size;
}

/** The groups that are nearly as full as the fullest. */
function filled(
  groups: Iterable<TaggedCell[]>,
  sizeOf: (cells: TaggedCell[]) => number,
  share: number,
): TaggedCell[][] {
  const sizes = [...groups].map((cells) => ({ cells, size: sizeOf(cells) }));
  const most = maxBy(sizes, ({ size }) => size)?.size ?? 0;
  return sizes.filter(({ size }) => size >= most * share).map(({ cells }) => cells);
}

/** The axes that have a member on most lines, as a subsidiary or a predecessor does. These head columns. */
export function columnAxes(cells: readonly TaggedCell[], axes: Iterable<string>): string[] {
  const lines = countLines(cells);
  return [...axes].filter((axis) =>
    [...groupBy(cells, (cell) => cell.fact.members?.[axis])].some(
      ([member, group]) => member !== undefined && countLines(group) > lines * FILLED,
    ),
  );
}

/** The cells of a primary statement's own columns, with the balances that open and close them. */
export function ownColumns(
  role: Presentation,
  cells: readonly TaggedCell[],
  axes: readonly string[],
  annual: boolean,
): TaggedCell[] {
  const headOf = ({ fact }: TaggedCell): string => axes.map((axis) => fact.members?.[axis]).join(" ");
  const changes = cells.filter((cell) => cell.fact.period.start);
  const balances = cells.filter((cell) => !cell.fact.period.start);
  const ofChanges = countLines(changes) >= countLines(balances);
  const groups = groupBy(ofChanges ? changes : balances, (cell) => `${periodKey(cell.fact.period)} ${headOf(cell)}`);
  const full = fullColumns([...groups.values()], new Set(role.sums.map((sum) => sum.total)));
  const columns = full.filter(
    (column) => !annual || !full.some((other) => isPartOf(periodOf(column), periodOf(other))),
  );
  const bounding = balances.filter(({ fact: { period } }) =>
    columns.some(
      (column) => ofChanges && (period.end === periodOf(column).end || opensPeriod(period.end, periodOf(column))),
    ),
  );
  const heads = new Set(columns.map((column) => headOf(column[0] as TaggedCell)));
  return [...columns.flat(), ...bounding.filter((cell) => heads.has(headOf(cell)))];
}

/** A young company's first column may have few lines, but it has the statement's own grand total. */
function fullColumns(groups: readonly TaggedCell[][], totals: ReadonlySet<string>): TaggedCell[][] {
  const countTotals = (cells: TaggedCell[]): number =>
    countLines(cells.filter((cell) => totals.has(cell.fact.concept)));
  const byLines = filled(groups, countLines, FILLED);
  return filled(groups, countTotals, FILLED).filter(
    (group) => byLines.includes(group) || group.some((cell) => GRAND_TOTAL.test(cell.fact.concept)),
  );
}

/** An annual report's quarters are in its notes. */
function isPartOf(part: Period, year: Period): boolean {
  if (!part.start || !year.start || part.start < year.start || part.end > year.end) return false;
  return lengthInDays(year) <= YEAR_DAYS && lengthInDays(part) < lengthInDays(year) * 0.8;
}

/** The changes that a statement of equity prints, period by period from the earliest, quarters before years. */
export function ownRollForwards(cells: readonly TaggedCell[]): { period: Period; changes: TaggedCell[] }[] {
  const dates = [...new Set(cells.filter((cell) => !cell.fact.period.start).map((cell) => cell.fact.period.end))];
  const changes = cells.filter((cell) => cell.fact.period.start);
  const groups = [...groupBy(changes, (cell) => periodKey(cell.fact.period)).values()];
  const bounded = groups.filter((group) => {
    const period = periodOf(group);
    return dates.includes(period.end) && dates.some((date) => opensPeriod(date, period));
  });
  // Other statements give totals for more periods, but only this one splits them by component.
  const split = (group: TaggedCell[]): number => group.filter((cell) => cell.fact.members).length;
  const sizeOf = changes.some((cell) => cell.fact.members) ? split : countLines;
  const rolled = filled(bounded, sizeOf, FILLED / 4);
  // A company's first period has no opening balance.
  const opening = filled(groups, sizeOf, FILLED).filter((group) => split(group) > 0);
  return [...new Set([...rolled, ...opening])]
    .map((group) => ({ period: periodOf(group), changes: group }))
    .sort((a, b) => quartersIn(a.period) - quartersIn(b.period) || daysBetween(b.period.end, a.period.end));
}

/** A note's cells, without the periods for which it merely shares a line or two with a primary statement. */
export function ownNoteCells(cells: readonly TaggedCell[], primary: ReadonlySet<string | undefined>): TaggedCell[] {
  const groups = [...groupBy(cells, (cell) => periodKey(cell.fact.period)).values()];
  const isOwn = (group: TaggedCell[]): boolean => group.some((cell) => !primary.has(cell.fact.id));
  const own = groups.filter(isOwn);
  if (own.length === 0) return filled(groups, countLines, FILLED).flat();
  const periods = own.map(periodOf);
  const bounds = ({ start, end }: Period): boolean =>
    !start && periods.some((period) => period.end === end || opensPeriod(end, period));
  return groups.filter((group) => isOwn(group) || bounds(periodOf(group))).flat();
}
