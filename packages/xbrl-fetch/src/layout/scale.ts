import type { TaggedCell } from "@fvb/statements/inline";
import { groupBy, measureOf, shiftPoint } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";

/** Restates whole units in the thousands or millions that most of a statement's amounts are rounded to. */
export function inPrintedScale(cells: readonly TaggedCell[]): TaggedCell[] {
  const scales = new Map<string, number>();
  for (const [measure, group] of groupBy(cells, (cell) => measureOf(cell.unit))) {
    if (measure !== "money" && measure !== "shares") continue;
    const [decimals = 0] =
      maxBy(
        groupBy(group, (cell) => cell.decimals),
        ([, same]) => same.length,
      ) ?? [];
    if (decimals < 0) scales.set(measure, Math.ceil(-decimals / 3) * 3);
  }
  return cells.map((cell) => {
    const scale = cell.scale === undefined ? scales.get(measureOf(cell.unit)) : undefined;
    if (!scale) return cell;
    // A spread that adds a field gives each copy a shape of its own, and slows all the code that reads it.
    return Object.assign({}, cell, { value: shiftPoint(cell.value, -scale), decimals: cell.decimals + scale, scale });
  });
}
