import type { TaggedCell } from "@fvb/statements/inline";
import type { Period, StatementKind } from "@fvb/taxonomy";
import type { Labels } from "../xbrl/labels.js";
import { periodKey } from "../xbrl/periods.js";
import type { Presentation, PresentedLine } from "../xbrl/presentation.js";
import { layOutEquity } from "./equity.js";
import type { Tabulated } from "./grid.js";
import { inPrintedScale } from "./scale.js";
import { columnAxes, ownColumns, ownNoteCells } from "./selection.js";
import { balanceOf, GridWriter, isBalanceOf, type Placed } from "./writer.js";

/** Lays out a primary statement from its role alone, where no print shows how. `cells` are the facts that it admits. */
export function layOutStatement(
  role: Presentation,
  kind: StatementKind,
  cells: readonly TaggedCell[],
  { labels, annual }: { labels: Labels; annual: boolean },
): Tabulated {
  if (kind === "equity" && cells.some(({ fact }) => fact.period.start))
    return layOutEquity(role, inPrintedScale(cells), labels);
  const axes = columnAxes(cells, role.axes.keys());
  const own = inPrintedScale(ownColumns(role, cells, axes, annual));
  const writer = new GridWriter(role, axes, labels);
  return writer.finish(writer.write(own, underPeriods(role, own, false), true));
}

/** A note repeats its lines for each set of members. `primary` has the ids of the primary statements' facts. */
export function layOutNote(
  role: Presentation,
  cells: readonly TaggedCell[],
  primary: ReadonlySet<string | undefined>,
  labels: Labels,
): Tabulated {
  const own = inPrintedScale(ownNoteCells(cells, primary));
  const writer = new GridWriter(role, [], labels);
  const place = underPeriods(role, own, true);
  const blocks = writer.byMembers(own, (cell) => cell);
  return writer.finish(blocks.flatMap((block) => writer.write(block, place, blocks.length === 1)));
}

/** Puts a balance under each period that it opens or closes. In a note, one that does neither gets its own column. */
function underPeriods(
  role: Presentation,
  own: readonly TaggedCell[],
  isNote: boolean,
): (line: PresentedLine, cell: TaggedCell) => Placed[] {
  const periods = new Map<string, Period>();
  for (const { fact } of own) periods.set(periodKey(fact.period), fact.period);
  const durations = [...periods.values()].filter((period) => period.start);
  const rolled = new Set(role.lines.filter((line) => balanceOf(line) === "opening").map((line) => line.concept));

  return (line, cell) => {
    const { period } = cell.fact;
    if (period.start || durations.length === 0) return [{ cell, period }];
    const balance = balanceOf(line);
    const under = durations.filter((each) => isBalanceOf(cell, balance ?? "closing", each));
    // A balance that only opens a roll-forward has no column of its own.
    const alone = under.length === 0 && isNote && !rolled.has(line.concept);
    return alone ? [{ cell, period }] : under.map((duration) => ({ cell, period: duration }));
  };
}
