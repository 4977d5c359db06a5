import { evaluate, type Figure, figuresIn, type Term } from "@fvb/rules";
import { exactSum, roundTo, shiftPoint } from "@fvb/taxonomy";
import type { BrokenRelation, ChangedCell, InjectedError, LabelStatus, NamedCell } from "@fvb/taxonomy/records";
import type { Change, ErrorType } from "./error-type.js";
import type { Constraint } from "./filing.js";
import type { View } from "./view.js";

function columnOf({ table, ref }: Figure): string {
  return table.statement.columns[ref.column]?.label ?? "";
}

function nameOf(figure: Figure): NamedCell {
  return {
    statement: figure.table.statement.title,
    label: figure.row.label,
    period: figure.period?.end ?? columnOf(figure),
  };
}

export function changedCell(figure: Figure, changed: number, visible: boolean = true): ChangedCell {
  const { kind } = figure.table.statement;
  return { ...nameOf(figure), kind, column: columnOf(figure), original: figure.cell.value, changed, visible };
}

export function describeError(
  type: ErrorType,
  magnitude: number,
  changes: readonly Change[],
  view: View,
): InjectedError {
  const cells = changes.map(({ figure, value }) => changedCell(figure, value, view.shows(figure)));
  return { category: type.category, subtype: type.name, difficulty: type.difficulty, magnitude, cells };
}

/**
 * The relations of the clean filing that the changes break by more than rounding explains. This is arithmetic on what
 * was known before the change: no verifier is asked about the changed statements.
 */
export function brokenBy(changes: readonly Change[], relations: readonly Constraint[]): BrokenRelation[] {
  const changed = new Map(changes.map((change) => [change.figure, figureAfter(change)]));
  const after = (figure: Figure): Figure => changed.get(figure) ?? figure;
  const termAfter = ({ figure, weight }: Term): Term => ({ figure: after(figure), weight });
  return relations.flatMap((relation) => {
    if (!figuresIn(relation).some((figure) => changed.has(figure))) return [];
    const total = after(relation.total);
    const terms = relation.terms.map(termAfter);
    const divisor = relation.divisor && termAfter(relation.divisor);
    const { holds, gap } = evaluate({ total, terms, divisor });
    if (holds) return [];
    return {
      rule: relation.rule,
      total: { ...nameOf(total), value: total.cell.value },
      terms: [...terms, ...(divisor ? [divisor] : [])].map(({ figure, weight }) => ({
        ...nameOf(figure),
        value: figure.cell.value,
        weight,
      })),
      computed: roundTo(shiftPoint(total.amount - gap, -(total.cell.scale ?? 0)), Math.max(total.cell.decimals, 0) + 2),
    };
  });
}

/** A figure as a relation now counts it: with the line that was added under it, or in the other direction. */
function figureAfter({ figure, value: given, line, reverses }: Change): Figure {
  const value = line === "added" ? exactSum([figure.cell.value, given]) : reverses ? -given : given;
  return {
    ...figure,
    ref: figure.ref,
    cell: { ...figure.cell, value },
    amount: shiftPoint(value, figure.cell.scale ?? 0),
  };
}

export function statusOf(errors: readonly InjectedError[], broken: readonly BrokenRelation[]): LabelStatus {
  if (errors.length === 0) return "clean";
  return broken.length > 0 ? "error" : "not-enough-information";
}
