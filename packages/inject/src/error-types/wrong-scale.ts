import { roundTo, shiftPoint } from "@fvb/taxonomy";
import type { ErrorType } from "../error-type.js";

export const wrongScale: ErrorType = {
  name: "TR-Scale",
  category: "TR",
  difficulty: "easy",
  description: "A figure is a thousand times too large or too small",
  magnitude: "measured",
  targets: (filing) => filing.figures.filter(({ measure }) => measure === "money" || measure === "shares"),
  change(figure, { sign }) {
    const value = roundTo(shiftPoint(figure.cell.value, 3 * sign), figure.cell.decimals);
    return value === 0 ? [] : [{ figure, value }];
  },
};
