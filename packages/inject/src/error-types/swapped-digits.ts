import { shiftPoint } from "@fvb/taxonomy";
import type { ErrorType } from "../error-type.js";

export const swappedDigits: ErrorType = {
  name: "TR-Swap",
  category: "TR",
  difficulty: "medium",
  description: "Two neighbouring digits change places",
  magnitude: "measured",
  targets: (filing) => filing.figures,
  change(figure, { pick }) {
    const { value, decimals } = figure.cell;
    const digits = String(Math.round(Math.abs(shiftPoint(value, decimals))));
    const swaps = Array.from(
      { length: digits.length - 1 },
      (_, at) => `${digits.slice(0, at)}${digits[at + 1]}${digits[at]}${digits.slice(at + 2)}`,
    );
    const swapped = pick(swaps.filter((swap) => swap !== digits && !swap.startsWith("0")));
    return swapped ? [{ figure, value: Math.sign(value) * shiftPoint(Number(swapped), -decimals) }] : [];
  },
};
