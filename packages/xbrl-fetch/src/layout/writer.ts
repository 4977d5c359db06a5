import { printAs, type TaggedCell } from "@fvb/statements/inline";
import { groupBy, type Members, measureOf, type Period } from "@fvb/taxonomy";
import { membersKey } from "../xbrl/facts.js";
import type { Labels } from "../xbrl/labels.js";
import { comparePeriods, opensPeriod, periodKey } from "../xbrl/periods.js";
import { isHeading, type Presentation, type PresentedLine } from "../xbrl/presentation.js";
import { type FactLine, gridOf, type Tabulated } from "./grid.js";

/** A cell, with the period of its column if columns have periods. */
export type Placed = readonly [cell: TaggedCell, period?: Period];

export function balanceOf({ preferred }: PresentedLine): FactLine["balance"] {
  if (/periodStart/i.test(preferred)) return "opening";
  return /periodEnd/i.test(preferred) ? "closing" : undefined;
}

export function isBalanceOf({ fact }: TaggedCell, end: FactLine["balance"], period: Period): boolean {
  return end === "opening" ? opensPeriod(fact.period.end, period) : fact.period.end === period.end;
}

/** A total may be printed again to begin the next section. Any other line that repeats with its label is a slip. */
function withoutSlips({ lines, sums }: Presentation): PresentedLine[] {
  const totals = new Set(sums.map((sum) => sum.total));
  const same = groupBy(lines, (line) => `${line.concept} ${line.preferred}`);
  const repeats = new Set([...same.values()].flatMap((group) => group.slice(1)));
  return lines.filter((line) => !repeats.has(line) || totals.has(line.concept) || balanceOf(line));
}

/** A filer that adds a line to a list may put it last, under the total that adds it up with the lines above. */
function withTotalsLast(lines: PresentedLine[], { sums }: Presentation): PresentedLine[] {
  for (const { total, parts } of sums) {
    const at = lines.findIndex(({ concept, preferred }) => concept === total && /total/i.test(preferred));
    const [sum, next, after] = lines.slice(at, at + 3);
    if (at < 0 || !sum || next?.depth !== sum.depth || (after && after.depth >= sum.depth)) continue;
    const isPart = ({ concept }: PresentedLine): boolean => parts.some(({ line }) => line === concept);
    const above = lines.slice(0, at).filter(isPart);
    if (isPart(next) && above.length > 1 && above.every(({ concept }) => concept !== next.concept))
      lines.splice(at, 2, next, sum);
  }
  return lines;
}

/** Members go in the role's order, with the entity as a whole last, as a total is printed. */
function compareMembers(axes: Iterable<[string, Map<string, number>]>, a: TaggedCell, b: TaggedCell): number {
  for (const [axis, listed] of axes) {
    const position = ({ fact: { members } }: TaggedCell): number =>
      members?.[axis] === undefined ? listed.size + 1 : (listed.get(members[axis]) ?? 0);
    if (position(a) !== position(b)) return position(a) - position(b);
  }
  return 0;
}

/** Turns a role's lines into rows, one for each set of members that the columns do not carry. */
export class GridWriter {
  readonly #role: Presentation;
  readonly #lines: PresentedLine[];
  readonly #axes: readonly string[];
  readonly #labels: Labels;
  /** Each column's first cell. */
  readonly #columns = new Map<string, Placed>();

  /** `axes` are those whose members head columns. */
  constructor(role: Presentation, axes: readonly string[], labels: Labels) {
    this.#role = role;
    this.#lines = withTotalsLast(withoutSlips(role), role);
    this.#axes = axes;
    this.#labels = labels;
  }

  rowMembers({ fact }: TaggedCell): Members | undefined {
    if (!fact.members || this.#axes.length === 0) return fact.members;
    const own = Object.entries(fact.members).filter(([axis]) => !this.#axes.includes(axis));
    return own.length > 0 ? Object.fromEntries(own) : undefined;
  }

  byMembers<Item>(items: readonly Item[], cellOf: (item: Item) => TaggedCell): Item[][] {
    const groups = [...groupBy(items, (item) => membersKey(this.rowMembers(cellOf(item)))).values()];
    return groups.sort((a, b) => compareMembers(this.#role.axes, cellOf(a[0] as Item), cellOf(b[0] as Item)));
  }

  /** `place` gives the places of a cell in a line, if it has any. A heading is kept if a row follows under it. */
  write(
    cells: readonly TaggedCell[],
    place: (line: PresentedLine, cell: TaggedCell) => Placed[],
    headings: boolean,
  ): FactLine[] {
    const byConcept = groupBy(cells, (cell) => cell.fact.concept);
    const lines: FactLine[] = [];
    let waiting: PresentedLine[] = [];
    for (const line of this.#lines) {
      const group = byConcept.get(line.concept);
      if (!group && !headings) continue;
      waiting = waiting.filter((heading) => heading.depth < line.depth);
      if (!group && isHeading(line)) waiting.push(line);
      const placed = (group ?? []).flatMap((cell) => place(line, cell));
      for (const row of this.byMembers(placed, ([cell]) => cell)) {
        lines.push(...waiting.splice(0).map((heading) => this.#line(heading, [])), this.#line(line, row));
      }
    }
    return lines;
  }

  finish(lines: readonly FactLine[]): Tabulated {
    const axes = [...this.#role.axes].filter(([axis]) => this.#axes.includes(axis));
    const isMoney = (cell: TaggedCell): number => Number(measureOf(cell.unit) === "money");
    const order = [...this.#columns].sort(
      ([, [a, periodOfA]], [, [b, periodOfB]]) =>
        compareMembers(axes, a, b) ||
        (periodOfA && periodOfB ? comparePeriods(periodOfA, periodOfB) : isMoney(a) - isMoney(b)),
    );
    return gridOf(lines, new Map(order.map(([column]) => [column, ""])), this.#labels);
  }

  #line(presented: PresentedLine, placed: readonly Placed[]): FactLine {
    const { concept, preferred, depth } = presented;
    const first = placed[0]?.[0];
    const members = first && this.rowMembers(first);
    const label = this.#labels.of(concept, preferred);
    const signed = (cell: TaggedCell): TaggedCell =>
      preferred.startsWith("negated") && !cell.fact.negated ? printAs(cell, cell.value > 0) : cell;
    const line: FactLine = {
      label: members ? `${label}: ${this.#labels.ofMembers(members)}` : label,
      cells: placed.map((each) => [this.#columnOf(each), signed(each[0])]),
      depth,
    };
    const balance = first && !first.fact.period.start ? balanceOf(presented) : undefined;
    if (balance) line.balance = balance;
    else if (first && !members && /total/i.test(preferred)) line.total = true;
    return line;
  }

  #columnOf(placed: Placed): string {
    const [{ fact, unit }, period] = placed;
    let column = period ? periodKey(period) : measureOf(unit);
    for (const axis of this.#axes) column += ` ${fact.members?.[axis]}`;
    if (!this.#columns.has(column)) this.#columns.set(column, placed);
    return column;
  }
}
