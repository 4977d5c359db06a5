import { printAs, type TaggedCell } from "@fvb/statements/inline";
import { type Members, measureOf, type Period, type StatementKind } from "@fvb/taxonomy";
import { groupBy } from "../groups.js";
import type { Labels } from "../xbrl/labels.js";
import { comparePeriods, dateLabel, daysBetween, lengthInDays, opens, periodKey } from "../xbrl/periods.js";
import type { Presentation, PresentedLine } from "../xbrl/presentation.js";
import { membersKey } from "../xbrl/report.js";
import { type Aspects, type ColumnOrder, type Grid, gridOf, type Line, type Slot } from "./grid.js";
import { inPrintedScale } from "./scale.js";
import { columnAxes, ownColumns, ownNoteCells, ownRollForwards } from "./selection.js";

export interface Setting {
  labels: Labels;
  annual: boolean;
  /** The ids of the facts in the primary statements. */
  primary: ReadonlySet<string | undefined>;
}

const COMPONENT_AXIS = /EquityComponents|ComponentsOfEquity|ClassOfStock|ClassesOfShare|Partner|CapitalUnits/;

/** Lays out a role from its lines alone, where no printed table shows how. `cells` are the facts that it admits. */
export function layOutPresented(role: Presentation, kind: StatementKind, cells: TaggedCell[], setting: Setting): Grid {
  const { labels } = setting;
  if (kind === "equity" && role.lines.some((line) => balanceOf(line))) {
    const axes = [...role.axes.keys()].filter((axis) => COMPONENT_AXIS.test(axis));
    const aspects = { period: false, axes, measure: true, concept: false };
    const lines = equityLines(new LineWriter(role, aspects, labels), inPrintedScale(cells));
    return gridOf(lines, aspects, labels, columnOrder(role, axes));
  }
  const axes = kind === "other" ? [] : columnAxes(cells, role.axes.keys());
  const aspects = { period: true, axes, measure: false, concept: false };
  const own = kind === "other" ? ownNoteCells(cells, setting.primary) : ownColumns(cells, axes, setting.annual);
  const writer = new LineWriter(role, aspects, labels);
  const scaled = inPrintedScale(own);
  // A note repeats its lines for each member; a statement splits single lines.
  const blocks = kind === "other" ? writer.byMembers(scaled) : [scaled];
  const periods = kind === "balance-sheet" ? [] : durationsOf(scaled);
  const lines = blocks.flatMap((block) => writer.write(block, periods, blocks.length === 1));
  return gridOf(lines, aspects, labels, columnOrder(role, axes));
}

/** Members go in the role's order, with the entity as a whole last, as a total is printed. */
function compareMembers(axes: Iterable<[string, Map<string, number>]>, a?: Members, b?: Members): number {
  for (const [axis, listed] of axes) {
    const position = (members: Members | undefined): number =>
      members?.[axis] === undefined ? listed.size + 1 : (listed.get(members[axis]) ?? 0);
    if (position(a) !== position(b)) return position(a) - position(b);
  }
  return 0;
}

function columnOrder(role: Presentation, axes: readonly string[]): ColumnOrder {
  const listed = [...role.axes].filter(([axis]) => axes.includes(axis));
  const isMoney = ({ cells }: Slot): number => Number(measureOf(cells[0]?.unit) === "money");
  return (a, b) =>
    compareMembers(listed, a.cells[0]?.fact.members, b.cells[0]?.fact.members) ||
    (a.period && b.period ? comparePeriods(a.period, b.period) : isMoney(a) - isMoney(b));
}

function balanceOf({ preferred }: PresentedLine): Line["balance"] {
  if (/periodStart/i.test(preferred)) return "opening";
  return /periodEnd/i.test(preferred) ? "closing" : undefined;
}

function durationsOf(cells: readonly TaggedCell[]): Period[] {
  const periods = new Map(cells.map(({ fact }) => [periodKey(fact.period), fact.period]));
  return [...periods.values()].filter((period) => period.start).sort(comparePeriods);
}

/** One roll-forward after another, from the earliest. A quarterly report gives the quarters before the years to date. */
function equityLines(writer: LineWriter, cells: readonly TaggedCell[]): Line[] {
  const balances = cells.filter((cell) => !cell.fact.period.start);
  const blocks = ownRollForwards(cells).map((changes) => ({ changes, period: (changes[0] as TaggedCell).fact.period }));
  blocks.sort(
    (a, b) =>
      Math.round((lengthInDays(a.period) - lengthInDays(b.period)) / 60) || daysBetween(b.period.end, a.period.end),
  );
  return blocks.flatMap(({ changes, period }) => writer.writeRollForward([...changes, ...balances], period));
}

/** Turns a role's lines into rows, one for each set of members that the columns do not carry. */
class LineWriter {
  readonly #role: Presentation;
  readonly #aspects: Aspects;
  readonly #labels: Labels;

  constructor(role: Presentation, aspects: Aspects, labels: Labels) {
    this.#role = role;
    this.#aspects = aspects;
    this.#labels = labels;
  }

  byMembers(cells: readonly TaggedCell[]): TaggedCell[][] {
    const groups = [...groupBy(cells, (cell) => membersKey(this.#rowMembers(cell))).values()];
    return groups.sort(([a], [b]) => compareMembers(this.#role.axes, a?.fact.members, b?.fact.members));
  }

  /** `periods` are those of the columns, which opening and closing balances stand under. */
  write(cells: readonly TaggedCell[], periods: readonly Period[], headings: boolean): Line[] {
    return this.#lines(cells, headings, (line, group) => {
      const balance = periods.length > 0 ? balanceOf(line) : undefined;
      if (balance) return periods.flatMap((period) => this.#at(group, balance, period));
      const closes = (cell: TaggedCell): boolean => periods.some((period) => period.end === cell.fact.period.end);
      const loose = periods.length > 0 && this.#rollsForward(line.concept);
      return loose ? group.filter(closes) : group;
    });
  }

  writeRollForward(cells: readonly TaggedCell[], period: Period): Line[] {
    const lines = this.#lines(cells, false, (line, group) => {
      if (group[0]?.fact.period.start) return group;
      // An adjustment on adopting a standard is dated like the opening balance.
      return this.#at(group, balanceOf(line) ?? "opening", period);
    });
    for (const line of lines) {
      const [first] = line.cells;
      if (!first || !line.balance) continue;
      if (this.#rowMembers(first)) delete line.balance;
      else if (!/\d{4}/.test(line.label)) line.label += `, ${dateLabel(first.fact.period.end)}`;
    }
    // An adjustment to one period's opening balance is no part of the period before.
    return lines.filter(
      ({ cells: [first] }) =>
        !first || !this.#rowMembers(first) || first.fact.period.start || first.fact.period.end !== period.end,
    );
  }

  #lines(
    cells: readonly TaggedCell[],
    headings: boolean,
    select: (line: PresentedLine, group: TaggedCell[]) => TaggedCell[],
  ): Line[] {
    const byConcept = groupBy(cells, (cell) => cell.fact.concept);
    const lines: Line[] = [];
    let waiting: Line[] = [];
    for (const line of this.#role.lines) {
      const group = byConcept.get(line.concept);
      if (!group && !headings) continue;
      waiting = waiting.filter((heading) => (heading.depth ?? 0) < line.depth);
      if (!group) {
        if (/(?:Abstract|RollForward)$/.test(line.concept)) waiting.push(this.#line(line, []));
        continue;
      }
      const rows = this.byMembers(select(line, group)).map((row) => this.#line(line, row));
      if (rows.length > 0) lines.push(...waiting.splice(0), ...rows);
    }
    return lines;
  }

  #line(presented: PresentedLine, cells: TaggedCell[]): Line {
    const { concept, preferred, depth } = presented;
    const members = cells[0] && this.#rowMembers(cells[0]);
    const label = this.#labels.of(concept, preferred);
    const negated = preferred.startsWith("negated");
    const balance = cells[0]?.fact.period.start ? undefined : balanceOf(presented);
    const line: Line = {
      label: members ? `${label}: ${this.#labels.ofMembers(members)}` : label,
      cells: negated ? cells.map((cell) => printAs(cell, cell.value > 0)) : cells,
      depth,
    };
    if (balance) line.balance = balance;
    else if (!members && /total/i.test(preferred)) line.total = true;
    return line;
  }

  #at(cells: readonly TaggedCell[], end: "opening" | "closing", period: Period): TaggedCell[] {
    return cells.filter(({ fact }) =>
      fact.period.start
        ? periodKey(fact.period) === periodKey(period)
        : end === "opening"
          ? opens(fact.period.end, period)
          : fact.period.end === period.end,
    );
  }

  #rollsForward(concept: string): boolean {
    return this.#role.lines.some((line) => line.concept === concept && balanceOf(line) === "opening");
  }

  #rowMembers({ fact }: TaggedCell): Members | undefined {
    const { axes } = this.#aspects;
    if (!fact.members || axes.length === 0) return fact.members;
    const own = Object.entries(fact.members).filter(([axis]) => !axes.includes(axis));
    return own.length > 0 ? Object.fromEntries(own) : undefined;
  }
}
