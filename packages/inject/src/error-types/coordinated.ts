import type { Term } from "@fvb/rules";
import { type ErrorType, moved } from "../error-type.js";
import { type CleanFiling, type Constraint, isCurrent, partsOf, sumsOf } from "../filing.js";

/** A type that moves a line, and another figure of the same sum so that the sum still foots. */
export function coordinated(
  name: string,
  description: string,
  partnersIn: (sum: Constraint, filing: CleanFiling) => Term[],
): ErrorType {
  return {
    name,
    category: "CO",
    difficulty: "hard",
    description,
    targets: (filing) => partsOf(filing).lines.filter(isCurrent),
    change(target, { filing, delta, pick }) {
      const { scale, decimals } = target.cell;
      const choices = sumsOf(filing).flatMap((sum) => {
        const own = sum.terms.find(({ figure }) => figure === target);
        if (!own) return [];
        return partnersIn(sum, filing)
          .filter(({ figure }) => figure !== target && figure.cell.scale === scale && figure.cell.decimals === decimals)
          .map(({ figure, weight }) => moved(figure, (-delta * own.weight) / weight));
      });
      // A figure that turned its sign, or grew out of a dash, would give the change away without any arithmetic.
      const partner = pick(choices.filter(({ figure, value }) => value * figure.cell.value > 0));
      return partner ? [moved(target, delta), partner] : [];
    },
  };
}

export const COORDINATED: readonly ErrorType[] = [
  coordinated("CO-Subtotal", "A line and its subtotal move together", ({ total }, filing) =>
    partsOf(filing).subtotals.includes(total) ? [{ figure: total, weight: -1 }] : [],
  ),
  coordinated("CO-Offset", "An amount moves between two lines of one sum", ({ terms }, filing) => {
    const { lines } = partsOf(filing);
    return terms.filter(({ figure }) => lines.includes(figure));
  }),
];
