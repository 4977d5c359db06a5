import type { Figure } from "@fvb/rules";
import { roundTo, shiftPoint } from "@fvb/taxonomy";
import { chance } from "../chance.js";
import { reversed } from "../edit.js";
import { type ErrorType, moved } from "../error-type.js";
import type { CleanFiling, Constraint } from "../filing.js";
import { lineType } from "./lines.js";
import { withOtherPoints } from "./percentages.js";

/** In steps of the last digit, so that rounding cannot explain a change. */
const LEAST_STEPS = 3;

/** The figures of sentences that some check of this sort vouches for. */
function quoted(test: (relation: Constraint) => boolean): (filing: CleanFiling) => Figure[] {
  return ({ relations }) => [
    ...new Set(relations.filter((each) => each.total.row.quote && test(each)).map(({ total }) => total)),
  ];
}

function isLevel({ terms, divisor }: Constraint): boolean {
  return terms.length === 1 && !divisor;
}

export const TEXT_MISTAKES: readonly ErrorType[] = [
  lineType(
    "DR-Quoted",
    "A sentence gives another amount than the table",
    (target, { delta }) => {
      const { value, decimals } = target.cell;
      const share = 0.01 + 0.22 * chance(delta, value, "size");
      const size = Math.max(roundTo(value * share, decimals), shiftPoint(LEAST_STEPS, -decimals));
      return [moved(target, size < value && chance(delta, value, "sign") < 0.4 ? -size : size)];
    },
    quoted(({ total }) => total.measure !== "ratio"),
  ),
  lineType(
    "DR-Stale",
    "A sentence still gives the figure of another period",
    (target, { filing }) => {
      const term = filing.relations.find((each) => each.total === target && isLevel(each))?.terms[0];
      const other = term?.figure.table.figures[term.figure.ref.row]?.[term.figure.ref.column + 1];
      if (!term || !other?.amount || other.period?.end === term.figure.period?.end) return [];
      const { decimals, scale = 0 } = target.cell;
      const value = roundTo(shiftPoint(Math.abs(term.weight * other.amount), -scale), decimals);
      return Math.abs(value - target.cell.value) < shiftPoint(LEAST_STEPS, -decimals) || !value
        ? []
        : [{ figure: target, value }];
    },
    quoted(isLevel),
  ),
  lineType(
    "DR-Growth",
    "A sentence gives another percentage than the table's figures do",
    (target, { delta }) => [withOtherPoints(target, delta)],
    quoted(({ total }) => total.measure === "ratio" && !total.cell.scale),
  ),
  lineType(
    "DR-Direction",
    "A sentence says that a line rose where it fell, or the reverse",
    (figure, { filing }) => {
      const { paragraph = 0, start } = figure.row.quote ?? {};
      const before = filing.set.prose?.[paragraph]?.text.slice(0, start) ?? "";
      return reversed(before) === before ? [] : [{ figure, value: figure.cell.value, reverses: true }];
    },
    quoted(({ terms }) => terms.length === 2),
  ),
];
