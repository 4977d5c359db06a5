import { printAs, type TaggedCell } from "@fvb/statements/inline";
import { addTo, groupBy, type Members, measureOf, type Period } from "@fvb/taxonomy";
import { membersKey } from "../xbrl/facts.js";
import type { Labels } from "../xbrl/labels.js";
import { comparePeriods, opensPeriod, periodKey } from "../xbrl/periods.js";
import { isHeading, type Presentation, type PresentedLine } from "../xbrl/presentation.js";
import { type FactLine, gridOf, type Tabulated } from "./grid.js";

/** A cell, with the period of its column if columns have periods. */
export interface Placed {
  cell: TaggedCell;
  period?: Period;
}

export function balanceOf({ preferred }: PresentedLine): FactLine["balance"] {
  if (/periodStart/i.test(preferred)) return "opening";
  return /periodEnd/i.test(preferred) ? "closing" : undefined;
}

export function isBalanceOf({ fact }: TaggedCell, end: FactLine["balance"], period: Period): boolean {
  return end === "opening" ? opensPeriod(fact.period.end, period) : fact.period.end === period.end;
}

/** A total may be printed again to begin the next section. Any other line that repeats with its label is a slip. */
function withoutSlips({ lines, sums }: Presentation): PresentedLine[] {
  const seen = new Map<string, string[]>();
  return lines.filter((line) => {
    const { concept, preferred } = line;
    const repeats = seen.get(concept)?.includes(preferred);
    if (!repeats) addTo(seen, concept, preferred);
    return !repeats || sums.some(({ total }) => total === concept) || balanceOf(line);
  });
}

type Axes = readonly { axis: string; listed: ReadonlyMap<string, number> }[];

/** Members go in the role's order, with the entity as a whole last, as a total is printed. */
function compareMembers(axes: Axes, { fact: a }: TaggedCell, { fact: b }: TaggedCell): number {
  for (const { axis, listed } of axes) {
    const difference = positionOf(a.members?.[axis], listed) - positionOf(b.members?.[axis], listed);
    if (difference !== 0) return difference;
  }
  return 0;
}

function positionOf(member: string | undefined, listed: ReadonlyMap<string, number>): number {
  return member === undefined ? listed.size + 1 : (listed.get(member) ?? 0);
}

/** Turns a role's lines into rows, one for each set of members that the columns do not carry. */
export class GridWriter {
  readonly #allAxes: Axes;
  readonly #lines: PresentedLine[];
  readonly #axes: readonly string[];
  readonly #labels: Labels;
  /** Each column's first cell. */
  readonly #columns = new Map<string, Placed>();

  /** `axes` are those whose members head columns. */
  constructor(role: Presentation, axes: readonly string[], labels: Labels) {
    this.#allAxes = Array.from(role.axes, ([axis, listed]) => ({ axis, listed }));
    this.#lines = withoutSlips(role);
    this.#axes = axes;
    this.#labels = labels;
  }

  rowMembers({ fact }: TaggedCell): Members | undefined {
    if (!fact.members || this.#axes.length === 0) return fact.members;
    const own = Object.entries(fact.members).filter(([axis]) => !this.#axes.includes(axis));
    return own.length > 0 ? Object.fromEntries(own) : undefined;
  }

  byMembers<Item>(items: readonly Item[], cellOf: (item: Item) => TaggedCell): Item[][] {
    if (items.length < 2) return items.map((item) => [item]);
    const groups = [...groupBy(items, (item) => membersKey(this.rowMembers(cellOf(item)))).values()];
    return groups.sort((a, b) => compareMembers(this.#allAxes, cellOf(a[0] as Item), cellOf(b[0] as Item)));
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
      if (!group) continue;
      const placed: Placed[] = [];
      for (const cell of group) placed.push(...place(line, cell));
      for (const row of this.byMembers(placed, ({ cell }) => cell)) {
        if (waiting.length > 0) for (const heading of waiting.splice(0)) lines.push(this.#line(heading, []));
        lines.push(this.#line(line, row));
      }
    }
    return lines;
  }

  finish(lines: readonly FactLine[]): Tabulated {
    const axes = this.#allAxes.filter(({ axis }) => this.#axes.includes(axis));
    const isMoney = (cell: TaggedCell): number => Number(measureOf(cell.unit) === "money");
    const order = [...this.#columns].sort(
      ([, a], [, b]) =>
        compareMembers(axes, a.cell, b.cell) ||
        (a.period && b.period ? comparePeriods(a.period, b.period) : isMoney(a.cell) - isMoney(b.cell)),
    );
    return gridOf(lines, new Map(order.map(([column]) => [column, ""])), this.#labels);
  }

  #line(presented: PresentedLine, placed: readonly Placed[]): FactLine {
    const { concept, preferred, depth } = presented;
    const first = placed[0]?.cell;
    const members = first && this.rowMembers(first);
    const label = this.#labels.of(concept, preferred);
    const signed = (cell: TaggedCell): TaggedCell =>
      preferred.startsWith("negated") && !cell.fact.negated ? printAs(cell, cell.value > 0) : cell;
    const line: FactLine = {
      label: members ? `${label}: ${this.#labels.ofMembers(members)}` : label,
      cells: placed.map((each) => ({ column: this.#columnOf(each), cell: signed(each.cell) })),
      depth,
    };
    const balance = first && !first.fact.period.start ? balanceOf(presented) : undefined;
    if (balance) line.balance = balance;
    else if (first && !members && /total/i.test(preferred)) line.total = true;
    return line;
  }

  #columnOf(placed: Placed): string {
    const { period } = placed;
    const { fact, unit } = placed.cell;
    let column = period ? periodKey(period) : measureOf(unit);
    for (const axis of this.#axes) column += ` ${fact.members?.[axis]}`;
    if (!this.#columns.has(column)) this.#columns.set(column, placed);
    return column;
  }
}
