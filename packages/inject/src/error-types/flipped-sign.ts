import type { ErrorType } from "../error-type.js";

export const flippedSign: ErrorType = {
  name: "TR-Sign",
  category: "TR",
  difficulty: "easy",
  description: "A figure has the wrong sign",
  magnitude: "measured",
  targets: (filing) => filing.figures,
  change: (figure) => [{ figure, value: -figure.cell.value }],
};
