import type { TaggedCell } from "@fvb/statements/inline";
import { groupBy, measureOf, type Period } from "@fvb/taxonomy";
import type { Labels } from "../xbrl/labels.js";
import { dateLabel } from "../xbrl/periods.js";
import type { Presentation, PresentedLine } from "../xbrl/presentation.js";
import type { FactLine, Tabulated } from "./grid.js";
import { ownRollForwards } from "./selection.js";
import { balanceOf, GridWriter, isBalanceOf, type Placed } from "./writer.js";

const COMPONENT_AXIS = /EquityComponents|ComponentsOfEquity|ClassOfStock|ClassesOfShare|Partner|CapitalUnits/;
const DATE_IN_LABEL = /,? (?:at |as of )?\w+\.? \d+, \d{4}.*/;

/** Components across, and one roll-forward below another. */
export function layOutEquity(given: Presentation, all: readonly TaggedCell[], labels: Labels): Tabulated {
  const balances = all.filter((cell) => !cell.fact.period.start);
  const role = given.lines.some(balanceOf) ? given : withBalances(given, balances);
  const axes = [...role.axes.keys()].filter((axis) => COMPONENT_AXIS.test(axis));
  const writer = new GridWriter(role, axes, labels);
  const blocks = ownRollForwards(all);
  const isComponent = ({ fact }: TaggedCell): boolean => axes.some((axis) => fact.members?.[axis]);
  const untotalled = measuresWithoutTotals(
    blocks.map((block) => block.changes),
    isComponent,
  );
  const isPrinted = (cell: TaggedCell): boolean => isComponent(cell) || !untotalled.has(measureOf(cell.unit));

  const lines = blocks.flatMap(({ period, changes }) =>
    writer.write(
      [...changes, ...balances].filter(isPrinted),
      (line, cell) => placeIn(period, line, cell, writer),
      false,
    ),
  );
  return writer.finish(lines.map((line) => withDate(line, writer)));
}

/** A filer may list each balance once, with no label that says it opens and closes the period. */
function withBalances(role: Presentation, balances: readonly TaggedCell[]): Presentation {
  const concepts = new Set(balances.map((cell) => cell.fact.concept));
  const ends = (preferred: string): PresentedLine[] =>
    [...concepts].map((concept) => ({ concept, preferred, depth: 0 }));
  const changes = role.lines.filter((line) => !concepts.has(line.concept));
  return { ...role, lines: [...ends("periodStartLabel"), ...changes, ...ends("periodEndLabel")] };
}

/**
 * Some statements roll each component forward and print no total of its changes. The other statements still give
 * totals for a few, such as net income, and a column of those alone would not add up.
 */
function measuresWithoutTotals(
  blocks: readonly TaggedCell[][],
  isComponent: (cell: TaggedCell) => boolean,
): Set<string> {
  const measures = new Set<string>();
  for (const [measure, changes] of groupBy(blocks.flat(), (cell) => measureOf(cell.unit))) {
    const lines = [
      ...groupBy(changes, ({ fact }) => `${fact.concept} ${fact.period.start} ${fact.period.end}`).values(),
    ];
    // A transfer between components needs no total, and a line may be totalled under another concept.
    const moving = lines.filter((cells) => cells.filter(isComponent).reduce((sum, cell) => sum + cell.value, 0) !== 0);
    const bare = moving.filter((cells) => cells.every(isComponent));
    if (bare.length * 3 > moving.length) measures.add(measure);
  }
  return measures;
}

function placeIn(period: Period, line: PresentedLine, cell: TaggedCell, writer: GridWriter): Placed[] {
  if (cell.fact.period.start) return [{ cell }];
  // An adjustment on adopting a standard is dated like the opening balance, and is no part of the period before.
  const adjusts = writer.rowMembers(cell) !== undefined;
  const balance = balanceOf(line) ?? "opening";
  return isBalanceOf(cell, balance, period) && !(adjusts && balance === "closing") ? [{ cell }] : [];
}

/** A label is shared by every period's balance, so any date in it gives way to the balance's own. */
function withDate(line: FactLine, writer: GridWriter): FactLine {
  if (!line.balance) return line;
  const cell = line.cells[0]?.cell;
  if (!cell || writer.rowMembers(cell)) return { ...line, balance: undefined };
  return { ...line, label: `${line.label.replace(DATE_IN_LABEL, "")}, ${dateLabel(cell.fact.period.end)}` };
}
