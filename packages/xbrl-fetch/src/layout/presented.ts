import { printAs, type TaggedCell } from "@fvb/statements/inline";
import { type Members, measureOf, type Period, type StatementKind } from "@fvb/taxonomy";
import { groupBy } from "../groups.js";
import type { Labels } from "../xbrl/labels.js";
import { comparePeriods, dateLabel, opens, periodKey } from "../xbrl/periods.js";
import { isHeading, type Presentation, type PresentedLine } from "../xbrl/presentation.js";
import { membersKey } from "../xbrl/report.js";
import { type Grid, gridOf, type Line } from "./grid.js";
import { inPrintedScale } from "./scale.js";
import { columnAxes, ownColumns, ownNoteCells, ownRollForwards } from "./selection.js";

export interface Setting {
  labels: Labels;
  annual: boolean;
  /** The ids of the facts in the primary statements. */
  primary: ReadonlySet<string | undefined>;
}

/** A cell, with the period of its column if columns have periods. */
type Placed = readonly [cell: TaggedCell, period?: Period];

const COMPONENT_AXIS = /EquityComponents|ComponentsOfEquity|ClassOfStock|ClassesOfShare|Partner|CapitalUnits/;

/** Lays out a role from its lines alone, where no printed table shows how. `cells` are the facts that it admits. */
export function layOutPresented(role: Presentation, kind: StatementKind, cells: TaggedCell[], setting: Setting): Grid {
  if (kind === "equity" && role.lines.some(balanceOf)) return layOutEquity(role, inPrintedScale(cells), setting.labels);
  const isNote = kind === "other";
  const axes = isNote ? [] : columnAxes(cells, role.axes.keys());
  const own = inPrintedScale(isNote ? ownNoteCells(cells, setting.primary) : ownColumns(cells, axes, setting.annual));
  const periods = new Map(own.map(({ fact }) => [periodKey(fact.period), fact.period]));
  const durations = kind === "balance-sheet" ? [] : [...periods.values()].filter((period) => period.start);
  const rolled = new Set(role.lines.filter((line) => balanceOf(line) === "opening").map((line) => line.concept));

  const place = (line: PresentedLine, cell: TaggedCell): Placed[] => {
    const { period } = cell.fact;
    if (period.start || durations.length === 0) return [[cell, period]];
    const balance = balanceOf(line);
    const under = durations.filter((each) => isBalanceOf(cell, balance ?? "closing", each));
    // A balance that only opens a roll-forward has no column of its own.
    const alone = under.length === 0 && isNote && !rolled.has(line.concept);
    return alone ? [[cell, period]] : under.map((duration) => [cell, duration]);
  };
  const writer = new GridWriter(role, axes, setting.labels);
  // A note repeats its lines for each member; a statement splits single lines.
  const blocks = isNote ? writer.byMembers(own, (cell) => cell) : [own];
  return writer.finish(blocks.flatMap((block) => writer.write(block, place, blocks.length === 1)));
}

/** Components across, and one roll-forward below another. */
function layOutEquity(role: Presentation, cells: readonly TaggedCell[], labels: Labels): Grid {
  const writer = new GridWriter(
    role,
    [...role.axes.keys()].filter((axis) => COMPONENT_AXIS.test(axis)),
    labels,
  );
  const balances = cells.filter((cell) => !cell.fact.period.start);
  const lines = ownRollForwards(cells).flatMap(({ period, changes }) => {
    const place = (line: PresentedLine, cell: TaggedCell): Placed[] => {
      if (cell.fact.period.start) return [[cell]];
      // An adjustment on adopting a standard is dated like the opening balance, and is no part of the period before.
      const adjusts = writer.rowMembers(cell) !== undefined;
      const balance = balanceOf(line) ?? "opening";
      return isBalanceOf(cell, balance, period) && !(adjusts && balance === "closing") ? [[cell]] : [];
    };
    return writer.write([...changes, ...balances], place, false);
  });
  for (const line of lines) {
    const cell = line.cells[0]?.[1];
    if (!cell || !line.balance) continue;
    if (writer.rowMembers(cell)) delete line.balance;
    else
      line.label = `${line.label.replace(/,? (?:at |as of )?\w+\.? \d+, \d{4}.*/, "")}, ${dateLabel(cell.fact.period.end)}`;
  }
  return writer.finish(lines);
}

function balanceOf({ preferred }: PresentedLine): Line["balance"] {
  if (/periodStart/i.test(preferred)) return "opening";
  return /periodEnd/i.test(preferred) ? "closing" : undefined;
}

function isBalanceOf({ fact }: TaggedCell, end: Line["balance"], period: Period): boolean {
  return end === "opening" ? opens(fact.period.end, period) : fact.period.end === period.end;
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
class GridWriter {
  readonly #role: Presentation;
  readonly #axes: readonly string[];
  readonly #labels: Labels;
  /** Each column's first cell. */
  readonly #columns = new Map<string, Placed>();

  /** `axes` are those whose members head columns. */
  constructor(role: Presentation, axes: readonly string[], labels: Labels) {
    this.#role = role;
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
  ): Line[] {
    const byConcept = groupBy(cells, (cell) => cell.fact.concept);
    const lines: Line[] = [];
    let waiting: PresentedLine[] = [];
    for (const line of this.#role.lines) {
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

  finish(lines: readonly Line[]): Grid {
    const axes = [...this.#role.axes].filter(([axis]) => this.#axes.includes(axis));
    const isMoney = (cell: TaggedCell): number => Number(measureOf(cell.unit) === "money");
    const order = [...this.#columns].sort(
      ([, [a, periodOfA]], [, [b, periodOfB]]) =>
        compareMembers(axes, a, b) ||
        (periodOfA && periodOfB ? comparePeriods(periodOfA, periodOfB) : isMoney(a) - isMoney(b)),
    );
    return gridOf(lines, new Map(order.map(([column]) => [column, ""])), this.#labels);
  }

  #line(presented: PresentedLine, placed: readonly Placed[]): Line {
    const { concept, preferred, depth } = presented;
    const first = placed[0]?.[0];
    const members = first && this.rowMembers(first);
    const label = this.#labels.of(concept, preferred);
    const negated = preferred.startsWith("negated");
    const line: Line = {
      label: members ? `${label}: ${this.#labels.ofMembers(members)}` : label,
      cells: placed.map((each) => [this.#columnOf(each), negated ? printAs(each[0], each[0].value > 0) : each[0]]),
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
