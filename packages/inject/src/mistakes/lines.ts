import type { Figure } from "@fvb/rules";
import { roundTo, shiftPoint } from "@fvb/taxonomy";
import { MAGNITUDES } from "@fvb/taxonomy/records";
import { chance } from "../chance.js";
import { type Change, type ErrorType, moved } from "../error-type.js";
import { type CleanFiling, partsOf } from "../filing.js";

/** In steps of the last digit, so that rounding cannot explain a change. */
const LEAST_STEPS = 15;

/** The amounts that are printed on a figure's line, itself first. */
function lineOf(target: Figure): Figure[] {
  const figures = target.table.figures[target.ref.row] ?? [];
  const others = figures.filter((each) => each && each !== target && each.measure === target.measure && each.amount);
  return [target, ...(others as Figure[])];
}

export function lineType(
  name: string,
  description: string,
  change: NonNullable<ErrorType["change"]>,
  targets: (filing: CleanFiling) => readonly Figure[] = (filing) => filing.figures,
): ErrorType {
  return { name, category: "DR", difficulty: "medium", description, magnitude: "measured", targets, change };
}

function withOtherSize(figure: Figure, key: number): Change {
  const { value, decimals } = figure.cell;
  const percent = MAGNITUDES[Math.floor(chance(key, value, "size") * MAGNITUDES.length)] ?? 1;
  const size = Math.max(roundTo((Math.abs(value) * percent) / 100, decimals), shiftPoint(LEAST_STEPS, -decimals));
  return moved(figure, chance(key, value, "sign") < 0.5 ? size : -size);
}

/** Any digit but the last, whose change rounding could hide, and the first, which could become a zero. */
function withOtherDigit(figure: Figure, key: number): Change[] {
  const { value, decimals } = figure.cell;
  const digits = String(Math.round(Math.abs(shiftPoint(value, decimals))));
  if (digits.length < 3) return [];
  const at = 1 + Math.floor(chance(key, value, "place") * (digits.length - 2));
  const digit = (Number(digits[at]) + 1 + Math.floor(chance(key, value, "digit") * 9)) % 10;
  const mistyped = Number(`${digits.slice(0, at)}${digit}${digits.slice(at + 1)}`);
  return [{ figure, value: Math.sign(value) * shiftPoint(mistyped, -decimals) }];
}

export const LINE_MISTAKES: readonly ErrorType[] = [
  lineType("DR-Figure", "One figure is wrong", (target, { delta }) => [withOtherSize(target, delta)]),
  lineType("DR-Digit", "One digit of a figure is mistyped", (target, { delta }) => withOtherDigit(target, delta)),
  lineType("DR-Line", "A line is wrong in every column", (target, { delta }) =>
    lineOf(target).map((figure) => withOtherSize(figure, delta)),
  ),
  lineType("DR-Misread", "A line has one wrong digit in every column", (target, { delta }) =>
    lineOf(target).flatMap((figure) => withOtherDigit(figure, delta)),
  ),
  lineType(
    "DR-Deleted",
    "A line is gone",
    (figure) => [{ figure, value: 0, line: "removed" }],
    (filing) => partsOf(filing).lines,
  ),
  lineType(
    "DR-Untotalled",
    "A line was added, and its total was not changed",
    (target, { delta }) =>
      lineOf(target).map((figure) => {
        const { value, decimals } = figure.cell;
        return { figure, value: roundTo(value * (0.1 + 1.4 * chance(delta, value, "size")), decimals), line: "added" };
      }),
    (filing) => partsOf(filing).lines,
  ),
  lineType("DR-Periods", "A line's periods have changed places", (target) => {
    const other = lineOf(target).find(({ period }) => period && period.end !== target.period?.end);
    if (!other || Math.abs(other.amount - target.amount) < 2 * LEAST_STEPS * target.slack) return [];
    return [
      { figure: target, value: other.cell.value },
      { figure: other, value: target.cell.value },
    ];
  }),
];
