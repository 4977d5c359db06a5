import type { TaggedCell } from "@fvb/statements/inline";
import { type Column, groupBy, type Members, type Period } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";
import { opensPeriod, periodKey } from "../xbrl/periods.js";

/** A column stands for what this share of its cells are tagged with, so that one slip does not change its meaning. */
const MOST = 0.88;

/** The period and members that each column stands for, if it has them. */
export function describeColumns(columns: readonly (readonly TaggedCell[])[]): Omit<Column, "label">[] {
  const own = columns.map(periodOf);
  // A column of balances that did not change belongs to the period that its neighbours name.
  const durations = own.filter((period) => period?.start !== undefined) as Period[];
  const periods = columns.map(
    (cells, index) =>
      own[index] ?? durations.find((period) => cells.every(({ fact }) => standsUnder(fact.period, period))),
  );
  // Where periods run down the rows, a column that happens to be used in only one of them has no period either.
  const dated = columns.reduce((count, cells, index) => count + (periods[index] ? cells.length : -cells.length), 0) > 0;
  const members = columns.map(usualMembers);
  return columns.map((cells, index) => {
    const period = dated ? periods[index] : undefined;
    const headed = Object.entries(members[index] ?? {}).filter(
      ([axis, member]) =>
        cells.every((cell) => cell.fact.members?.[axis] === member) ||
        members.some((other) => other?.[axis] !== member),
    );
    return { ...(period && { period }), ...(headed.length > 0 && { members: Object.fromEntries(headed) }) };
  });
}

/** Whether a fact of this period belongs in a column for that one: it is the same, or a balance at either end. */
function standsUnder(own: Period, column: Period): boolean {
  if (own.start) return own.start === column.start && own.end === column.end;
  return own.end === column.end || opensPeriod(own.end, column);
}

function periodOf(cells: readonly TaggedCell[]): Period | undefined {
  const groups = [...groupBy(cells, (cell) => periodKey(cell.fact.period)).values()];
  const changes = groups.filter((group) => group[0]?.fact.period.start);
  const period = maxBy(changes.length > 0 ? changes : groups, (group) => group.length)?.[0]?.fact.period;
  const under = groups.filter((group) => period && standsUnder(group[0].fact.period, period));
  return under.reduce((count, group) => count + group.length, 0) >= cells.length * MOST ? period : undefined;
}

function usualMembers(cells: readonly TaggedCell[]): Members | undefined {
  const counts = new Map<string, Map<string, number>>();
  let usual: Record<string, string> | undefined;
  for (const { fact } of cells) {
    for (const axis in fact.members) {
      const member = fact.members[axis] ?? "";
      const ofAxis = counts.get(axis) ?? new Map<string, number>();
      const count = (ofAxis.get(member) ?? 0) + 1;
      counts.set(axis, ofAxis.set(member, count));
      if (count < cells.length * MOST) continue;
      usual ??= {};
      usual[axis] = member;
    }
  }
  return usual && Object.fromEntries(Object.entries(usual).sort(([a], [b]) => (a < b ? -1 : 1)));
}
