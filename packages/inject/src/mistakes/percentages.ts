import type { Figure } from "@fvb/rules";
import { chance } from "../chance.js";
import { type Change, type ErrorType, moved } from "../error-type.js";
import { lineType } from "./lines.js";

/** More than rounding explains, and too little to stand out with no arithmetic. */
const [LEAST_POINTS, MOST_POINTS] = [2, 9];

/** A percentage that is some points off, and keeps its sign. */
export function withOtherPoints(figure: Figure, key: number): Change {
  const { value } = figure.cell;
  const points = LEAST_POINTS + Math.floor(chance(key, value, "points") * (MOST_POINTS - LEAST_POINTS + 1));
  const shrinks = Math.abs(value) > points && chance(key, value, "sign") < 0.5;
  return moved(figure, (value < 0 ? -points : points) * (shrinks ? -1 : 1));
}

export const wrongPercentage: ErrorType = lineType(
  "DR-Percent",
  "A table's percentage does not follow from its amounts",
  (target, { delta }) => [withOtherPoints(target, delta)],
  ({ relations }) => relations.flatMap(({ rule, total, divisor }) => (rule === "derived" && divisor ? total : [])),
);
